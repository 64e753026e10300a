import type { MapBounds } from '../../base/math/plane';
import { CELL_SIZE } from '../../model/doodads/cell';
import { chunkId, HEIGHTS, parseChunkId } from '../../model/heightfield/channel';
import {
  enclosing,
  grown,
  gridOf,
  intersect,
  type ChunkPlace,
  type Grid,
  type Region,
} from '../../model/heightfield/grid';
import { regionCovering } from '../../model/heightfield/samples';
import { isIdPath } from '../../base/ids';
import { changedGroundRegions, changedWaterAndMasks } from '../terrain/changedRegions';
import { changedLayers } from '../terrain/layers';
import { changedErasures } from './erasures';
import type { Land } from './land';
import { changedObstacles, CLEARANCES } from './obstacles';
import type { ScatterPlan } from './plans';
import { chunksAround, cornersOf } from './ruleCells';

function areaOfCell(id: string): MapBounds {
  const { x, z } = parseChunkId(id);
  const [minX, minZ] = [x * CELL_SIZE, z * CELL_SIZE];
  return { minX, minZ, maxX: minX + CELL_SIZE, maxZ: minZ + CELL_SIZE };
}

/** Where two versions with the same grid differ: in the ground, and in all that some rules look at. */
export function changesBetween(
  before: Land,
  after: Land,
  plans: readonly ScatterPlan[],
): { ground: Region[]; all: Region[] } {
  const [old, level] = [before.level, after.level];
  const grid = gridOf(level)!;
  const asked = CLEARANCES.filter((key) => plans.some((plan) => plan[key] > 0));
  const countsStored = plans.some(({ spacing, groundCover }) => spacing > 0 && !groundCover);
  const areas = [
    ...changedErasures(old, level),
    ...asked.flatMap((key) => changedObstacles(before, after, key)),
    ...(countsStored ? old.doodads.diff(level.doodads, Object.is) : []).flatMap(({ id }) =>
      isIdPath(id) ? [] : areaOfCell(id),
    ),
  ];
  const ground = changedGroundRegions(old, level);
  const usesLayers = plans.some(({ layer, avoidLayer }) => layer || avoidLayer);
  return {
    ground,
    all: [
      ...ground,
      ...changedWaterAndMasks(old, level),
      ...(usesLayers ? changedLayers(old, level) : []),
      ...areas.map((area) => regionCovering(grid, area)),
    ],
  };
}

/** The part of a chunk, between two samples each way, that has to grow again. */
export interface StalePart {
  readonly place: ChunkPlace;
  readonly region: Region;
}

/** The chunks that come within `reach` samples of some regions, by id. */
export function chunksNear(
  grid: Grid,
  regions: readonly Region[],
  reach: number,
): Map<string, StalePart> {
  const parts = new Map<string, StalePart>();
  for (const changed of regions) {
    // The squares beside the last sample, and one more for a spot that rounding puts in them.
    const squares = grown(grid, changed, reach + 2);
    for (const place of chunksAround(grid, grown(grid, changed, reach))) {
      const id = chunkId(HEIGHTS, place);
      const region = intersect(squares, cornersOf(grid, place));
      parts.set(id, { place, region: enclosing(region, parts.get(id)?.region ?? region) });
    }
  }
  return parts;
}
