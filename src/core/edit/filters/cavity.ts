import { Type } from '@sinclair/typebox';
import { smoothstep } from '../../base/math/scalar';
import { Choice } from '../../records/schema';
import { gridOf } from '../../model/heightfield/grid';
import { blurred } from '../../model/heightfield/raster';
import { findPaintable } from '../terrain/paintable';
import { defineFilter } from './filter';
import { heightRaster, outputFields, withWeights } from './wholeTerrain';

export const cavity = defineFilter({
  id: 'cavity',
  title: 'Cavity',
  description: 'Marks hollows and gullies, or ridges, in a texture layer or a mask.',
  params: Type.Object({
    ...outputFields('the mask "cavity"'),
    find: Choice(['hollows', 'ridges'], {
      description: 'Ground that lies below its surroundings, or above them.',
      default: 'hollows',
    }),
    radius: Type.Number({
      description: 'How far the surroundings reach.',
      exclusiveMinimum: 0,
      default: 6,
      unit: 'm',
    }),
    depth: Type.Number({
      description: 'How far below or above them the mark is at full strength.',
      exclusiveMinimum: 0,
      default: 0.4,
      unit: 'm',
    }),
  }),
  suggest: (level) => ({ mask: findPaintable(level, 'masks', 'cavity') ?? 'cavity' }),
  run(level, { find, radius, depth, ...outputs }, context) {
    const heights = heightRaster(level);
    const sign = find === 'hollows' ? 1 : -1;
    const weights = blurred(heights, radius / gridOf(level)!.spacing).values.map((around, i) =>
      smoothstep(0, depth, sign * (around - heights.values[i])),
    );
    return withWeights(level, context, outputs, { mask: 'cavity' }, weights);
  },
});
