import { compareText } from '../../base/text';
import { chunkId, HEIGHTS } from '../../model/heightfield/channel';
import { chunksIn, type Grid } from '../../model/heightfield/grid';
import { chunkOfSample, nearestSample, regionCovering } from '../../model/heightfield/samples';
import type { MapBounds } from '../../base/math/plane';
import { sameValue } from '../../records/json';
import { Table } from '../../records/table';
import { stretchBounds, type Stretch } from './stretch';

/** Roads and rivers, cut into stretches. A list that an edit left alone is the same object. */
export interface StretchIndex {
  /** By the node that their link leaves. */
  readonly byNode: Table<readonly Stretch[]>;
  /** By the ids of the chunks that they reach. What is beyond the terrain counts to its edge. */
  readonly byChunk: Table<readonly Stretch[]>;
}

export const NO_STRETCHES: StretchIndex = { byNode: Table.of(), byChunk: Table.of() };

/** The key in `byChunk` for a point. A level without terrain is all one chunk. */
export const chunkKeyAt = (grid: Grid | undefined, x: number, z: number): string =>
  grid ? chunkId(HEIGHTS, chunkOfSample(...nearestSample(grid, x, z))) : '';

export const chunkKeysIn = (grid: Grid | undefined, bounds: MapBounds): string[] =>
  grid ? chunksIn(regionCovering(grid, bounds)).map((place) => chunkId(HEIGHTS, place)) : [''];

export const chunkKeysOf = (grid: Grid | undefined, stretch: Stretch): string[] =>
  chunkKeysIn(grid, stretchBounds(stretch, grid?.spacing ?? 1));

/** Replaces the stretches of some nodes. Those that come out the same change nothing. */
export function withStretches(
  old: StretchIndex,
  grid: Grid | undefined,
  byNode: Iterable<readonly [string, readonly Stretch[] | undefined]>,
): StretchIndex {
  const changed = new Map(
    [...byNode].filter(([id, stretches]) => !sameValue(stretches, old.byNode.get(id))),
  );
  const lists = new Map<string, Stretch[]>();
  const listOf = (key: string): Stretch[] => {
    if (!lists.has(key))
      lists.set(key, old.byChunk.get(key)?.filter(({ node }) => !changed.has(node)) ?? []);
    return lists.get(key)!;
  };
  for (const [id, stretches = []] of changed) {
    for (const stretch of old.byNode.get(id) ?? []) chunkKeysOf(grid, stretch).forEach(listOf);
    for (const stretch of stretches)
      for (const key of chunkKeysOf(grid, stretch)) listOf(key).push(stretch);
  }
  // Sorted, so that sums over a list do not depend on the order of the edits that made it.
  const byChunk = old.byChunk.with(
    [...lists].map(([key, list]) => [
      key,
      list.length > 0 ? list.sort((a, b) => compareText(a.node, b.node)) : undefined,
    ]),
  );
  return { byNode: old.byNode.with(changed), byChunk };
}
