import { crossingsAt, isBetweenCrossings, isInsidePolygon } from '../graphs/areas';
import { paintedWaterAt } from '../graphs/baseHeight';
import { stretchesNear } from '../graphs/courses';
import { changedPonds, pondsOf } from '../graphs/ponds';
import { forShapedSamples, shapedChunkAt } from '../graphs/shapedChunk';
import { insetInStretch } from '../graphs/stretch';
import type { Level } from '../../model/level/level';
import { chunkId, parseChunkId, WATER } from '../../model/heightfield/channel';
import {
  chunksIn,
  gridOf,
  intersect,
  isOnGrid,
  xOf,
  zOf,
  type ChunkPlace,
  type Region,
} from '../../model/heightfield/grid';
import { changedGround, groundHeight, readGround } from './ground';
import { readPaintedWater } from '../../model/heightfield/heights';
import {
  chunkOfSample,
  indexInChunk,
  nearestSample,
  regionCovering,
} from '../../model/heightfield/samples';

/** NaN stands for no water, so it must lose. */
const higher = (a: number, b: number): number => (b > a || Number.isNaN(a) ? b : a);

/** The higher of painted and river water, even where it is below the ground. NaN where there is none. */
export function readOpenWater(level: Level, region: Region): Float64Array {
  const water = readPaintedWater(level, region);
  forShapedSamples(
    level,
    region,
    ({ river }) => river,
    (surface, index) => (water[index] = higher(water[index], surface)),
  );
  return water;
}

/**
 * The height of the water's surface for a region, row by row, with NaN where the ground is dry.
 * Of painted, loop and river water, the highest wins.
 */
export function readWater(level: Level, region: Region = gridOf(level)!): Float64Array {
  const grid = gridOf(level)!;
  const water = readOpenWater(level, region);
  for (const { polygon, bounds, surface } of pondsOf(level)) {
    const within = intersect(region, regionCovering(grid, bounds));
    for (let row = within.row; row < within.row + within.depth; row++) {
      const crossings = crossingsAt(polygon, zOf(grid, row));
      for (let column = within.column; column < within.column + within.width; column++) {
        const index = (row - region.row) * region.width + column - region.column;
        if (isBetweenCrossings(crossings, xOf(grid, column)))
          water[index] = higher(water[index], surface);
      }
    }
  }
  const ground = readGround(level, region);
  for (let index = 0; index < water.length; index++)
    if (!(water[index] > ground[index])) water[index] = NaN;
  return water;
}

/** The height of the water's surface at a point, or `undefined` on dry ground. */
export function waterHeight(level: Level, x: number, z: number): number | undefined {
  const grid = gridOf(level);
  let surface = NaN;
  for (const pond of pondsOf(level))
    if (isInsidePolygon(pond.polygon, x, z)) surface = higher(surface, pond.surface);
  if (!grid) {
    // A floor cannot be carved, so water that is level with it counts.
    const inRiver = stretchesNear(level, x, z).some(
      (stretch) => stretch.isRiver && insetInStretch(stretch, x, z) > 0,
    );
    return surface >= 0 ? surface : inRiver ? 0 : undefined;
  }
  if (!isOnGrid(grid, x, z)) return undefined;
  const sample = nearestSample(grid, x, z);
  const river = shapedChunkAt(level, chunkOfSample(...sample))?.river?.[indexInChunk(...sample)];
  surface = higher(higher(surface, river ?? NaN), paintedWaterAt(level, x, z));
  return surface > groundHeight(level, x, z) ? surface : undefined;
}

/** The chunks whose water, or the ground below it, may differ between two versions of a level. */
export function changedWater(before: Level, after: Level): ChunkPlace[] {
  const grid = gridOf(after);
  const ground = changedGround(before, after);
  if (!grid || grid !== gridOf(before)) return ground;
  const ponds = changedPonds(before, after, 2 * grid.spacing);
  const places = [...ground, ...(ponds ? chunksIn(regionCovering(grid, ponds)) : [])];
  const painted = before.water.diff(after.water).map(({ id }) => id);
  return [...new Set([...places.map((place) => chunkId(WATER, place)), ...painted])].map(
    parseChunkId,
  );
}
