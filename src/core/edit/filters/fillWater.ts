import { Type } from '@sinclair/typebox';
import { lerp } from '../../base/math/scalar';
import { setWater } from '../../scene/terrain/blend';
import { readHeights } from '../../model/heightfield/heights';
import { extentOf } from '../../model/heightfield/raster';
import { defineFilter } from './filter';
import { influenceOf } from './wholeTerrain';

export const fillWater = defineFilter({
  id: 'fill-water',
  title: 'Fill with water',
  description: 'Puts all ground below a level under water.',
  params: Type.Object({
    level: Type.Number({ description: 'The height of the surface.', default: 0, unit: 'm' }),
    replace: Type.Boolean({
      description: 'Also lowers water that stands higher, such as mountain lakes.',
      default: false,
    }),
  }),
  suggest(level) {
    const [low, high] = extentOf(readHeights(level));
    return { level: Math.floor(lerp(low, high, 0.25)) + 1 };
  },
  // Also stored under dry land: level chunks take a few bytes, and digging there strikes water.
  run: (level, { level: surface, replace }, context) =>
    setWater(level, influenceOf(level, context), (old) =>
      old > surface && !replace ? old : surface,
    ),
});
