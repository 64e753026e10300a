import { nameOf } from '../../../model/level/entities';
import { gridOf } from '../../../model/heightfield/grid';
import { hasFloorBelow } from '../../../scene/collision/underground';
import { groundHeight } from '../../../scene/terrain/ground';
import { levelFix } from '../fixes';
import type { Rule } from '../rule';
import { playerStartsOf, withStartAt } from './playerStarts';

/** Stored heights are rounded, and feet may sink in a little. */
const TOLERANCE = 0.05;

export const buriedStart: Rule = {
  id: 'buried-start',
  description: 'A player start is below the terrain, with no floor under it.',
  severity: 'warning',
  check: (stored, survey) =>
    (gridOf(stored) ? playerStartsOf(survey) : []).flatMap((start) => {
      const { level } = survey.scene;
      const [x, y, z] = start.position;
      const ground = groundHeight(level, x, z);
      if (y >= ground - TOLERANCE || hasFloorBelow(survey.scene, start.position)) return [];
      return {
        message: `${nameOf(level, start.id)} is ${(ground - y).toFixed(1)} m under the ground, and the player starts there.`,
        at: start.at,
        point: [x, ground, z],
        fixes: [
          levelFix('Lift it onto the ground', (current) =>
            withStartAt(current, start, [x, ground, z]),
          ),
        ],
      };
    }),
};
