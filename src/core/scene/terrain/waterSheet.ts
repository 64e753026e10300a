import type { Level } from '../../model/level/level';
import { clamp } from '../../base/math/scalar';
import { gridOf, grown, intersect, xOf, zOf, type Region } from '../../model/heightfield/grid';
import { readGround } from './ground';
import { regionCovering } from '../../model/heightfield/samples';
import { readOpenWater } from './water';
import { depthInPolygon } from '../graphs/areas';
import { pondsOf, type Pond } from '../graphs/ponds';

/**
 * Water as it is drawn, for a region, row by row. It goes on for one sample under the shore, so
 * that the shoreline falls between samples, where the depth passes through 0.
 */
export interface WaterSheet {
  /** Positive in the water. */
  readonly depths: Float32Array;
  /** NaN where no water is near. */
  readonly surfaces: Float32Array;
}

const FAR_FROM_WATER = -1;
const JUST_DRY = -0.01;
/** Over this many samples a pond thins out towards its outline. It must span a diagonal. */
const POND_TAPER = 1.5;

/** Painted and river water. */
function openSheet(level: Level, region: Region): WaterSheet {
  const outer = grown(gridOf(level)!, region, 1);
  const [water, ground] = [readOpenWater(level, outer), readGround(level, outer)];
  const depths = new Float32Array(region.width * region.depth).fill(FAR_FROM_WATER);
  const surfaces = new Float32Array(depths.length).fill(NaN);
  if (!water.some((surface, at) => surface > ground[at])) return { depths, surfaces };

  /** The mean of the wet samples around one, or NaN. */
  const surfaceAround = (column: number, row: number): number => {
    let sum = 0;
    let wet = 0;
    for (let z = Math.max(row - 1, 0); z <= row + 1 && z < outer.depth; z++) {
      for (let x = Math.max(column - 1, 0); x <= column + 1 && x < outer.width; x++) {
        if (!(water[z * outer.width + x] > ground[z * outer.width + x])) continue;
        sum += water[z * outer.width + x];
        wet++;
      }
    }
    return sum / wet;
  };
  const [left, top] = [region.column - outer.column, region.row - outer.row];
  for (let row = top, index = 0; row < top + region.depth; row++) {
    for (let column = left; column < left + region.width; column++, index++) {
      const at = row * outer.width + column;
      const isWet = water[at] > ground[at];
      // Water that ends above lower ground comes down to meet it, and does not hang in the air.
      const surface = isWet ? water[at] : Math.min(surfaceAround(column, row), ground[at]);
      if (Number.isNaN(surface)) continue;
      surfaces[index] = surface;
      depths[index] = isWet ? surface - ground[at] : Math.min(surface - ground[at], JUST_DRY);
    }
  }
  return { depths, surfaces };
}

function addPond(level: Level, region: Region, sheet: WaterSheet, pond: Pond): void {
  const grid = gridOf(level)!;
  const within = intersect(region, grown(grid, regionCovering(grid, pond.bounds), 2));
  const ground = readGround(level, within);
  const taper = POND_TAPER * grid.spacing;
  for (let row = within.row, at = 0; row < within.row + within.depth; row++) {
    for (let column = within.column; column < within.column + within.width; column++, at++) {
      const inside = depthInPolygon(pond.polygon, xOf(grid, column), zOf(grid, row)) / taper;
      if (inside < -1) continue;
      const index = (row - region.row) * region.width + column - region.column;
      const full = pond.surface - ground[at];
      const depth = full > 0 ? full * clamp(inside, -1, 1) : full;
      if (!Number.isNaN(sheet.surfaces[index]) && depth <= sheet.depths[index]) continue;
      sheet.depths[index] = depth;
      sheet.surfaces[index] = depth === full ? pond.surface : ground[at] + depth;
    }
  }
}

export function readWaterSheet(level: Level, region: Region): WaterSheet {
  const sheet = openSheet(level, region);
  for (const pond of pondsOf(level)) addPond(level, region, sheet, pond);
  return sheet;
}
