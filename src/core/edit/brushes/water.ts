import { Type } from '@sinclair/typebox';
import { lerp } from '../../base/math/scalar';
import { blendHeights, setWater } from '../../scene/terrain/blend';
import { constraintWeights } from '../../scene/terrain/constraint';
import { waterHeight } from '../../scene/terrain/water';
import { defineBrush } from './terrainBrush';

export const water = defineBrush({
  id: 'water',
  title: 'Water',
  icon: 'M1 5.5c2-2.5 3 2.5 5 0s3 2.5 5 0c1-1.2 2.5-1 4 0M1 11c2-2.5 3 2.5 5 0s3 2.5 5 0c1-1.2 2.5-1 4 0',
  description:
    'Paints water, level with the ground or water where the stroke begins. Ctrl erases it.',
  labels: ['Paint water', 'Erase water'],
  motion: 'trail',
  params: Type.Object({
    level: Type.Optional(
      Type.Number({
        description: 'The height of the surface. Left open, it is that where the stroke begins.',
        unit: 'm',
      }),
    ),
    maximum: Type.Number({
      title: 'Dig',
      description: 'The deepest bed to dig under the water. At 0 the ground is left as it is.',
      minimum: 0,
      default: 1.5,
      unit: 'm',
    }),
  }),
  apply(level, dab, { before, brush, constraint, inverted, start: [x, ground, z], params }) {
    // Water reaches the rim of the brush, so that it covers all of the bed that is dug.
    const allowed = constraintWeights(before, constraint, dab.region);
    const reach = {
      ...dab,
      strengths: allowed.map((share, i) => (dab.strengths[i] > 0 ? share : 0)),
    };
    if (inverted) return setWater(level, reach, () => NaN);

    const surface = params.level ?? waterHeight(before, x, z) ?? ground;
    const wet = setWater(level, reach, () => surface);
    if (params.maximum === 0) return wet;
    return blendHeights(wet, dab, (height) =>
      Math.min(height, lerp(height, surface - params.maximum, brush.power)),
    );
  },
});
