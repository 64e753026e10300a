import { wallSegments, type WallSegment } from '../../scene/links/walls';
import type { Level } from '../../model/level/level';
import { shapeTriangles } from '../library/shapes';
import { lerp } from '../../base/math/scalar';
import { IDENTITY, type Vec3 } from '../../base/math/transform';
import type { Files } from '../../base/files';
import { gridOf, intersect, xOf, zOf, type Grid, type Region } from '../../model/heightfield/grid';
import { readGround } from '../../scene/terrain/ground';
import { readWater } from '../../scene/terrain/water';
import { linearOfHex } from '../exporting/colors';
import { groundImage } from './groundImage';
import { plainPaint } from './lookSurfaces';
import { flatSurface, type Paint, type Surface } from './surface';

/** The cells along a tile's side: few enough for 16-bit indices, and for an engine to cull. */
const TILE_CELLS = 128;

const WATER: Paint = {
  name: 'Water',
  color: [...linearOfHex('#2f7fa8'), 0.75],
  roughness: 0.1,
  alphaMode: 'BLEND',
  doubleSided: true,
};

function normalsOf({ width, depth, spacing }: Grid, heights: Float64Array): Float32Array {
  const normals = new Float32Array(3 * heights.length);
  for (let at = 0; at < heights.length; at++) {
    const [column, row] = [at % width, Math.floor(at / width)];
    const [west, east] = [Number(column > 0), Number(column < width - 1)];
    const [north, south] = [Number(row > 0), Number(row < depth - 1)];
    const x = (heights[at - west] - heights[at + east]) / ((west + east) * spacing);
    const z =
      (heights[at - north * width] - heights[at + south * width]) / ((north + south) * spacing);
    const length = Math.sqrt(x * x + 1 + z * z);
    normals.set([x / length, 1 / length, z / length], 3 * at);
  }
  return normals;
}

function tileSurface(
  grid: Grid,
  tile: Region,
  heights: Float64Array,
  allNormals: Float32Array,
  paint: Paint,
): Surface {
  const { width, depth } = tile;
  const [positions, normals, uvs] = [3, 3, 2].map(
    (numbers) => new Float32Array(numbers * width * depth),
  );
  const indices = new Uint32Array(6 * (width - 1) * (depth - 1));
  for (let at = 0, corner = 0; at < width * depth; at++) {
    const [column, row] = [tile.column + (at % width), tile.row + Math.floor(at / width)];
    const sample = row * grid.width + column;
    positions.set([xOf(grid, column), heights[sample], zOf(grid, row)], 3 * at);
    normals.set(allNormals.subarray(3 * sample, 3 * sample + 3), 3 * at);
    uvs.set([(column + 0.5) / grid.width, (row + 0.5) / grid.depth], 2 * at);
    if (at % width === width - 1 || at >= width * (depth - 1)) continue;
    // The same two triangles as are drawn and walked on.
    indices.set([at, at + width, at + 1, at + 1, at + width, at + width + 1], corner);
    corner += 6;
  }
  return { positions, normals, uvs, indices, paint };
}

/** The ground, in tiles. */
export async function groundSurfaces(level: Level, files: Files): Promise<Surface[]> {
  const grid = gridOf(level);
  if (!grid) return [];
  const heights = readGround(level);
  const normals = normalsOf(grid, heights);
  const paint: Paint = {
    name: 'Ground',
    color: [1, 1, 1, 1],
    images: { BaseColor: await groundImage(level, files, normals) },
  };
  const tiles: Surface[] = [];
  for (let row = 0; row < grid.depth - 1; row += TILE_CELLS) {
    for (let column = 0; column < grid.width - 1; column += TILE_CELLS) {
      const tile = intersect(grid, { column, row, width: TILE_CELLS + 1, depth: TILE_CELLS + 1 });
      tiles.push(tileSurface(grid, tile, heights, normals, paint));
    }
  }
  return tiles;
}

/** Every cell with a wet corner, so that the water reaches under the shore. Level runs of cells are joined. */
export function waterSurfaces(level: Level): Surface[] {
  const grid = gridOf(level);
  if (!grid) return [];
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
  return corners.length > 0 ? [flatSurface(corners, WATER)] : [];
}

const CUBE = shapeTriangles({
  type: 'box',
  size: [1, 1, 1],
  color: '',
  ...IDENTITY,
  rotation: [0, 0, 0],
});

/** A cube, leant to follow the ground while its ends stay upright. */
function wallCorners({ from, to, height, thickness }: WallSegment): Vec3[] {
  const [dx, dz] = [to[0] - from[0], to[2] - from[2]];
  const across = thickness / Math.hypot(dx, dz);
  return CUBE.map(([along, up, side]) => {
    const [x, y, z] = from.map((start, axis) => lerp(start, to[axis], along + 0.5));
    return [x - side * dz * across, y + (up + 0.5) * height, z + side * dx * across];
  });
}

/** One for each colour. */
export function wallSurfaces(level: Level): Surface[] {
  const walls = wallSegments(level);
  return [...new Set(walls.map(({ color }) => color))].map((color) =>
    flatSurface(
      walls.filter((wall) => wall.color === color).flatMap(wallCorners),
      plainPaint(color),
    ),
  );
}
