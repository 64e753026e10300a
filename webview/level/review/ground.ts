import { forChangedSamples } from '../../../src/core/review/diff';
import type { Level } from '../../../src/core/model/level';
import type { Vec3 } from '../../../src/core/base';
import { isChunk } from '../../../src/core/review/merge';
import { gridOf, xOf, zOf } from '../../../src/core/model/heightfield';
import { groundHeight } from '../../../src/core/scene/terrain';
import type { Highlight } from '../../review/stage';

/** Even the least change must be seen beside the greatest. */
const FAINTEST = 0.25;

/** A number per sample, up to 1 where the ground, water or paint rose most, and down to -1. */
export function heatMapOf({
  comparison,
  entries,
  shown,
  isConflict,
}: Highlight<Level>): Float32Array | undefined {
  const grid = gridOf(comparison[shown]);
  // The heights come last, as they matter most where several things changed.
  const areas = entries
    .filter(isChunk)
    .sort((a, b) => Number(a.table === 'heights') - Number(b.table === 'heights'));
  if (!grid || areas.length === 0) return undefined;
  const heat = new Float32Array(grid.width * grid.depth);
  for (const area of areas) {
    const { raised, lowered } = area.facts as { raised: number; lowered: number };
    const greatest = Math.max(raised, lowered) / grid.heightStep;
    for (const edit of area.edits()) {
      forChangedSamples(grid, edit, (column, row, before, after) => {
        const share = area.table === 'heights' ? Math.abs(after - before) / greatest : FAINTEST;
        // Our side of a conflict is all blue, whichever is higher.
        const sign = isConflict ? -1 : Math.sign(after - before);
        heat[row * grid.width + column] = sign * (FAINTEST + (1 - FAINTEST) * share);
      });
    }
  }
  return heat;
}

/** About this many lines cross the net each way, however large it is. */
const NET_LINES = 28;

/** The ends of the lines of a net over the `before` version's ground, wherever that differs. */
export function groundNet({ comparison, entries }: Highlight<Level>): Vec3[] {
  const level = comparison.before;
  const grid = gridOf(level);
  const ends: Vec3[] = [];
  for (const area of grid ? entries.filter(({ table }) => table === 'heights') : []) {
    const stride = Math.ceil((2 * (area.facts!.radius as number)) / grid!.spacing / NET_LINES);
    const point = (column: number, row: number): Vec3 => {
      const [x, z] = [xOf(grid!, column), zOf(grid!, row)];
      return [x, groundHeight(level, x, z), z];
    };
    for (const edit of area.edits()) {
      forChangedSamples(grid!, edit, (column, row) => {
        if (row % stride === 0) ends.push(point(column, row), point(column + 1, row));
        if (column % stride === 0) ends.push(point(column, row), point(column, row + 1));
      });
    }
  }
  return ends;
}
