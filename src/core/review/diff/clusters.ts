import type { RecordRef } from '../../records/change';
import { parseChunkId } from '../../model/heightfield/channel';

const STEPS = [-1, 0, 1];

/** Splits chunks or cells into groups that touch, each of one table and one layer or mask. */
export function clustersOf<T extends RecordRef>(items: readonly T[]): T[][] {
  const placeOf = ({ table, id }: RecordRef, dx = 0, dz = 0): string => {
    const { owner, x, z } = parseChunkId(id);
    return `${table} ${owner} ${x + dx} ${z + dz}`;
  };
  const waiting = new Map<string, T[]>();
  for (const item of items)
    waiting.set(placeOf(item), [...(waiting.get(placeOf(item)) ?? []), item]);
  const take = (place: string): T[] => {
    const found = waiting.get(place) ?? [];
    waiting.delete(place);
    return found;
  };
  const clusters: T[][] = [];
  for (const place of waiting.keys()) {
    const cluster = take(place);
    for (const item of cluster) {
      for (const dx of STEPS) for (const dz of STEPS) cluster.push(...take(placeOf(item, dx, dz)));
    }
    clusters.push(cluster);
  }
  return clusters;
}
