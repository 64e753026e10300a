import { Type } from '@sinclair/typebox';
import { lerp, round4 } from '../../base/math/scalar';
import { Choice } from '../../records/schema';
import { blendHeights } from '../../scene/terrain/blend';
import { defineBrush } from './terrainBrush';

export const flatten = defineBrush({
  id: 'flatten',
  title: 'Flatten',
  icon: 'M1 14l3-5h8l3 5M8 1.5V6M5.5 3.5 8 6l2.5-2.5',
  description: 'Levels the ground. Ctrl+click takes the height from the terrain.',
  labels: ['Flatten terrain'],
  motion: 'trail',
  params: Type.Object({
    height: Type.Optional(
      Type.Number({
        description: 'The height to level to. Left open, it is that where the stroke begins.',
        unit: 'm',
      }),
    ),
    direction: Choice(['both', 'raise', 'lower'], {
      description: 'Whether to fill hollows, cut hills, or both.',
      default: 'both',
    }),
  }),
  sample: (height) => ({ height: round4(height) }),
  apply(level, dab, { brush, start, params: { height: goal = start[1], direction } }) {
    const skipped = { both: 0, raise: -1, lower: 1 }[direction];
    return blendHeights(level, dab, (height) =>
      Math.sign(goal - height) === skipped ? height : lerp(height, goal, brush.power),
    );
  },
});
