import type { Vec3 } from '../../base/math/transform';
import { gridOf, xOf, zOf } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { readWater } from '../terrain/water';
import { flatMesh, type TriangleMesh } from '../../base/math/triangleMesh';

/** Every cell with a wet corner, so that the water reaches under the shore. Level runs of cells are joined. */
export function waterMesh(level: Level): TriangleMesh | undefined {
  const grid = gridOf(level);
  if (!grid) return undefined;
  const water = readWater(level);
  const heightsOfCell = (column: number, row: number): number[] | undefined => {
    const at = row * grid.width + column;
    const own = [water[at], water[at + 1], water[at + grid.width], water[at + grid.width + 1]];
    const wet = own.find((height) => !Number.isNaN(height));
    return wet === undefined
      ? undefined
      : own.map((height) => (Number.isNaN(height) ? wet : height));
  };
  const corners: Vec3[] = [];
  for (let row = 0; row < grid.depth - 1; row++) {
    for (let column = 0, end = 1; column < grid.width - 1; column = end++) {
      const heights = heightsOfCell(column, row);
      if (!heights) continue;
      const isLevel = (cell?: number[]): boolean =>
        cell?.every((height) => height === heights[0]) ?? false;
      while (isLevel(heights) && end < grid.width - 1 && isLevel(heightsOfCell(end, row))) end++;
      const quad = heights.map((y, at): Vec3 => [
        xOf(grid, at % 2 ? end : column),
        y,
        zOf(grid, row + (at >> 1)),
      ]);
      corners.push(quad[0], quad[2], quad[1], quad[1], quad[2], quad[3]);
    }
  }
  return corners.length > 0 ? flatMesh(corners) : undefined;
}
