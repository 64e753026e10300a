import { unionOf, type MapBounds } from '../../base/math/plane';
import {
  chunkRegion,
  gridOf,
  xOf,
  zOf,
  type ChunkPlace,
  type Grid,
} from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { courseIndexOf } from '../graphs/courseIndex';
import { stretchBounds } from '../graphs/stretch';
import { changedGround } from './ground';

const EVERYWHERE: MapBounds = { minX: -Infinity, minZ: -Infinity, maxX: Infinity, maxZ: Infinity };

/** A chunk and the cells that join it to its neighbours. Beyond the terrain, the edge goes on. */
function reachOfChunk(grid: Grid, place: ChunkPlace): MapBounds {
  const { column, row, width, depth } = chunkRegion(place);
  return {
    minX: column > 0 ? xOf(grid, column - 1) : -Infinity,
    minZ: row > 0 ? zOf(grid, row - 1) : -Infinity,
    maxX: column + width < grid.width ? xOf(grid, column + width) : Infinity,
    maxZ: row + depth < grid.depth ? zOf(grid, row + depth) : Infinity,
  };
}

/** A floor never moves, but roads and rivers still clear the doodads on it. */
const changedCourses = (before: Level, after: Level): MapBounds[] =>
  courseIndexOf(before)
    .byNode.diff(courseIndexOf(after).byNode)
    .flatMap(({ before = [], after = [] }) => [...before, ...after])
    .map((stretch) => stretchBounds(stretch, 1));

/** The part of the map, if any, where whatever stands on the ground may have to move. */
export function areaOfChangedGround(before: Level, after: Level): MapBounds | undefined {
  const grid = gridOf(after);
  if (grid !== gridOf(before)) return EVERYWHERE;
  const { heights, water, graphNodes } = before;
  if (heights === after.heights && water === after.water && graphNodes === after.graphNodes)
    return undefined;
  const areas = grid
    ? changedGround(before, after).map((place) => reachOfChunk(grid, place))
    : changedCourses(before, after);
  return areas.length > 0 ? unionOf(areas) : undefined;
}
