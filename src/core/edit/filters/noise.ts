import { Type } from '@sinclair/typebox';
import { gridOf, xOf, zOf } from '../../model/heightfield/grid';
import { fractalNoise } from '../terrain/noise';
import { defineFilter } from './filter';
import { heightRaster, Seed, withHeights } from './wholeTerrain';

export const noise = defineFilter({
  id: 'noise',
  title: 'Noise',
  description: 'Adds hills and hollows of many sizes.',
  params: Type.Object({
    height: Type.Number({
      description: 'The most that the ground moves, up or down.',
      minimum: 0,
      maximum: 10_000,
      default: 16,
      unit: 'm',
    }),
    size: Type.Number({
      description: 'The width of the largest hills.',
      minimum: 0.1,
      default: 64,
      unit: 'm',
      step: 1,
    }),
    octaves: Type.Integer({
      description: 'How many sizes of detail there are, each half the last.',
      minimum: 1,
      maximum: 10,
      default: 5,
      widget: 'slider',
      step: 1,
    }),
    roughness: Type.Number({
      description: 'The height of each size of detail, as a share of the last.',
      minimum: 0,
      maximum: 1,
      default: 0.42,
      widget: 'slider',
    }),
    ridged: Type.Boolean({ description: 'Sharp crests instead of round hills.', default: false }),
    seed: Seed(),
  }),
  run(level, { height, size, seed, ...options }, context) {
    const grid = gridOf(level)!;
    const pattern = fractalNoise(seed, options);
    const { values } = heightRaster(level);
    for (let row = 0, at = 0; row < grid.depth; row++) {
      for (let column = 0; column < grid.width; column++)
        values[at++] += height * pattern(xOf(grid, column) / size, zOf(grid, row) / size);
      context.progress(row / grid.depth);
    }
    return withHeights(level, context, values);
  },
});
