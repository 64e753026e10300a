import type { Level } from '../level/level';
import { clamp } from '../math/scalar';
import { chunkAt, HEIGHTS, WATER } from '../terrain/channel';
import { CHUNK_SIDE } from '../terrain/chunkCodec';
import { columnOf, gridOf, rowOf, type ChunkPlace, type Grid, type Region } from '../terrain/grid';
import { readPaintedWater } from '../terrain/heights';
import type { MapBounds } from './plane';

export const chunkOfSample = (column: number, row: number): ChunkPlace => ({
  x: Math.floor(column / CHUNK_SIDE),
  z: Math.floor(row / CHUNK_SIDE),
});

export const indexInChunk = (column: number, row: number): number =>
  (row % CHUNK_SIDE) * CHUNK_SIDE + (column % CHUNK_SIDE);

/** The column and row closest to a point, which may lie beyond the terrain. */
export const nearestSample = (grid: Grid, x: number, z: number): [number, number] => [
  clamp(Math.round(columnOf(grid, x)), 0, grid.width - 1),
  clamp(Math.round(rowOf(grid, z)), 0, grid.depth - 1),
];

/** The samples of a box on the map. What lies beyond the terrain counts to its edge. */
export function regionCovering(grid: Grid, { minX, minZ, maxX, maxZ }: MapBounds): Region {
  const [column, row] = nearestSample(grid, minX, minZ);
  const [lastColumn, lastRow] = nearestSample(grid, maxX, maxZ);
  return { column, row, width: lastColumn - column + 1, depth: lastRow - row + 1 };
}

/** A height in metres between samples, on the same two triangles as are drawn and walked on. */
export function heightBetweenSamples(
  grid: Grid,
  sampleAt: (column: number, row: number) => number,
  x: number,
  z: number,
): number {
  const across = clamp(columnOf(grid, x), 0, grid.width - 1);
  const along = clamp(rowOf(grid, z), 0, grid.depth - 1);
  const column = Math.min(Math.floor(across), grid.width - 2);
  const row = Math.min(Math.floor(along), grid.depth - 2);
  const u = across - column;
  const v = along - row;
  const east = sampleAt(column + 1, row);
  const south = sampleAt(column, row + 1);
  const steps =
    u + v <= 1
      ? sampleAt(column, row) * (1 - u - v) + east * u + south * v
      : sampleAt(column + 1, row + 1) * (u + v - 1) + east * (1 - v) + south * (1 - u);
  return grid.heightOffset + steps * grid.heightStep;
}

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
