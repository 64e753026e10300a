import type { Doodad, DoodadCell } from '../../model/doodads/cell';
import { round4 } from '../../base/math/scalar';
import { cellChange, changedCell, type CellChange } from '../merge/doodadBags';
import { baseName } from '../../base/paths';
import type { Edit } from '../../records/change';
import { sameValue } from '../../records/json';
import { compareText } from '../../base/text';
import { count } from '../../base/words';
import { clustersOf } from './clusters';
import type { DiffEntry, Verb } from './entry';
import { amountText, listText, placeText, pluralOf } from './phrases';

type ChangedCell = Edit<DoodadCell> & CellChange;

const KINDS_NAMED = 3;

/** One entry for what was added in an area and one for what was removed, or one for a move. */
export function doodadEntries(edits: readonly Edit[]): DiffEntry[] {
  const cells = (edits as readonly Edit<DoodadCell>[])
    .map((edit) => ({ ...edit, ...cellChange(edit.before, edit.after) }))
    .filter(({ added, removed }) => added.length + removed.length > 0);
  return clustersOf(cells).flatMap((area) => {
    const [added, removed] = [
      area.flatMap((cell) => cell.added),
      area.flatMap((cell) => cell.removed),
    ];
    if (sameValue(tally(added), tally(removed)))
      return entryFor('changed', area, added, moveOf(removed, added));
    return [
      ...entryFor(
        'added',
        area.map((cell) => ({ ...cell, removed: [] })),
        added,
      ),
      ...entryFor(
        'removed',
        area.map((cell) => ({ ...cell, added: [] })),
        removed,
      ),
    ];
  });
}

/** How many there are of each kind, the commonest first. */
function tally(doodads: readonly Doodad[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { kind } of doodads) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

function centreOf(doodads: readonly Doodad[]): [x: number, z: number] {
  const mean = (axis: 'x' | 'z'): number =>
    round4(doodads.reduce((sum, doodad) => sum + doodad[axis], 0) / doodads.length);
  return [mean('x'), mean('z')];
}

function moveOf(before: readonly Doodad[], after: readonly Doodad[]): string {
  const [from, to] = [centreOf(before), centreOf(after)];
  const distance = Math.hypot(to[0] - from[0], to[1] - from[1]);
  return after.length === 1 && distance > 0 ? `moved ${amountText(distance)} m` : 'changed';
}

function entryFor(
  verb: Verb,
  area: readonly ChangedCell[],
  doodads: readonly Doodad[],
  deed: string = verb,
): DiffEntry[] {
  if (doodads.length === 0) return [];
  const cells = area.filter(({ added, removed }) => added.length + removed.length > 0);
  const kinds = tally(doodads);
  const named = kinds.slice(0, kinds.length > KINDS_NAMED + 1 ? KINDS_NAMED : undefined);
  const others = kinds.slice(named.length).reduce((sum, [, amount]) => sum + amount, 0);
  const nouns = named.map(([kind, amount]) =>
    count(amount, baseName(kind), pluralOf(baseName(kind))),
  );
  const centre = centreOf(doodads);
  const reach = doodads.reduce(
    (far, { x, z }) => Math.max(far, Math.hypot(x - centre[0], z - centre[1])),
    0,
  );
  const subject = listText(others > 0 ? [...nouns, count(others, 'other doodad')] : nouns);
  return [
    {
      verb,
      table: 'doodads',
      ids: cells.map(({ id }) => id),
      text: `${subject} ${deed} around ${placeText(...centre)}`,
      facts: {
        count: doodads.length,
        byKind: Object.fromEntries(kinds),
        centre,
        radius: round4(reach),
      },
      edits: () =>
        cells.map(({ table, id, before, after, added, removed }) => {
          const undone = changedCell(after, { added: removed, removed: added });
          return { table, id, before: before || undone.size > 0 ? undone : undefined, after };
        }),
    },
  ];
}
