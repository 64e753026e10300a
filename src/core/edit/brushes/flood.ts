import { Type } from '@sinclair/typebox';
import { InputError } from '../../base/errors';
import { Choice } from '../../records/schema';
import { basinAt, drainedAt, poolBelow, withPools } from '../terrain/flood';
import { gridOf } from '../../model/heightfield/grid';
import { nearestSample } from '../../model/heightfield/samples';
import { defineBrush } from './terrainBrush';

export const flood = defineBrush({
  id: 'flood',
  title: 'Flood',
  icon: 'M1 3c2 0 2 10.5 7 10.5S13 3 15 3M3.2 6.5h9.6M5 10h6',
  description: 'Click a basin to fill it with water. Ctrl+click drains a lake.',
  labels: ['Flood a basin', 'Drain water'],
  motion: 'area',
  params: Type.Object({
    upTo: Choice(['brim', 'click'], {
      description: 'Fill until the basin would spill over, or to the height that is clicked.',
      default: 'brim',
    }),
  }),
  apply(level, dab, { inverted, start: [x, height, z], params: { upTo } }) {
    const grid = gridOf(level)!;
    const [column, row] = nearestSample(grid, x, z);
    const start = row * grid.width + column;
    const pool = inverted
      ? drainedAt(level, start)
      : upTo === 'brim'
        ? basinAt(level, start)
        : poolBelow(level, start, height);
    if (pool.samples.length > 0) return withPools(level, dab, [pool]);
    throw new InputError(
      inverted
        ? 'There is no painted water here to drain.'
        : 'Water would not stay here. Click in a hollow, or dig one first.',
    );
  },
});
