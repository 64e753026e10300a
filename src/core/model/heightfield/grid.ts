import type { Level } from '../level/level';
import { memoized } from '../../base/memo';
import { withDefaults } from '../../records/schema';
import { CHUNK_SIDE } from '../terrain/chunkCodec';
import { Terrain } from '../terrain/sections';

/** A block of samples: `width` columns from `column`, and `depth` rows from `row`. */
export interface Region {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly depth: number;
}

/** A terrain's record with its defaults filled in. As a region, it is the whole terrain. */
export interface Grid extends Region, Omit<Required<Terrain>, 'imageRange' | keyof Region> {
  readonly imageRange?: [number, number];
}

const gridFor = memoized((terrain: Terrain): Grid => ({
  ...withDefaults(Terrain, terrain),
  column: 0,
  row: 0,
}));

/** The same object for as long as the terrain's record is unchanged. */
export function gridOf(level: Level): Grid | undefined {
  const terrain = level.root.get('terrain') as Terrain | undefined;
  return terrain && gridFor(terrain);
}

export const xOf = (grid: Grid, column: number): number => grid.origin[0] + column * grid.spacing;
export const zOf = (grid: Grid, row: number): number => grid.origin[1] + row * grid.spacing;
export const columnOf = (grid: Grid, x: number): number => (x - grid.origin[0]) / grid.spacing;
export const rowOf = (grid: Grid, z: number): number => (z - grid.origin[1]) / grid.spacing;

export function isOnGrid(grid: Grid, x: number, z: number): boolean {
  const [column, row] = [columnOf(grid, x), rowOf(grid, z)];
  return column >= 0 && row >= 0 && column <= grid.width - 1 && row <= grid.depth - 1;
}

/** The part of a region that lies within another. It may be empty. */
export function intersect(a: Region, b: Region): Region {
  const [column, row] = [Math.max(a.column, b.column), Math.max(a.row, b.row)];
  return {
    column,
    row,
    width: Math.max(0, Math.min(a.column + a.width, b.column + b.width) - column),
    depth: Math.max(0, Math.min(a.row + a.depth, b.row + b.depth) - row),
  };
}

/** The smallest region that holds two others. */
export function enclosing(a: Region, b: Region): Region {
  const [column, row] = [Math.min(a.column, b.column), Math.min(a.row, b.row)];
  return {
    column,
    row,
    width: Math.max(a.column + a.width, b.column + b.width) - column,
    depth: Math.max(a.row + a.depth, b.row + b.depth) - row,
  };
}

/** A region with a margin around it, as far as the terrain goes. */
export const grown = (grid: Grid, { column, row, width, depth }: Region, margin: number): Region =>
  intersect(grid, {
    column: column - margin,
    row: row - margin,
    width: width + 2 * margin,
    depth: depth + 2 * margin,
  });

/** The samples of the square around a circle. */
export function regionAround(grid: Grid, x: number, z: number, radius: number): Region {
  const [column, row] = [Math.ceil(columnOf(grid, x - radius)), Math.ceil(rowOf(grid, z - radius))];
  const width = Math.floor(columnOf(grid, x + radius)) - column + 1;
  return intersect(grid, {
    column,
    row,
    width,
    depth: Math.floor(rowOf(grid, z + radius)) - row + 1,
  });
}

export interface ChunkPlace {
  readonly x: number;
  readonly z: number;
}

export const chunkRegion = ({ x, z }: ChunkPlace): Region => ({
  column: x * CHUNK_SIDE,
  row: z * CHUNK_SIDE,
  width: CHUNK_SIDE,
  depth: CHUNK_SIDE,
});

export function chunksIn({ column, row, width, depth }: Region): ChunkPlace[] {
  const places: ChunkPlace[] = [];
  if (width === 0 || depth === 0) return places;
  for (let z = Math.floor(row / CHUNK_SIDE); z * CHUNK_SIDE < row + depth; z++) {
    for (let x = Math.floor(column / CHUNK_SIDE); x * CHUNK_SIDE < column + width; x++)
      places.push({ x, z });
  }
  return places;
}
