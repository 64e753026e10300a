import { DoodadCell, type Doodad } from '../../model/doodads/cell';
import { editedByHand, fillOf, identityOf, wasMoved } from '../../model/doodads/identity';
import type { Level } from '../../model/level/level';
import type { Edit } from '../../records/change';
import { sameValue, type Json } from '../../records/json';
import { cellIdAt, compareDoodads } from '../../scene/doodads/doodads';
import {
  byCell,
  cellChange,
  changedCell,
  common,
  union,
  withDoodadsSwapped,
  without,
  type CellChange,
} from './doodadBags';
import { findSuccessors, type Successor } from './doodadSuccessors';
import { findFillsMadeTwice, onlyIn, type Changes } from './fills';
import type { Merge } from './merge';
import {
  groupedBy,
  mapSides,
  mapThree,
  otherSide,
  SIDES,
  winnerOf,
  type Side,
  type Three,
} from './sides';

type Successors = Readonly<Record<Side, ReadonlyMap<Doodad, Successor>>>;

/** As with an entity, each of these can be changed by one side while the other changes another. */
const FIELDS = [['kind'], ['x', 'y', 'z'], ['yaw', 'pitch', 'roll'], ['scale']] as const;

/** Where both sides erased no more than this of a kind, a needless conflict costs less than a missed one. */
const FEW = 8;

/** The `decision` of the conflicts over a fill is this and the id of its doodad group. */
export const FILL = 'fill ';

/** Keeps what either side painted, drops what either side erased, and finds what both changed. */
export function mergeDoodads(merge: Merge<Level>): void {
  const edits = mapSides((side) => merge.edits[side].filter(({ table }) => table === 'doodads'));
  if (edits.ours.length === 0 || edits.theirs.length === 0) return merge.apply(edits.theirs);

  const cells = mapSides((side) => changesByCell(edits[side]));
  merge.apply(
    edits.theirs.map(({ table, id, before, after }) => {
      const [ours, theirs] = [cells.ours.get(id), cells.theirs.get(id)!];
      if (!ours || winnerOf(merge.recordsAt({ table, id }))) return { table, id, after };
      const [added, removed] = [
        union(ours.added, theirs.added),
        union(ours.removed, theirs.removed),
      ];
      return { table, id, after: changedCell(before as DoodadCell, { added, removed }) };
    }),
  );
  const changes = mapSides((side) => ({
    added: [...cells[side].values()].flatMap(({ added }) => added),
    removed: [...cells[side].values()].flatMap(({ removed }) => removed),
  }));
  const swaps = new Swaps(merge);
  settleChanges(swaps, changes);
  merge.doc = withDoodadsSwapped(merge.doc, swaps.removed, swaps.added);
}

const changesByCell = (edits: readonly Edit[]): Map<string, CellChange> =>
  new Map(
    (edits as Edit<DoodadCell>[]).map(({ id, before, after }) => [id, cellChange(before, after)]),
  );

const listed = (doodads: readonly Doodad[] = []): Json =>
  DoodadCell.of(doodads.toSorted(compareDoodads)).toJSON();

/** Corrections to cells that hold all of both sides' additions and removals. */
class Swaps {
  readonly removed: Doodad[] = [];
  readonly added: Doodad[] = [];

  constructor(readonly merge: Merge<Level>) {}

  /** One doodad, which the cells hold as each side left it. */
  contest(doodads: Three<Doodad | undefined>, decision?: string): void {
    const { x, z } = (doodads.base ?? doodads.ours)!;
    if (doodads.theirs) this.removed.push(doodads.theirs);
    const values = mapThree(doodads, (doodad) => listed(doodad && [doodad]));
    this.merge.conflicts.push({
      table: 'doodads',
      id: cellIdAt(x, z),
      path: [],
      ...values,
      decision,
    });
  }
}

function settleChanges(swaps: Swaps, changes: Changes): void {
  const fills = findFillsMadeTwice(changes);
  const goneFromBoth = common(changes.ours.removed, changes.theirs.removed);
  const sharesMoved = (side: Side): boolean => {
    const moved = new Set(changes[side].added.filter(wasMoved).map(identityOf));
    return (
      moved.size > 0 && changes[otherSide(side)].added.some((one) => moved.has(identityOf(one)))
    );
  };
  if (fills.size === 0 && goneFromBoth.length === 0 && !SIDES.some(sharesMoved)) return;

  // Both sides must name a doodad of the base by the same object.
  const removed = mapSides((side) => [
    ...goneFromBoth,
    ...without(changes[side].removed, goneFromBoth),
  ]);
  const successors = mapSides((side) =>
    findSuccessors({
      added: changes[side].added.filter((doodad) => !fills.has(fillOf(doodad))),
      removed: removed[side],
    }),
  );
  settleEdits(swaps, goneFromBoth, successors);
  settleSharedAdditions(swaps, changes, successors);
  for (const fill of fills) contestFill(swaps, changes, successors, fill);
}

/** Settles the doodads that neither side left as they were. */
function settleEdits(swaps: Swaps, gone: readonly Doodad[], successors: Successors): void {
  const fates = mapSides((side) => gone.map((base) => successors[side].get(base)));
  // What both sides made alike is in the cells once, whichever doodad each took it to come from.
  const made = mapSides((side) => fates[side].flatMap((fate) => fate?.doodad ?? []));
  const unshared = mapSides((side) => new Set(without(made[side], made[otherSide(side)])));
  const ofKind = groupedBy(gone, ({ kind }) => kind);
  gone.forEach((base, index) => {
    const fate = mapSides((side) => fates[side][index]);
    const { ours, theirs } = mapSides((side) =>
      fate[side] && unshared[side].has(fate[side].doodad) ? fate[side] : undefined,
    );
    const only = ours ?? theirs;
    if (!only) return;
    const doodads = { base, ours: ours?.doodad, theirs: theirs?.doodad };
    if (ours && theirs) {
      const isGuess = (ours.chance ?? theirs.chance) !== undefined;
      const merged = mergeFields(doodads as Three<Doodad>, isGuess);
      if (!merged) return swaps.contest(doodads);
      swaps.removed.push(ours.doodad, theirs.doodad);
      return void swaps.added.push(merged);
    }
    // Where a wood was felled and painted anew, some new trees look like old ones by chance.
    const { length } = ofKind.get(base.kind)!;
    if (length > FEW && length * (only.chance ?? 0) >= 1) return;
    const isReplaced = sameValue({ ...base, kind: only.doodad.kind }, only.doodad);
    const side = ours ? 'ours' : 'theirs';
    swaps.contest(doodads, isReplaced ? `${side} ${base.kind} ${only.doodad.kind}` : undefined);
  });
}

/**
 * Merges one doodad field by field. A match by look may be wrong, so it is never merged with the
 * other side's edit.
 */
function mergeFields(doodads: Three<Doodad>, isGuess: boolean): Doodad | undefined {
  const merged = { ...doodads.base };
  for (const fields of FIELDS) {
    const values = mapThree(doodads, (doodad) => fields.map((field) => doodad[field]));
    const winner = winnerOf(values);
    if (!winner || (isGuess && !sameValue(values.ours, values.theirs))) return undefined;
    for (const field of fields) Object.assign(merged, { [field]: doodads[winner][field] });
  }
  const isFilled = fillOf(doodads.ours) && fillOf(doodads.theirs);
  return isFilled ? merged : editedByHand(doodads.base, merged);
}

/** Both sides may have gained one doodad, by a cherry-pick or the same fill, and then moved it. */
function settleSharedAdditions(swaps: Swaps, changes: Changes, successors: Successors): void {
  const added = mapSides((side) => {
    const edited = new Set([...successors[side].values()].map(({ doodad }) => doodad));
    const fresh = changes[side].added.filter((doodad) => !edited.has(doodad) && !fillOf(doodad));
    return groupedBy(without(fresh, changes[otherSide(side)].added), identityOf);
  });
  for (const [identity, [ours]] of added.ours) {
    const theirs = added.theirs.get(identity)?.[0];
    if (ours.kind === theirs?.kind && (wasMoved(ours) || wasMoved(theirs)))
      swaps.contest({ base: undefined, ours, theirs });
  }
}

/** The cells hold our fill. There is a conflict for each cell in which theirs differs. */
function contestFill(swaps: Swaps, changes: Changes, successors: Successors, fill: string): void {
  const only = mapSides((side) => {
    const other = otherSide(side);
    // One that was edited by hand has left the fill, whichever fill is chosen.
    const left = without(successors[other].keys(), changes[side].removed);
    return without(onlyIn(changes[side], changes[other], fill), left);
  });
  for (const doodad of common(only.theirs, changes.theirs.added)) swaps.removed.push(doodad);
  for (const doodad of without(only.ours, changes.ours.added)) swaps.added.push(doodad);
  const cells = mapSides((side) => byCell(only[side]));
  for (const id of new Set([...cells.ours.keys(), ...cells.theirs.keys()])) {
    const values = mapSides((side) => listed(cells[side].get(id)));
    swaps.merge.conflicts.push({
      table: 'doodads',
      id,
      path: [],
      ...values,
      decision: FILL + fill,
    });
  }
}
