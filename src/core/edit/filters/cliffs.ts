import { Type } from '@sinclair/typebox';
import { smoothstep } from '../../base/math/scalar';
import { readSlopes } from '../../scene/terrain/constraint';
import { findPaintable } from '../terrain/paintable';
import { defineFilter } from './filter';
import { outputFields, withWeights } from './wholeTerrain';

export const cliffs = defineFilter({
  id: 'cliffs',
  title: 'Cliffs',
  description: 'Marks steep ground in a texture layer or a mask.',
  params: Type.Object({
    ...outputFields('the layer "rock"'),
    angle: Type.Number({
      description: 'Ground steeper than this is a cliff.',
      minimum: 0,
      maximum: 90,
      default: 35,
      unit: '°',
      widget: 'slider',
      step: 1,
    }),
    softness: Type.Number({
      description: 'The range of slopes over which it fades in.',
      minimum: 0,
      maximum: 45,
      default: 10,
      unit: '°',
      widget: 'slider',
      step: 1,
    }),
  }),
  suggest: (level) => ({ layer: findPaintable(level, 'layers', 'rock') ?? 'rock' }),
  run(level, { angle, softness, ...outputs }, context) {
    const margin = Math.max(softness / 2, 1e-3);
    const weights = readSlopes(level).map((slope) =>
      smoothstep(angle - margin, angle + margin, slope),
    );
    return withWeights(level, context, outputs, { layer: 'rock' }, weights);
  },
});
