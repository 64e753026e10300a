import { CELL_SIZE, DoodadCell, type Doodad } from '../../model/doodads/cell';
import { cellIdAt } from '../../scene/doodads/doodads';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import { cellChange, changedCell, union, without } from './doodadBags';
import type { Merge } from './merge';
import { winnerOf, type Side } from './sides';

/** More than this were taken from one cell by a brush, after which look-alikes are mere chance. */
const MAX_PICKED_BY_HAND = 8;

/** Keeps what either side painted, and drops what either side erased. */
export function mergeDoodads(merge: Merge<Level>): void {
  const goneFromBoth: { id: string; doodad: Doodad }[] = [];
  const edits = merge.edits.theirs
    .filter(({ table }) => table === 'doodads')
    .map(({ table, id }) => {
      const cells = merge.recordsAt<DoodadCell>({ table, id });
      if (sameValue(cells.base, cells.ours)) return { table, id, after: cells.theirs };
      const [ours, theirs] = [cells.ours, cells.theirs].map((cell) => cellChange(cells.base, cell));
      const shared = without(ours.removed, without(ours.removed, theirs.removed));
      if (shared.length <= MAX_PICKED_BY_HAND)
        goneFromBoth.push(...shared.map((doodad) => ({ id, doodad })));
      if (winnerOf(cells)) return { table, id, after: cells.ours };
      const added = union(ours.added, theirs.added);
      const after = changedCell(cells.base, {
        added,
        removed: union(ours.removed, theirs.removed),
      });
      return { table, id, after };
    });
  merge.apply(edits);
  if (goneFromBoth.length === 0) return;

  const added = { ours: addedBy(merge, 'ours'), theirs: addedBy(merge, 'theirs') };
  for (const { id, doodad } of goneFromBoth) {
    const [ours, theirs] = [added.ours, added.theirs].map((all) => takeSuccessor(all, doodad));
    if (!sameValue(ours, theirs)) contest(merge, id, doodad, ours, theirs);
  }
}

const addedBy = (merge: Merge<Level>, side: Side): Set<Doodad> =>
  new Set(
    merge.edits[side]
      .filter(({ table }) => table === 'doodads')
      .flatMap(({ before, after }) => cellChange(before as DoodadCell, after as DoodadCell).added),
  );

/** What became of a doodad: the only new one on its spot or, failing that, the only twin nearby. */
function takeSuccessor(added: Set<Doodad>, old: Doodad): Doodad | undefined {
  const kin = [...added].filter(({ kind, source }) => kind === old.kind && source === old.source);
  const onItsSpot = kin.filter(({ x, z }) => x === old.x && z === old.z);
  const twins = kin.filter(
    ({ x, z, yaw, scale }) =>
      yaw === old.yaw && scale === old.scale && Math.hypot(x - old.x, z - old.z) < 2 * CELL_SIZE,
  );
  const [successor] = [onItsSpot, twins].find(({ length }) => length === 1) ?? [];
  added.delete(successor);
  return successor;
}

function contest(
  merge: Merge<Level>,
  id: string,
  base: Doodad,
  ours?: Doodad,
  theirs?: Doodad,
): void {
  if (theirs) merge.doc = withDoodadsSwapped(merge.doc, [theirs], []);
  const listed = (doodad?: Doodad): unknown => DoodadCell.of(doodad ? [doodad] : []).toJSON();
  merge.conflicts.push({
    table: 'doodads',
    id,
    path: [],
    base: listed(base),
    ours: listed(ours),
    theirs: listed(theirs),
  });
}

export function withDoodadsSwapped(
  level: Level,
  removed: Iterable<Doodad>,
  added: Iterable<Doodad>,
): Level {
  let { doodads } = level;
  const change = (doodad: Doodad, way: 'added' | 'removed'): void => {
    const id = cellIdAt(doodad.x, doodad.z);
    doodads = doodads.set(
      id,
      changedCell(doodads.get(id), { added: [], removed: [], [way]: [doodad] }),
    );
  };
  for (const doodad of removed) change(doodad, 'removed');
  for (const doodad of added) change(doodad, 'added');
  return { ...level, doodads };
}
