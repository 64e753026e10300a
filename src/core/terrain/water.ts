import type { Level } from '../level/level';
import { columnOf, gridOf, isOnGrid, rowOf, type Region } from './grid';
import { readGround } from './ground';
import { readPaintedWater } from './heights';

/** The height of the water's surface for a region, row by row, with NaN where the ground is dry. */
export function readWater(level: Level, region?: Region): Float64Array {
  const ground = readGround(level, region);
  return readPaintedWater(level, region).map((surface, index) =>
    surface > ground[index] ? surface : NaN,
  );
}

/** The height of the water's surface at a point, or `undefined` on dry ground. */
export function waterHeight(level: Level, x: number, z: number): number | undefined {
  const grid = gridOf(level);
  if (!grid || !isOnGrid(grid, x, z)) return undefined;
  const [surface] = readWater(level, {
    column: Math.round(columnOf(grid, x)),
    row: Math.round(rowOf(grid, z)),
    width: 1,
    depth: 1,
  });
  return Number.isNaN(surface) ? undefined : surface;
}
