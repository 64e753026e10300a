import { Type } from '@sinclair/typebox';
import { lerp } from '../../base/math/scalar';
import { blendHeights } from '../../scene/terrain/blend';
import { gridOf, grown } from '../../model/heightfield/grid';
import { readHeights } from '../../model/heightfield/heights';
import { blurred } from '../../model/heightfield/raster';
import { defineBrush } from './terrainBrush';

/** The width of the blur, as a share of the radius. */
const BLUR = 0.25;

export const smooth = defineBrush({
  id: 'smooth',
  title: 'Smooth',
  icon: 'M1 5l2.5-2.5L6 6l3-4 2.5 3.5L15 3M1 12c3-3 5-2 7-1s4 2 7-1',
  description: 'Softens bumps and edges. Shift does this with any brush.',
  labels: ['Smooth terrain'],
  motion: 'trail',
  params: Type.Object({}),
  apply(level, dab, { brush }) {
    const grid = gridOf(level)!;
    const { column, row, width } = dab.region;
    const radius = Math.max(1, (brush.radius * BLUR) / grid.spacing);
    const outer = grown(grid, dab.region, Math.ceil(radius) + 2);
    const { values } = blurred({ ...outer, values: readHeights(level, outer) }, radius);
    const first = (row - outer.row) * outer.width + column - outer.column;
    return blendHeights(level, dab, (height, i) =>
      lerp(height, values[first + Math.floor(i / width) * outer.width + (i % width)], brush.power),
    );
  },
});
