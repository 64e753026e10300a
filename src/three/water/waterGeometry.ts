import { BufferAttribute, BufferGeometry } from 'three';
import { flatQuads } from '../../core/base';
import type { WaterSheet } from '../../core/scene/terrain';
import { chunkRegion, xOf, zOf, type ChunkPlace, type Grid } from '../../core/model/heightfield';

/** Takes each quad's corners in the order north-west, north-east, south-west, south-east. */
export function quadGeometry(corners: readonly number[]): BufferGeometry {
  const { positions, normals, indices } = flatQuads(corners);
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

/**
 * The corners of the quads that cover a chunk's water, given the sheet of the whole terrain.
 * Still water at one level needs just one, since the shader cuts it off at the shore.
 */
export function chunkQuads(
  grid: Grid,
  { depths, surfaces }: WaterSheet,
  place: ChunkPlace,
): number[] {
  const { column: left, row: top, width, depth } = chunkRegion(place);
  const right = Math.min(left + width, grid.width - 1);
  const bottom = Math.min(top + depth, grid.depth - 1);
  const corners = [0, 1, grid.width, grid.width + 1];
  const wetCells: number[] = [];
  let isLevel = true;
  for (let row = top; row < bottom; row++) {
    for (let at = row * grid.width + left; at < row * grid.width + right; at++) {
      if (!corners.some((corner) => depths[at + corner] > 0)) continue;
      wetCells.push(at);
      isLevel &&= corners.every((corner) => surfaces[at + corner] === surfaces[wetCells[0]]);
    }
  }
  if (wetCells.length === 0) return [];
  if (isLevel) {
    const y = surfaces[wetCells[0]];
    return [top, bottom].flatMap((row) =>
      [left, right].flatMap((column) => [xOf(grid, column), y, zOf(grid, row)]),
    );
  }
  const quads: number[] = [];
  for (const cell of wetCells) {
    for (const corner of corners) {
      const at = cell + corner;
      quads.push(xOf(grid, at % grid.width), surfaces[at], zOf(grid, Math.floor(at / grid.width)));
    }
  }
  return quads;
}

/** In rings that widen, because one huge triangle would place its near pixels badly. */
const SEA_RINGS = [60, 500, 4000, 60_000];

/** The sea around a terrain, at height 0. It laps a little over the border, so that no crack shows. */
export function seaGeometry(grid: Grid): BufferGeometry {
  const [xs, zs] = [
    [xOf(grid, 0), xOf(grid, grid.width - 1)],
    [zOf(grid, 0), zOf(grid, grid.depth - 1)],
  ].map(([low, high]) => [
    ...SEA_RINGS.map((ring) => low - ring).reverse(),
    low + grid.spacing / 4,
    high - grid.spacing / 4,
    ...SEA_RINGS.map((ring) => high + ring),
  ]);
  const corners: number[] = [];
  for (let row = 0; row < zs.length - 1; row++) {
    for (let column = 0; column < xs.length - 1; column++) {
      if (row === SEA_RINGS.length && column === SEA_RINGS.length) continue;
      for (const z of [zs[row], zs[row + 1]]) corners.push(xs[column], 0, z, xs[column + 1], 0, z);
    }
  }
  return quadGeometry(corners);
}
