import type { Doc, RecordRef } from '../../records/change';
import type { Conflict } from '../../records/conflicts';
import { findRenames, findTwins } from './findRenames';
import { keyOf, recordAt, refOf } from './links';
import { Merge, type Renamed } from './merge';
import { withRenames } from './rename';
import { mapSides, mapThree, otherSide, SIDES, VERSIONS, type Side } from './sides';

/**
 * Starts a merge again with each renamed record under one id in all three versions, so that the
 * other side's edits and references follow it. Two different renames conflict, and ours is used.
 */
export function alignIds<D extends Doc>(start: Merge<D>): Merge<D> {
  const { kind, versions } = start;
  const found = mapSides((side) => findRenames(kind, start.edits[side]));
  const renames = mapThree(versions, () => new Map<string, string>());
  const conflicts: Conflict[] = [];
  const renamed = mapSides((): Renamed[] => []);
  for (const key of new Set([...found.ours.keys(), ...found.theirs.keys()])) {
    const { table, id: base } = refOf(key);
    const ids = { base, ...mapSides((side) => found[side].get(key) ?? base) };
    // An id that the other side gave to something else is left to conflict as one added twice.
    const isTaken = SIDES.some(
      (side) =>
        ids[side] !== base &&
        ids[side] !== ids[otherSide(side)] &&
        recordAt(versions[otherSide(side)], { table, id: ids[side] }) !== undefined,
    );
    if (isTaken) continue;
    const id = ids.ours === base ? ids.theirs : ids.ours;
    for (const version of VERSIONS)
      if (ids[version] !== id) renames[version].set(keyOf({ table, id: ids[version] }), id);
    for (const side of SIDES)
      if (ids[side] !== base) renamed[side].push({ table, id, oldId: base });
    if (ids.theirs !== base && ids.theirs !== id)
      conflicts.push({ table, id, ...ids, renamed: true });
  }
  const isRenamed = (side: Side, ref: RecordRef): boolean =>
    [...found[side].values()].includes(ref.id);
  for (const twins of findTwins(start.edits)) {
    const later = twins.ours.id < twins.theirs.id ? 'theirs' : 'ours';
    const { id } = twins[otherSide(later)];
    const isFree = (side: Side): boolean =>
      !isRenamed(side, twins[side]) && !recordAt(versions[otherSide(side)], twins[side]);
    if (SIDES.every(isFree)) renames[later].set(keyOf(twins[later]), id);
  }
  if (VERSIONS.every((version) => renames[version].size === 0)) return start;

  const aligned = mapThree(versions, (doc, version) => withRenames(kind, doc, renames[version]));
  return Object.assign(new Merge(kind, aligned), { conflicts, renames, renamed });
}
