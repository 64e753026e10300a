import type { Level } from '../../model/level/level';
import { chunkAt, HEIGHTS, WATER } from '../../model/heightfield/channel';
import { gridOf } from '../../model/heightfield/grid';
import { readPaintedWater } from '../../model/heightfield/heights';
import {
  chunkOfSample,
  heightBetweenSamples,
  indexInChunk,
  nearestSample,
} from '../../model/heightfield/samples';

/** The stored height, before roads and rivers. Without terrain it is 0. */
export function baseHeight(level: Level, x: number, z: number): number {
  const grid = gridOf(level);
  const sampleAt = (column: number, row: number): number =>
    chunkAt(level, HEIGHTS, chunkOfSample(column, row)).samples[indexInChunk(column, row)];
  return grid ? heightBetweenSamples(grid, sampleAt, x, z) : 0;
}

/** The painted surface at the nearest sample, or `-Infinity` where there is none. */
export function paintedWaterAt(level: Level, x: number, z: number): number {
  const grid = gridOf(level);
  if (!grid) return -Infinity;
  const [column, row] = nearestSample(grid, x, z);
  if (!chunkAt(level, WATER, chunkOfSample(column, row)).samples[indexInChunk(column, row)])
    return -Infinity;
  return readPaintedWater(level, { column, row, width: 1, depth: 1 })[0];
}
