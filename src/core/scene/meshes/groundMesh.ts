import {
  chunkRegion,
  columnOf,
  gridOf,
  intersect,
  rowOf,
  xOf,
  zOf,
  type Grid,
  type Region,
} from '../../model/heightfield/grid';
import { indexInChunk } from '../../model/heightfield/samples';
import type { Level } from '../../model/level/level';
import type { CollisionMesh } from '../entities/collisionShapes';
import { Holes } from '../holes/holes';
import { cellsOf, cornersOf, type OpenChunk } from '../holes/openChunk';
import { groundNormal, readGround } from '../terrain/ground';
import type { TriangleMesh } from '../../base/math/triangleMesh';

/** The cells along a tile's side: few enough for 16-bit indices, and for an engine to cull. */
const TILE_CELLS = 128;

/** The same two as are drawn and walked on, in a block of samples that is `width` wide. */
const cellTriangles = (at: number, width: number): number[] => [
  at,
  at + width,
  at + 1,
  at + 1,
  at + width,
  at + width + 1,
];

export function groundNormals(
  { width, depth, spacing }: Grid,
  heights: Float64Array,
): Float32Array {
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

function tileMesh(
  grid: Grid,
  tile: Region,
  heights: Float64Array,
  allNormals: Float32Array,
  holes: Holes,
): TriangleMesh {
  const { width, depth } = tile;
  const [positions, normals, uvs] = [3, 3, 2].map(
    (numbers) => new Float32Array(numbers * width * depth),
  );
  const indices = new Uint32Array(6 * (width - 1) * (depth - 1));
  let corner = 0;
  for (let at = 0; at < width * depth; at++) {
    const [column, row] = [tile.column + (at % width), tile.row + Math.floor(at / width)];
    const sample = row * grid.width + column;
    positions.set([xOf(grid, column), heights[sample], zOf(grid, row)], 3 * at);
    normals.set(allNormals.subarray(3 * sample, 3 * sample + 3), 3 * at);
    uvs.set([(column + 0.5) / grid.width, (row + 0.5) / grid.depth], 2 * at);
    if (at % width === width - 1 || at >= width * (depth - 1) || holes.lacksCell(column, row))
      continue;
    indices.set(cellTriangles(at, width), corner);
    corner += 6;
  }
  return { positions, normals, uvs, indices: indices.subarray(0, corner) };
}

/** What solids have left of the cells that they cut, shaded and mapped as the ground around it. */
function rimMesh(level: Level, positions: Float32Array): TriangleMesh {
  const grid = gridOf(level)!;
  const count = positions.length / 3;
  const [normals, uvs] = [new Float32Array(3 * count), new Float32Array(2 * count)];
  for (let at = 0; at < count; at++) {
    const [x, z] = [positions[3 * at], positions[3 * at + 2]];
    normals.set(groundNormal(level, x, z), 3 * at);
    uvs.set([(columnOf(grid, x) + 0.5) / grid.width, (rowOf(grid, z) + 0.5) / grid.depth], 2 * at);
  }
  return { positions, normals, uvs, indices: new Uint32Array(count).map((_, at) => at) };
}

/** The ground in tiles and then the rims of its holes, with texture coordinates over the whole terrain. */
export function* eachGroundTile(
  grid: Grid,
  heights: Float64Array,
  holes: Holes,
  normals = groundNormals(grid, heights),
): Generator<TriangleMesh> {
  for (let row = 0; row < grid.depth - 1; row += TILE_CELLS) {
    for (let column = 0; column < grid.width - 1; column += TILE_CELLS) {
      const tile = intersect(grid, { column, row, width: TILE_CELLS + 1, depth: TILE_CELLS + 1 });
      const mesh = tileMesh(grid, tile, heights, normals, holes);
      if (mesh.indices!.length > 0) yield mesh;
    }
  }
  if (holes.rim.length > 0) yield rimMesh(holes.level, holes.rim);
}

export const groundTiles = (...ground: Parameters<typeof eachGroundTile>): TriangleMesh[] => [
  ...eachGroundTile(...ground),
];

/** The ground of a chunk that has a hole, with its rim. */
export function openChunkMesh(level: Level, { place, cells, rim }: OpenChunk): CollisionMesh {
  const grid = gridOf(level)!;
  const region = cornersOf(intersect(cellsOf(grid), chunkRegion(place)));
  const [{ width, depth }, heights] = [region, readGround(level, region)];
  const positions = new Float32Array(3 * heights.length + rim.length);
  const indices: number[] = [];
  heights.forEach((height, at) => {
    const [across, along] = [at % width, Math.floor(at / width)];
    positions.set(
      [xOf(grid, region.column + across), height, zOf(grid, region.row + along)],
      3 * at,
    );
    if (across < width - 1 && along < depth - 1 && !cells[indexInChunk(across, along)])
      indices.push(...cellTriangles(at, width));
  });
  positions.set(rim, 3 * heights.length);
  for (let vertex = heights.length; vertex < positions.length / 3; vertex++) indices.push(vertex);
  return { positions, indices: new Uint32Array(indices) };
}
