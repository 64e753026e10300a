import type { Doodad } from '../../model/doodads/cell';
import { fillOf } from '../../model/doodads/identity';
import { byCell, common, without, type CellChange } from './doodadBags';
import { mapSides, SIDES, type Side } from './sides';

export type Changes = Readonly<Record<Side, CellChange>>;

const ofFill = (doodads: readonly Doodad[], fill: string): Doodad[] =>
  doodads.filter((doodad) => fillOf(doodad) === fill);

/** The doodad groups with which both sides filled the same ground, each in its own way. */
export function findFillsMadeTwice(changes: Changes): Set<string> {
  const fills = mapSides((side) => new Set(changes[side].added.map(fillOf)));
  return new Set(
    [...fills.ours].filter((fill) => {
      if (!fill || !fills.theirs.has(fill)) return false;
      const added = mapSides((side) => ofFill(changes[side].added, fill));
      const removed = mapSides((side) => ofFill(changes[side].removed, fill));
      const shared = common(added.ours, added.theirs).length;
      if (SIDES.every((side) => added[side].length === shared)) return false;
      const replacedByBoth = common(removed.ours, removed.theirs).length;
      return (
        2 * replacedByBoth > Math.min(removed.ours.length, removed.theirs.length) ||
        overlap(added.ours, added.theirs)
      );
    }),
  );
}

/** Fills that masks keep apart may still meet in a cell. */
function overlap(a: readonly Doodad[], b: readonly Doodad[]): boolean {
  const reaches = (from: readonly Doodad[], to: readonly Doodad[], axis: 'x' | 'z'): boolean =>
    from.reduce((most, doodad) => Math.max(most, doodad[axis]), -Infinity) >=
    to.reduce((least, doodad) => Math.min(least, doodad[axis]), Infinity);
  const cells = byCell(a);
  return (
    (['x', 'z'] as const).every((axis) => reaches(a, b, axis) && reaches(b, a, axis)) &&
    [...byCell(b).keys()].some((id) => cells.has(id))
  );
}

/** The doodads of a fill that only this side has: its new ones, and those that only the other removed. */
export const onlyIn = (own: CellChange, other: CellChange, fill: string): Doodad[] => [
  ...without(ofFill(own.added, fill), other.added),
  ...without(ofFill(other.removed, fill), own.removed),
];
