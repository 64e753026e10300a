import { intersect, xOf, zOf, type Grid, type Region } from '../../model/heightfield/grid';
import type { TriangleMesh } from './triangleMesh';

/** The cells along a tile's side: few enough for 16-bit indices, and for an engine to cull. */
const TILE_CELLS = 128;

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
): TriangleMesh {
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
  return { positions, normals, uvs, indices };
}

/** The ground in tiles, with texture coordinates over the whole terrain. */
export function groundTiles(
  grid: Grid,
  heights: Float64Array,
  normals = groundNormals(grid, heights),
): TriangleMesh[] {
  const tiles: TriangleMesh[] = [];
  for (let row = 0; row < grid.depth - 1; row += TILE_CELLS) {
    for (let column = 0; column < grid.width - 1; column += TILE_CELLS) {
      const tile = intersect(grid, { column, row, width: TILE_CELLS + 1, depth: TILE_CELLS + 1 });
      tiles.push(tileMesh(grid, tile, heights, normals));
    }
  }
  return tiles;
}
