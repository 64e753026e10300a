import type { MapBounds } from '../../base/math/plane';
import { DoodadCell } from '../../model/doodads/cell';
import {
  chunkRegion,
  chunksIn,
  gridOf,
  grown,
  intersect,
  xOf,
  zOf,
  type ChunkPlace,
  type Grid,
  type Region,
} from '../../model/heightfield/grid';
import { regionCovering } from '../../model/heightfield/samples';
import type { Level } from '../../model/level/level';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';

// A rule has a cell of doodads for each chunk of the terrain. No other cell's id has a tilde.

export const ruleCellId = (rule: string, { x, z }: ChunkPlace): string => `${x}_${z}~${rule}`;

/** The rule that grew a cell of the scene, unless that cell is stored or an instance's. */
export function ruleOfCell(id: string): string | undefined {
  const tilde = id.indexOf('~');
  return tilde < 0 ? undefined : id.slice(tilde + 1);
}

/** The chunks that have ground on or beside a region's samples. A last lone column or row has none. */
export const chunksAround = (grid: Grid, region: Region): ChunkPlace[] =>
  chunksIn(
    intersect(grown(grid, region, 1), { ...grid, width: grid.width - 1, depth: grid.depth - 1 }),
  );

/** A chunk's samples, with the column and row that close its last squares. */
export const cornersOf = (grid: Grid, place: ChunkPlace): Region =>
  intersect(grid, { ...chunkRegion(place), width: CHUNK_SIDE + 1, depth: CHUNK_SIDE + 1 });

/** From a region's first sample to its last, with a margin in metres. */
export const areaOfRegion = (grid: Grid, region: Region, margin = 0): MapBounds => ({
  minX: xOf(grid, region.column) - margin,
  minZ: zOf(grid, region.row) - margin,
  maxX: xOf(grid, region.column + region.width - 1) + margin,
  maxZ: zOf(grid, region.row + region.depth - 1) + margin,
});

/** The ids of the cells in which some rules may have doodads within an area. */
export function ruleCellIdsIn(level: Level, rules: readonly string[], area: MapBounds): string[] {
  const grid = gridOf(level);
  const places = grid ? chunksAround(grid, regionCovering(grid, area)) : [];
  return rules.flatMap((rule) => places.map((place) => ruleCellId(rule, place)));
}

/** What a rule has grown in a scene's level. */
export function ruleCellsOf(level: Level, rule: string): DoodadCell[] {
  const [cells, ending]: [DoodadCell[], string] = [[], `~${rule}`];
  level.doodads.forEach((cell, id) => void (id.endsWith(ending) && cells.push(cell)));
  return cells;
}
