import { Type } from '@sinclair/typebox';
import { clamp } from '../../base/math/scalar';
import { blendHeights } from '../../scene/terrain/blend';
import { readHeights } from '../../model/heightfield/heights';
import { defineBrush } from './terrainBrush';

/** What one dab adds at full power, as a share of the radius, so that any size gives like slopes. */
const LIFT = 0.08;

export const raise = defineBrush({
  id: 'raise',
  title: 'Raise',
  icon: 'M1 14c4 0 4-5 7-5s3 5 7 5M8 6V1.5M5.5 4 8 1.5 10.5 4',
  description: 'Raises the ground or, with Ctrl, lowers it.',
  labels: ['Raise terrain', 'Lower terrain'],
  motion: 'trail',
  params: Type.Object({
    maximum: Type.Number({
      description: 'The most that one stroke moves the ground.',
      exclusiveMinimum: 0,
      default: 100,
      unit: 'm',
    }),
  }),
  apply(level, dab, { before, brush, inverted, params: { maximum } }) {
    const original = readHeights(before, dab.region);
    const lift = (inverted ? -LIFT : LIFT) * brush.power * brush.radius;
    return blendHeights(level, dab, (height, i) =>
      clamp(height + lift, original[i] - maximum, original[i] + maximum),
    );
  },
});
