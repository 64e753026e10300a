import { isBridgedAt } from '../../../scene/graphs/courses';
import { WADING_DEPTH } from '../../../scene/navigation/areas';
import { groundHeight } from '../../../scene/terrain/ground';
import { waterHeight } from '../../../scene/terrain/water';
import { LANDSCAPE, type Rule } from '../rule';
import { between, patrolLinks } from './links';

const STEP = 2;
const MAX_STEPS = 100;

export const patrolThroughWater: Rule = {
  id: 'patrol-through-water',
  description: 'A patrol crosses water that is too deep to wade, and not by a bridge.',
  severity: 'warning',
  reads: LANDSCAPE,
  check: (_, { scene: { level } }) =>
    patrolLinks(level).flatMap(({ at, from, to }) => {
      const steps = Math.min(
        MAX_STEPS,
        Math.ceil(Math.hypot(to[0] - from[0], to[2] - from[2]) / STEP) || 1,
      );
      for (let step = 1; step <= steps; step++) {
        const [x, , z] = between(from, to, step / steps);
        const surface = waterHeight(level, x, z);
        if (surface === undefined || surface - groundHeight(level, x, z) <= WADING_DEPTH) continue;
        if (isBridgedAt(level, x, z)) continue;
        return {
          message: 'This patrol runs through water that is too deep to wade.',
          at,
          point: [x, surface, z],
        };
      }
      return [];
    }),
};
