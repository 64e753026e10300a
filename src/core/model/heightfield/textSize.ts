import { InputError } from '../../base/errors';
import { levelFormat, type Level } from '../level/level';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import { memoized } from '../../base/memo';
import { Table } from '../../records/table';
import { writeDocument } from '../../records/writeDocument';
import { CHUNK_SIDE } from '../terrain/chunkCodec';
import type { Size } from './raster';
import { chunkSections } from '../terrain/sections';

/** What a chunk's id, quotes and blank line take. */
const LINE_BYTES = 24;
const TABLES = chunkSections.map(({ name }) => name as 'heights');

export function assertTerrainSize(width: number, depth: number): void {
  if (width >= 2 && depth >= 2 && width <= MAX_TERRAIN_SIDE && depth <= MAX_TERRAIN_SIDE) return;
  throw new InputError(
    `A terrain of ${width}×${depth} samples is not possible. Each side must have 2 to ${MAX_TERRAIN_SIDE.toLocaleString('en-US')}.`,
  );
}

export const chunkCount = ({ width, depth }: Size): number =>
  Math.ceil(width / CHUNK_SIDE) * Math.ceil(depth / CHUNK_SIDE);

/** About how many bytes of a level's text are terrain chunks, and how many are everything else. */
export const textSizeOf = memoized((level: Level): { chunks: number; rest: number } => {
  let chunks = 0;
  for (const table of TABLES)
    for (const [, chunk] of level[table]) chunks += chunk.toJSON().length + LINE_BYTES;
  const bare = { ...level, ...Object.fromEntries(TABLES.map((table) => [table, Table.of()])) };
  return { chunks, rest: writeDocument(levelFormat, bare).length };
});

/** The longest side of 2ⁿ + 1 samples, shorter than `side`, at which a level would fit. */
export function sideThatFits(side: number, fits: (side: number) => boolean): number {
  let smaller = 2 ** Math.ceil(Math.log2(side - 1) - 1);
  while (smaller > CHUNK_SIDE && !fits(smaller + 1)) smaller /= 2;
  return smaller + 1;
}
