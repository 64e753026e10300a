import { DoodadCell, STRIDE, type Doodad } from '../../model/doodads/cell';
import type { Level } from '../../model/level/level';
import { cellIdAt, compareDoodads } from '../../scene/doodads/doodads';
import { groupedBy } from './sides';

// A doodad has no id, so a cell is a bag in which only the number of equal doodads counts.

/** What is left of `doodads` when each of `taken` takes away one that equals it. */
export function without(doodads: Iterable<Doodad>, taken: Iterable<Doodad>): Doodad[] {
  const queue = [...taken].sort(compareDoodads);
  let next = 0;
  return [...doodads].sort(compareDoodads).filter((doodad) => {
    while (next < queue.length && compareDoodads(queue[next], doodad) < 0) next++;
    const isTaken = next < queue.length && compareDoodads(queue[next], doodad) === 0;
    if (isTaken) next++;
    return !isTaken;
  });
}

/** What is in either, counting once what is in both. */
export const union = (a: readonly Doodad[], b: readonly Doodad[]): Doodad[] => [
  ...a,
  ...without(b, a),
];

export interface CellChange {
  readonly added: readonly Doodad[];
  readonly removed: readonly Doodad[];
}

function isSameAt(a: DoodadCell, i: number, b: DoodadCell, j: number): boolean {
  for (let at = 0; at < STRIDE; at++)
    if (a.numbers[i * STRIDE + at] !== b.numbers[j * STRIDE + at]) return false;
  return a.kinds[i] === b.kinds[j] && a.sources[i] === b.sources[j];
}

export function cellChange(before = DoodadCell.EMPTY, after = DoodadCell.EMPTY): CellChange {
  // Cells are mostly sorted and mostly alike, so walking both at once leaves few to compare as bags.
  const [old, current]: Doodad[][] = [[], []];
  let [i, j] = [0, 0];
  while (i < before.size && j < after.size) {
    if (isSameAt(before, i, after, j)) [i, j] = [i + 1, j + 1];
    else if (compareDoodads(before.at(i), after.at(j)) < 0) old.push(before.at(i++));
    else current.push(after.at(j++));
  }
  while (i < before.size) old.push(before.at(i++));
  while (j < after.size) current.push(after.at(j++));
  return { added: without(current, old), removed: without(old, current) };
}

export const changedCell = (
  cell: DoodadCell | undefined,
  { added, removed }: CellChange,
): DoodadCell => DoodadCell.of([...without(cell ?? [], removed), ...added].sort(compareDoodads));

export const common = (a: readonly Doodad[], b: readonly Doodad[]): Doodad[] =>
  without(a, without(a, b));

export const byCell = (doodads: Iterable<Doodad>): Map<string, Doodad[]> =>
  groupedBy(doodads, ({ x, z }) => cellIdAt(x, z));

export function withDoodadsSwapped(
  level: Level,
  removed: Iterable<Doodad>,
  added: Iterable<Doodad>,
): Level {
  const [going, coming] = [byCell(removed), byCell(added)];
  const cells = new Map<string, DoodadCell>();
  let strays: Doodad[] = [];
  for (const id of new Set([...going.keys(), ...coming.keys()])) {
    const change = { added: coming.get(id) ?? [], removed: going.get(id) ?? [] };
    strays = strays.concat(without(change.removed, level.doodads.get(id) ?? []));
    cells.set(id, changedCell(level.doodads.get(id), change));
  }
  // One that was moved in the text may have been left in the cell that it came from.
  for (const [id, stored] of strays.length > 0 ? level.doodads : []) {
    const cell = cells.get(id) ?? stored;
    const found = common(strays, [...cell]).filter(({ x, z }) => cellIdAt(x, z) !== id);
    if (found.length > 0) cells.set(id, changedCell(cell, { added: [], removed: found }));
    strays = without(strays, found);
  }
  return { ...level, doodads: level.doodads.with(cells) };
}
