import type { MapBounds } from '../../base/math/plane';
import type { Vec3 } from '../../base/math/transform';
import { chunkAt, HOLES } from '../../model/heightfield/channel';
import {
  chunkRegion,
  columnOf,
  gridOf,
  intersect,
  rowOf,
  xOf,
  zOf,
  type ChunkPlace,
  type Grid,
  type Region,
} from '../../model/heightfield/grid';
import { indexInChunk } from '../../model/heightfield/samples';
import type { Level } from '../../model/level/level';
import { CHUNK_SAMPLES } from '../../model/terrain/chunkCodec';
import { readGround } from '../terrain/ground';
import { cutPolygon, type Polygon } from './cutPolygon';
import type { Cutter } from './cutters';

/** A chunk of the terrain with a hole in it. A cell goes by its corner with the lowest x and z. */
export interface OpenChunk {
  readonly place: ChunkPlace;
  /** By `indexInChunk`, 1 for each cell whose two triangles are left out. */
  readonly cells: Uint8Array;
  /** What solids have left of those cells: triangles in world space, as three corners each. */
  readonly rim: Float32Array;
  readonly cutters: readonly Cutter[];
}

/** A terrain has one cell fewer than samples each way. */
export const cellsOf = ({ width, depth }: Grid): Region => ({
  column: 0,
  row: 0,
  width: width - 1,
  depth: depth - 1,
});

/** The samples at the corners of some cells. */
export const cornersOf = (cells: Region): Region => ({
  ...cells,
  width: cells.width + 1,
  depth: cells.depth + 1,
});

export function cellsUnder(grid: Grid, { minX, minZ, maxX, maxZ }: MapBounds): Region {
  const [column, row] = [Math.floor(columnOf(grid, minX)), Math.floor(rowOf(grid, minZ))];
  const [width, depth] = [
    Math.floor(columnOf(grid, maxX)) - column + 1,
    Math.floor(rowOf(grid, maxZ)) - row + 1,
  ];
  return intersect(cellsOf(grid), { column, row, width, depth });
}

function forCells(
  { column, row, width, depth }: Region,
  visit: (column: number, row: number) => void,
): void {
  for (let z = row; z < row + depth; z++) for (let x = column; x < column + width; x++) visit(x, z);
}

/** By `indexInChunk`, what is left of each cell that a cutter reaches into. */
function cutCells(
  level: Level,
  region: Region,
  cutters: readonly Cutter[],
): Map<number, Polygon[]> {
  const grid = gridOf(level)!;
  const ground = readGround(level, cornersOf(region));
  const corner = (column: number, row: number): Vec3 => [
    xOf(grid, column),
    ground[(row - region.row) * (region.width + 1) + column - region.column],
    zOf(grid, row),
  ];
  const remains = new Map<number, Polygon[]>();
  for (const cutter of cutters) {
    forCells(intersect(region, cellsUnder(grid, cutter.bounds)), (column, row) => {
      const [east, south] = [corner(column + 1, row), corner(column, row + 1)];
      const before = remains.get(indexInChunk(column, row)) ?? [
        [corner(column, row), south, east],
        [east, south, corner(column + 1, row + 1)],
      ];
      const after = before.flatMap((polygon) => cutPolygon(polygon, cutter));
      if (!before.every((polygon) => after.includes(polygon)))
        remains.set(indexInChunk(column, row), after);
    });
  }
  return remains;
}

/** `undefined` if nothing is painted in it, and the cutters pass above or below it. */
export function openChunk(
  level: Level,
  place: ChunkPlace,
  cutters: readonly Cutter[],
): OpenChunk | undefined {
  const region = intersect(cellsOf(gridOf(level)!), chunkRegion(place));
  const painted = chunkAt(level, HOLES, place).peek();
  const cells = new Uint8Array(CHUNK_SAMPLES);
  forCells(region, (column, row) => {
    const at = indexInChunk(column, row);
    cells[at] = Number(painted[at] > 0);
  });
  const rim: number[] = [];
  for (const [at, polygons] of cutters.length > 0 ? cutCells(level, region, cutters) : []) {
    for (const polygon of cells[at] ? [] : polygons)
      for (let last = 2; last < polygon.length; last++)
        rim.push(...polygon[0], ...polygon[last - 1], ...polygon[last]);
    cells[at] = 1;
  }
  return cells.includes(1) ? { place, cells, rim: new Float32Array(rim), cutters } : undefined;
}
