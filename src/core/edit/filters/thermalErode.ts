import { Type } from '@sinclair/typebox';
import { RADIANS } from '../../base/math/scalar';
import { erodedBySliding } from '../terrain/erosion/thermal';
import { gridOf } from '../../model/heightfield/grid';
import { defineFilter } from './filter';
import { heightRaster, withHeights } from './wholeTerrain';

export const thermalErode = defineFilter({
  id: 'thermal-erode',
  title: 'Thermal erosion',
  description: 'Lets steep ground crumble into slopes of scree.',
  params: Type.Object({
    angle: Type.Number({
      description: 'The steepest slope that holds.',
      minimum: 0,
      maximum: 85,
      default: 33,
      unit: '°',
      widget: 'slider',
      step: 1,
    }),
    passes: Type.Integer({
      description: 'How long it crumbles.',
      minimum: 1,
      maximum: 1000,
      default: 40,
    }),
  }),
  run(level, { angle, passes }, context) {
    const steepest = Math.tan(angle * RADIANS) * gridOf(level)!.spacing;
    const heights = erodedBySliding(heightRaster(level), steepest, passes, context.progress);
    return withHeights(level, context, heights);
  },
});
