import { Type } from '@sinclair/typebox';
import { gridOf } from '../../model/heightfield/grid';
import { blurred } from '../../model/heightfield/raster';
import { defineFilter } from './filter';
import { heightRaster, withHeights } from './wholeTerrain';

export const smooth = defineFilter({
  id: 'smooth',
  title: 'Smooth',
  description: 'Softens bumps, edges and the steps of an 8-bit heightmap.',
  params: Type.Object({
    radius: Type.Number({
      description: 'How far each height is averaged.',
      exclusiveMinimum: 0,
      default: 3,
      unit: 'm',
    }),
  }),
  suggest: (level) => ({ radius: 3 * gridOf(level)!.spacing }),
  run: (level, { radius }, context) =>
    withHeights(
      level,
      context,
      blurred(heightRaster(level), radius / gridOf(level)!.spacing).values,
    ),
});
