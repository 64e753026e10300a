import { nameOf } from '../../../model/level/entities';
import type { Level } from '../../../model/level/level';
import type { Vec3 } from '../../../base/math/transform';
import { gridOf, regionAround, xOf, zOf } from '../../../model/heightfield/grid';
import { hasFloorBelow, isUnderground } from '../../../scene/collision/underground';
import { groundHeight } from '../../../scene/terrain/ground';
import { readWater, waterHeight } from '../../../scene/terrain/water';
import { levelFix } from '../fixes';
import { LANDSCAPE, type Rule } from '../rule';
import { playerStartsOf, withStartAt } from './playerStarts';

/** Wet ankles are fine. */
const SHALLOW = 0.3;
const SEARCH_SAMPLES = 64;

function nearestDryGround(level: Level, x: number, z: number): Vec3 | undefined {
  const grid = gridOf(level);
  if (!grid) return undefined;
  const region = regionAround(grid, x, z, SEARCH_SAMPLES * grid.spacing);
  let best: { x: number; z: number; distance: number } | undefined;
  readWater(level, region).forEach((surface, index) => {
    if (!Number.isNaN(surface)) return;
    const [dryX, dryZ] = [
      xOf(grid, region.column + (index % region.width)),
      zOf(grid, region.row + Math.floor(index / region.width)),
    ];
    const distance = Math.hypot(dryX - x, dryZ - z);
    if (!best || distance < best.distance) best = { x: dryX, z: dryZ, distance };
  });
  return best && [best.x, groundHeight(level, best.x, best.z), best.z];
}

export const submergedStart: Rule = {
  id: 'submerged-start',
  description: 'A player start is under water.',
  severity: 'warning',
  reads: ['entities', ...LANDSCAPE],
  check: (_, survey) =>
    playerStartsOf(survey).flatMap((start) => {
      const { level } = survey.scene;
      const [x, y, z] = start.position;
      const depth =
        (waterHeight(level, x, z) ?? -Infinity) - Math.max(y, groundHeight(level, x, z));
      if (depth <= SHALLOW) return [];
      if (
        isUnderground(survey.scene, start.position) &&
        hasFloorBelow(survey.scene, start.position)
      )
        return [];
      const shore = nearestDryGround(level, x, z);
      return {
        message: `${nameOf(level, start.id)} is under ${depth.toFixed(1)} m of water, and the player starts there.`,
        at: start.at,
        fixes: shore && [
          levelFix('Move it to the nearest dry ground', (current) =>
            withStartAt(current, start, shore),
          ),
        ],
      };
    }),
};
