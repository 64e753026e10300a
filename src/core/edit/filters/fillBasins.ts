import { Type } from '@sinclair/typebox';
import { Choice } from '../../records/schema';
import { connectedArea, spillLevels } from '../terrain/basins';
import { HEIGHTS, readSamples } from '../../model/heightfield/channel';
import { withPools, type Pool } from '../terrain/flood';
import { gridOf } from '../../model/heightfield/grid';
import { readHeights, readPaintedWater } from '../../model/heightfield/heights';
import { defineFilter } from './filter';
import { influenceOf, withHeights } from './wholeTerrain';

export const fillBasins = defineFilter({
  id: 'fill-basins',
  title: 'Fill basins',
  description: 'Fills each hollow to its brim, with earth or as a lake.',
  params: Type.Object({
    with: Choice(['earth', 'water'], { description: 'What fills them.', default: 'earth' }),
    minDepth: Type.Number({
      description: 'Shallower hollows are left as they are.',
      minimum: 0,
      default: 0,
      unit: 'm',
    }),
  }),
  run(level, params, context) {
    const grid = gridOf(level)!;
    const values = readSamples(level, HEIGHTS);
    const spills = spillLevels({ ...grid, values });
    context.progress(0.5);

    const seen = new Uint8Array(values.length);
    const isSunken = (at: number): boolean => spills[at] > values[at];
    const pools: Pool[] = [];
    for (let at = 0; at < values.length; at++) {
      // Starting only from a deep enough sample leaves out the basins that have none.
      if (seen[at] || !isSunken(at)) continue;
      if ((spills[at] - values[at]) * grid.heightStep < params.minDepth) continue;
      const surface = grid.heightOffset + spills[at] * grid.heightStep;
      pools.push({ samples: connectedArea(grid, at, isSunken, seen), surface });
    }

    if (params.with === 'water') {
      // A hollow in the bed of the sea must not pull the sea down.
      const water = readPaintedWater(level);
      const dry = pools.filter(({ samples: [first], surface }) => !(water[first] > surface));
      return withPools(level, influenceOf(level, context), dry);
    }
    const heights = readHeights(level);
    for (const { samples, surface } of pools) for (const at of samples) heights[at] = surface;
    return withHeights(level, context, heights);
  },
});
