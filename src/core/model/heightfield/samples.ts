import type { MapBounds } from '../../base/math/plane';
import { clamp } from '../../base/math/scalar';
import { CHUNK_SIDE } from '../terrain/chunkCodec';
import {
  chunkRegion,
  columnOf,
  intersect,
  rowOf,
  type ChunkPlace,
  type Grid,
  type Region,
} from './grid';

export const chunkOfSample = (column: number, row: number): ChunkPlace => ({
  x: Math.floor(column / CHUNK_SIDE),
  z: Math.floor(row / CHUNK_SIDE),
});

export const indexInChunk = (column: number, row: number): number =>
  (row % CHUNK_SIDE) * CHUNK_SIDE + (column % CHUNK_SIDE);

/** Calls `copy` for each row that a chunk and a region share, with its start in both. */
export function forSharedRows(
  place: ChunkPlace,
  region: Region,
  copy: (inChunk: number, inRegion: number, length: number) => void,
): void {
  const { column, row, width, depth } = intersect(chunkRegion(place), region);
  for (let at = row; at < row + depth; at++) {
    copy(
      indexInChunk(column, at),
      (at - region.row) * region.width + column - region.column,
      width,
    );
  }
}

/** The column and row closest to a point, which may lie beyond the terrain. */
export const nearestSample = (grid: Grid, x: number, z: number): [number, number] => [
  clamp(Math.round(columnOf(grid, x)), 0, grid.width - 1),
  clamp(Math.round(rowOf(grid, z)), 0, grid.depth - 1),
];

/** The samples of a box on the map. What lies beyond the terrain counts to its edge. */
export function regionCovering(grid: Grid, { minX, minZ, maxX, maxZ }: MapBounds): Region {
  const [column, row] = nearestSample(grid, minX, minZ);
  const [lastColumn, lastRow] = nearestSample(grid, maxX, maxZ);
  return { column, row, width: lastColumn - column + 1, depth: lastRow - row + 1 };
}

/** A height in metres between samples, on the same two triangles as are drawn and walked on. */
export function heightBetweenSamples(
  grid: Grid,
  sampleAt: (column: number, row: number) => number,
  x: number,
  z: number,
): number {
  const across = clamp(columnOf(grid, x), 0, grid.width - 1);
  const along = clamp(rowOf(grid, z), 0, grid.depth - 1);
  const column = Math.min(Math.floor(across), grid.width - 2);
  const row = Math.min(Math.floor(along), grid.depth - 2);
  const u = across - column;
  const v = along - row;
  const east = sampleAt(column + 1, row);
  const south = sampleAt(column, row + 1);
  const steps =
    u + v <= 1
      ? sampleAt(column, row) * (1 - u - v) + east * u + south * v
      : sampleAt(column + 1, row + 1) * (u + v - 1) + east * (1 - v) + south * (1 - u);
  return grid.heightOffset + steps * grid.heightStep;
}
