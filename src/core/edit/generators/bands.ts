import type { Grid, Region } from '../../model/heightfield/grid';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';

/** A generator works on this many rows at a time. They are whole chunks, so no two bands share one. */
export const BAND_ROWS = 2 * CHUNK_SIDE;

export const countBands = ({ depth }: Grid): number => Math.ceil(depth / BAND_ROWS);

export function bandAt({ width, depth }: Grid, index: number): Region {
  const row = index * BAND_ROWS;
  return { column: 0, row, width, depth: Math.min(BAND_ROWS, depth - row) };
}
