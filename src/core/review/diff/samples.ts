import { CHUNK_OWNERS, FULL_WEIGHT, parseChunkId } from '../../model/heightfield/channel';
import type { Level } from '../../model/level/level';
import { round4 } from '../../base/math/scalar';
import type { Edit, RecordRef } from '../../records/change';
import { Chunk } from '../../model/terrain/chunk';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import { chunkRegion, intersect, xOf, zOf, type Grid } from '../../model/heightfield/grid';
import { nameOfRecord } from './names';
import { amountText } from './phrases';

/** How some chunks of one channel changed. Amounts are in metres, or as a share of a full weight. */
export type SampleFacts = {
  /** In square metres: all that changed, and the parts of it that gained and lost water or paint. */
  readonly area: number;
  readonly gained: number;
  readonly lost: number;
  readonly raised: number;
  readonly lowered: number;
  readonly centre: readonly [x: number, z: number];
  /** Of a circle around the centre that holds it all. */
  readonly radius: number;
};

/** Calls `visit` for each sample on the terrain that an edit of a chunk changes. */
export function forChangedSamples(
  grid: Grid,
  edit: Edit,
  visit: (column: number, row: number, before: number, after: number) => void,
): void {
  const [before, after] = [edit.before, edit.after].map((chunk) =>
    ((chunk as Chunk) ?? Chunk.ZERO).peek(),
  );
  const region = intersect(grid, chunkRegion(parseChunkId(edit.id)));
  for (let row = region.row; row < region.row + region.depth; row++) {
    for (let column = region.column; column < region.column + region.width; column++) {
      const at = (row % CHUNK_SIDE) * CHUNK_SIDE + (column % CHUNK_SIDE);
      if (before[at] !== after[at]) visit(column, row, before[at], after[at]);
    }
  }
}

export function measureSamples(grid: Grid, edits: readonly Edit[]): SampleFacts {
  const { table } = edits[0];
  let [samples, gained, lost, raised, lowered] = [0, 0, 0, 0, 0];
  let [left, right, top, bottom] = [grid.width, 0, grid.depth, 0];
  for (const edit of edits) {
    forChangedSamples(grid, edit, (column, row, before, after) => {
      // A water sample of 0 is dry, and says nothing of a height.
      const wetsOrDries = table === 'water' && (before === 0 || after === 0);
      samples++;
      if (table === 'water' ? before === 0 : after > before) gained++;
      if (table === 'water' ? after === 0 : after < before) lost++;
      if (!wetsOrDries && table !== 'terrainHoles')
        [raised, lowered] = [Math.max(raised, after - before), Math.max(lowered, before - after)];
      [left, right] = [Math.min(left, column), Math.max(right, column)];
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    });
  }
  const unit = CHUNK_OWNERS[table] ? 1 / FULL_WEIGHT : grid.heightStep;
  const areaOf = (amount: number): number => round4(amount * grid.spacing ** 2);
  return {
    area: areaOf(samples),
    gained: areaOf(gained),
    lost: areaOf(lost),
    raised: round4(raised * unit),
    lowered: round4(lowered * unit),
    centre: [xOf(grid, (left + right) / 2), zOf(grid, (top + bottom) / 2)],
    radius: round4((Math.hypot(right - left + 1, bottom - top + 1) * grid.spacing) / 2),
  };
}

/** "ground", "water" or "layer Grass". */
export function subjectOfChunk(level: Level, { table, id }: RecordRef): string {
  const owners = CHUNK_OWNERS[table];
  if (owners) return nameOfRecord(level, { table: owners, id: parseChunkId(id).owner });
  return table === 'water' ? table : 'ground';
}

/** "raised by up to 4 m over 900 m²". */
export function describeSamples(
  table: string,
  { area, gained, lost, raised, lowered }: SampleFacts,
): string {
  const over = (verb: string, amount: number): string[] =>
    amount > 0 ? [`${verb} over ${amountText(amount)} m²`] : [];
  if (CHUNK_OWNERS[table])
    return [...over('painted', gained), ...over('erased', lost)].join(' and ');
  if (table === 'terrainHoles')
    return [...over('opened', gained), ...over('closed', lost)].join(' and ');
  const shifts = Object.entries({ raised, lowered })
    .filter(([, amount]) => amount > 0)
    .map(([verb, amount]) => `${verb} by up to ${amountText(amount)} m`)
    .join(' and ');
  if (table === 'heights') return over(shifts, area).join('');
  return [
    ...over('added', gained),
    ...over('removed', lost),
    ...over(shifts, round4(area - gained - lost)),
  ].join(', ');
}
