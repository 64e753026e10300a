import { DoodadCell, type Doodad } from '../../model/doodads/cell';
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

export function cellChange(before = DoodadCell.EMPTY, after = DoodadCell.EMPTY): CellChange {
  const [old, current] = [[...before], [...after]];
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
  const cells = [...new Set([...going.keys(), ...coming.keys()])].map((id) => {
    const change = { added: coming.get(id) ?? [], removed: going.get(id) ?? [] };
    return [id, changedCell(level.doodads.get(id), change)] as const;
  });
  return { ...level, doodads: level.doodads.with(cells) };
}
