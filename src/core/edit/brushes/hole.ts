import { Type } from '@sinclair/typebox';
import { lengthOf } from '../../base/math/plane';
import { HOLES, readSamples, withAllChunks, writeSamples } from '../../model/heightfield/channel';
import { gridOf, grown, xOf, zOf } from '../../model/heightfield/grid';
import { constraintWeights } from '../../scene/terrain/constraint';
import { defineBrush } from './terrainBrush';

export const hole = defineBrush({
  id: 'hole',
  title: 'Hole',
  icon: 'M1 13.5h3.5V10a3.5 3.5 0 0 1 7 0v3.5H15M1 8.5 5 3l3-1 4 2 3 4.5',
  description: 'Opens the ground, for a cellar or a cave mouth. Ctrl closes it again.',
  labels: ['Open ground', 'Close ground'],
  motion: 'trail',
  usual: { radius: 1.5, hardness: 1 },
  params: Type.Object({}),
  apply(level, dab, { before, brush, constraint, inverted }) {
    const grid = gridOf(level)!;
    const region = grown(grid, dab.region, 1);
    const allowed = constraintWeights(before, constraint, region);
    // A cell is open or not, by whether the brush covers its middle.
    const cells = readSamples(level, HOLES, region).map((old, at) => {
      const [column, row] = [
        region.column + (at % region.width),
        region.row + Math.floor(at / region.width),
      ];
      const distance = lengthOf(xOf(grid, column + 0.5) - dab.x, zOf(grid, row + 0.5) - dab.z);
      const isCell = column < grid.width - 1 && row < grid.depth - 1;
      return isCell && distance <= brush.radius && allowed[at] >= 0.5 ? Number(!inverted) : old;
    });
    const opened = writeSamples(level, HOLES, cells, region);
    const isFirst = level.terrainHoles.size === 0 && opened.terrainHoles.size > 0;
    return isFirst ? withAllChunks(opened, HOLES) : opened;
  },
});
