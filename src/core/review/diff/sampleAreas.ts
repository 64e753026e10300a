import type { Edit } from '../../records/change';
import type { Grid } from '../../model/heightfield/grid';
import { Chunk } from '../../model/terrain/chunk';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import { clustersOf } from './clusters';
import { forChangedSamples } from './samples';

/** Changed samples that lie in one tile of this many a side, or in tiles that touch, are one change. */
const TILE = 8;
/** More patches than this, close together, are the speckle of a filter rather than strokes. */
const MAX_PATCHES = 12;

/** Numbers the groups of tiles that touch. Each row of tiles is `stride` long, with one to spare. */
function groupTiles(tiles: ReadonlySet<number>, stride: number): Map<number, number> {
  const groups = new Map<number, number>();
  for (const first of tiles) {
    if (groups.has(first)) continue;
    const reached = new Set([first]);
    for (const tile of reached) {
      groups.set(tile, first);
      for (const row of [tile - stride, tile, tile + stride])
        for (const next of [row - 1, row, row + 1]) if (tiles.has(next)) reached.add(next);
    }
  }
  return groups;
}

function patchesOf(grid: Grid, cluster: readonly Edit[]): (readonly Edit[])[] {
  const stride = Math.ceil(grid.width / TILE) + 1;
  const tileOf = (column: number, row: number): number =>
    Math.floor(row / TILE) * stride + Math.floor(column / TILE);
  const tilesByEdit = cluster.map((edit) => {
    const tiles = new Set<number>();
    forChangedSamples(grid, edit, (column, row) => tiles.add(tileOf(column, row)));
    return [...tiles];
  });
  const groups = groupTiles(new Set(tilesByEdit.flat()), stride);
  const patches = new Map([...groups.values()].map((group) => [group, [] as Edit[]]));
  if (patches.size < 2 || patches.size > MAX_PATCHES) return [cluster];

  /** The edit from the newer chunk without one patch, to the newer chunk. */
  function partOf(edit: Edit, group: number): Edit {
    const samples = ((edit.after as Chunk) ?? Chunk.ZERO).peek().slice();
    forChangedSamples(grid, edit, (column, row, before) => {
      if (groups.get(tileOf(column, row)) === group)
        samples[(row % CHUNK_SIDE) * CHUNK_SIDE + (column % CHUNK_SIDE)] = before;
    });
    return { ...edit, before: Chunk.of(samples) };
  }
  cluster.forEach((edit, index) => {
    const shared = new Set(tilesByEdit[index].map((tile) => groups.get(tile)!));
    for (const group of shared)
      patches.get(group)!.push(shared.size > 1 ? partOf(edit, group) : edit);
  });
  return [...patches.values()];
}

/** Splits edits of chunks into areas that lie apart, even within a chunk. Each can be reverted alone. */
export const sampleAreas = (grid: Grid, edits: readonly Edit[]): (readonly Edit[])[] =>
  clustersOf(edits).flatMap((cluster) => patchesOf(grid, cluster));
