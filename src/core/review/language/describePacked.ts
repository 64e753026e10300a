import { CELL_SIZE } from '../../model/doodads/cell';
import {
  FULL_WEIGHT,
  HOLES,
  layerChannel,
  maskChannel,
  parseChunkId,
  readSamples,
} from '../../model/heightfield/channel';
import type { Level } from '../../model/level/level';
import type { RecordRef } from '../../records/change';
import {
  chunkRegion,
  gridOf,
  intersect,
  xOf,
  zOf,
  type Region,
} from '../../model/heightfield/grid';
import { readHeights, readPaintedWater } from '../../model/heightfield/heights';
import { count } from '../../base/words';

const figure = (value: number): number => Number(value.toFixed(2));
const area = (x: number, toX: number, z: number, toZ: number): string =>
  `x ${figure(x)} to ${figure(toX)} m, z ${figure(z)} to ${figure(toZ)} m.`;
const range = (values: Iterable<number>): string =>
  `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;

function describeSamples(level: Level, table: string, owner: string, region: Region): string {
  if (table === 'heights') return `Heights ${range(readHeights(level, region))} m.`;
  if (table === 'water') {
    const wet = readPaintedWater(level, region).filter((height) => !Number.isNaN(height));
    return wet.length > 0 ? `Water at ${range(wet)} m.` : 'No water is painted here.';
  }
  if (table === HOLES.table)
    return `${count(readSamples(level, HOLES, region).filter((open) => open > 0).length, 'open cell')}.`;
  const weights = readSamples(
    level,
    (table === 'layerWeights' ? layerChannel : maskChannel)(owner),
    region,
  );
  return `Weights ${range(weights)} of ${FULL_WEIGHT}.`;
}

/** The area that a chunk or a cell of doodads covers, and what it holds. */
export function describePacked(level: Level, { table, id }: RecordRef): string | undefined {
  if (!level[table as keyof Level].has(id)) return undefined;
  const { owner, x, z } = parseChunkId(id);
  if (table === 'doodads') {
    const { kinds } = level.doodads.get(id)!;
    const amounts = [...new Set(kinds)]
      .sort()
      .map((kind) => `${kinds.filter((other) => other === kind).length} ${kind}`);
    const held = [count(kinds.length, 'doodad'), amounts.join(', ')].filter(Boolean).join(': ');
    return `${area(x * CELL_SIZE, (x + 1) * CELL_SIZE, z * CELL_SIZE, (z + 1) * CELL_SIZE)} ${held}.`;
  }
  const grid = gridOf(level);
  const region = grid && intersect(grid, chunkRegion({ x, z }));
  if (!region || region.width * region.depth === 0) return undefined;
  const { column, row, width, depth } = region;
  const covered = area(
    xOf(grid, column),
    xOf(grid, column + width - 1),
    zOf(grid, row),
    zOf(grid, row + depth - 1),
  );
  return `${covered} ${describeSamples(level, table, owner, region)}`;
}
