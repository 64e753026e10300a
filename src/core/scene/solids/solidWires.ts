import { compose } from '../../base/math/transform';
import { solid } from '../../model/components/builtIn/solid';
import type { Archetype } from '../entities/archetype';
import type { Wireframe } from '../entities/wireframes';
import { isCutter } from './placedSolid';
import { shapeProblem, uncutEdges } from './shapes';

export const CUTTER_COLOR = '#ff6e5e';

/** The edges of an entity's cutters, which are all that is drawn of them. */
export const cutterWires = (archetype: Archetype): Wireframe[] =>
  archetype
    .ofType(solid)
    .filter((each) => isCutter(each) && !shapeProblem(each.fields, each.transform.scale))
    .map(({ fields, transform }) => ({
      points: uncutEdges(fields, transform.scale),
      color: CUTTER_COLOR,
      always: true,
      placeAt: (world) => compose(world, transform),
    }));
