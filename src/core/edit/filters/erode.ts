import { Type } from '@sinclair/typebox';
import { erodedByRain } from '../terrain/erosion/hydraulic';
import { gridOf } from '../../model/heightfield/grid';
import { defineFilter } from './filter';
import { heightRaster, Seed, withHeights } from './wholeTerrain';

export const erode = defineFilter({
  id: 'erode',
  title: 'Erode',
  description: 'Lets rain carve valleys and gullies, and carry the soil downhill.',
  params: Type.Object({
    amount: Type.Number({
      description: 'How much rain falls.',
      minimum: 0.1,
      maximum: 5,
      default: 1,
      widget: 'slider',
      step: 0.1,
    }),
    valleyWidth: Type.Number({
      description: 'The width of the largest valleys.',
      exclusiveMinimum: 0,
      default: 16,
      unit: 'm',
      step: 1,
    }),
    sediment: Type.Number({
      description: 'How readily the soil settles where the water slows.',
      minimum: 0,
      maximum: 1,
      default: 0.5,
      widget: 'slider',
    }),
    seed: Seed(),
  }),
  suggest: (level) => ({ valleyWidth: 16 * gridOf(level)!.spacing }),
  run(level, params, context) {
    const { spacing } = gridOf(level)!;
    const erosion = { ...params, valleyWidth: params.valleyWidth / spacing };
    const heights = erodedByRain(
      heightRaster(level),
      spacing,
      erosion,
      context.progress,
      context.secondThread,
    );
    return withHeights(level, context, heights);
  },
});
