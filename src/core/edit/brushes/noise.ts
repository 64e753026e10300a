import { Type } from '@sinclair/typebox';
import { lerp } from '../../base/math/scalar';
import { blendHeights } from '../../scene/terrain/blend';
import { readHeights } from '../../model/heightfield/heights';
import { fractalNoise } from '../terrain/noise';
import { defineBrush } from './terrainBrush';

const pattern = fractalNoise(1, { octaves: 3 });

export const noise = defineBrush({
  id: 'noise',
  title: 'Noise',
  icon: 'M1 10l2-3 2 5 2.5-8L10 11l2-4.5L15 10',
  description: 'Roughens the ground.',
  labels: ['Roughen terrain'],
  motion: 'trail',
  params: Type.Object({
    size: Type.Number({
      description: 'The width of the largest bumps.',
      minimum: 0.1,
      default: 6,
      unit: 'm',
    }),
    maximum: Type.Number({
      description: 'The most that one stroke moves the ground, up or down.',
      exclusiveMinimum: 0,
      default: 2,
      unit: 'm',
    }),
  }),
  apply(level, dab, { before, brush, params: { size, maximum } }) {
    const original = readHeights(before, dab.region);
    return blendHeights(level, dab, (height, i) => {
      const bump = maximum * pattern(dab.xAt(i) / size, dab.zAt(i) / size);
      return lerp(height, original[i] + bump, brush.power / 2);
    });
  },
});
