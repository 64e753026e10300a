import { chunkRegion, xOf, zOf, type ChunkPlace, type Grid } from '../../core/model/heightfield';
import type { WaterSheet } from '../../core/scene/terrain';

/** The body is only seen from the side, so on a large terrain it skips samples. */
const MAX_CELLS_ACROSS = 128;

type Sample = readonly [column: number, row: number];

/**
 * The corners of the quads that close a chunk's water from below, and from the side where the
 * terrain's border cuts it. They face outwards, so from above none is drawn.
 */
export function bodyQuads(
  grid: Grid,
  { depths, surfaces }: WaterSheet,
  place: ChunkPlace,
): number[] {
  const { column: left, row: top, width, depth } = chunkRegion(place);
  const [lastColumn, lastRow] = [grid.width - 1, grid.depth - 1];
  const [right, bottom] = [Math.min(left + width, lastColumn), Math.min(top + depth, lastRow)];
  const stride =
    2 ** Math.max(0, Math.ceil(Math.log2(Math.max(lastColumn, lastRow) / MAX_CELLS_ACROSS)));
  const indexOf = ([column, row]: Sample): number => row * grid.width + column;
  const quads: number[] = [];

  function addCell(west: number, north: number): void {
    const [east, south] = [Math.min(west + stride, right), Math.min(north + stride, bottom)];
    const corners: Sample[] = [
      [west, north],
      [east, north],
      [west, south],
      [east, south],
    ];
    const wet = corners.map(indexOf).find((at) => depths[at] > 0);
    if (wet === undefined) return;
    /** `share` is 0 at the surface and 1 on the bed. A dry corner lies level with the water beside it. */
    const add = (corner: Sample, share: number): void => {
      const at = indexOf(corner);
      const y = depths[at] > 0 ? surfaces[at] - share * depths[at] : surfaces[wet];
      quads.push(xOf(grid, corner[0]), y, zOf(grid, corner[1]));
    };
    const [northWest, northEast, southWest, southEast] = corners;
    for (const corner of [northEast, northWest, southEast, southWest]) add(corner, 1);
    const cuts = [
      north === 0 && [northEast, northWest],
      south === lastRow && [southWest, southEast],
      west === 0 && [northWest, southWest],
      east === lastColumn && [southEast, northEast],
    ];
    for (const edge of cuts.filter((cut) => cut !== false))
      for (const share of [0, 1]) for (const corner of edge) add(corner, share);
  }

  for (let row = top; row < bottom; row += stride)
    for (let column = left; column < right; column += stride) addCell(column, row);
  return quads;
}
