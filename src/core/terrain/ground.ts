import type { Level } from '../level/level';
import { clamp } from '../math/scalar';
import type { Vec3 } from '../math/transform';
import { chunkAt, HEIGHTS, parseChunkId } from './channel';
import { CHUNK_SIDE } from './chunkCodec';
import { chunksIn, columnOf, gridOf, rowOf, type ChunkPlace, type Grid, type Region } from './grid';
import { readHeights } from './heights';

/** The heights that things stand on, for a region, row by row. */
export const readGround = (level: Level, region?: Region): Float64Array =>
  readHeights(level, region);

function groundSample(level: Level, grid: Grid, column: number, row: number): number {
  const { samples } = chunkAt(level, HEIGHTS, {
    x: Math.floor(column / CHUNK_SIDE),
    z: Math.floor(row / CHUNK_SIDE),
  });
  return (
    grid.heightOffset +
    samples[(row % CHUNK_SIDE) * CHUNK_SIDE + (column % CHUNK_SIDE)] * grid.heightStep
  );
}

/** The height of the ground. Beyond the terrain it is that of the nearest edge, and without one 0. */
export function groundHeight(level: Level, x: number, z: number): number {
  const grid = gridOf(level);
  if (!grid) return 0;
  const across = clamp(columnOf(grid, x), 0, grid.width - 1);
  const along = clamp(rowOf(grid, z), 0, grid.depth - 1);
  const column = Math.min(Math.floor(across), grid.width - 2);
  const row = Math.min(Math.floor(along), grid.depth - 2);
  const [u, v] = [across - column, along - row];
  const [east, south] = [
    groundSample(level, grid, column + 1, row),
    groundSample(level, grid, column, row + 1),
  ];
  // The same two triangles as are drawn and walked on.
  if (u + v <= 1)
    return groundSample(level, grid, column, row) * (1 - u - v) + east * u + south * v;
  return (
    groundSample(level, grid, column + 1, row + 1) * (u + v - 1) + east * (1 - v) + south * (1 - u)
  );
}

export function groundNormal(level: Level, x: number, z: number): Vec3 {
  const step = gridOf(level)?.spacing ?? 1;
  const dx = groundHeight(level, x - step, z) - groundHeight(level, x + step, z);
  const dz = groundHeight(level, x, z - step) - groundHeight(level, x, z + step);
  const length = Math.hypot(dx, 2 * step, dz);
  return [dx / length, (2 * step) / length, dz / length];
}

/** The chunks whose ground may differ between two versions of a level. */
export function changedGround(before: Level, after: Level): ChunkPlace[] {
  const grid = gridOf(after);
  if (!grid) return [];
  if (grid !== gridOf(before)) return chunksIn(grid);
  return before.heights.diff(after.heights).map(({ id }) => parseChunkId(id));
}
