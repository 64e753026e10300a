import type { RecordRef } from '../../records/change';
import type { Conflict, Patch } from '../../records/conflicts';
import { sameValue, valueAt, type Path } from '../../records/json';
import { keyOf, recordAt } from './links';
import type { Merge } from './merge';
import { applyPatches } from './patches';
import type { Side } from './sides';

/** A record or, with a path, a field of it. */
export interface Place extends RecordRef {
  readonly path?: Path;
}

/** A place, with what it holds if each side is chosen. */
export type Clash = Place & Readonly<Record<Side, unknown>>;

export const startsWith = (path: Path = [], start: Path = []): boolean =>
  start.every((step, index) => step === path[index]);

export const overlaps = (a: Place, b: Place): boolean =>
  keyOf(a) === keyOf(b) && (startsWith(a.path, b.path) || startsWith(b.path, a.path));

export const placesOf = (conflict: Conflict): Patch[] => [conflict, ...(conflict.also ?? [])];

export const valueIn = (doc: Merge['doc'], place: Place): unknown =>
  valueAt(recordAt(doc, place), place.path ?? []);

/** Whether a conflict is over fields of records that both sides have, or was made by `contest`. */
const canJoin = ({ path = [], reason }: Conflict): boolean =>
  path.length > 0 || reason !== undefined;

/**
 * Makes one conflict of several places that make sense only together, and gives each our value.
 * It takes in the conflicts that any of them had already, since those are no longer free choices.
 */
export function contest(merge: Merge, clashes: readonly Clash[], reason?: string): void {
  const isJoined = (conflict: Conflict): boolean =>
    canJoin(conflict) &&
    placesOf(conflict).some((old) => clashes.some((one) => overlaps(old, one)));
  const joined = merge.conflicts.filter(isJoined);
  merge.conflicts = merge.conflicts.filter((conflict) => !joined.includes(conflict));
  const earlier = joined
    .flatMap(placesOf)
    .filter(
      (old) => !clashes.some((one) => keyOf(one) === keyOf(old) && sameValue(one.path, old.path)),
    );

  const patch = ({ table, id, path = [] }: Place, theirs: unknown): Patch => ({
    table,
    id,
    path: [...path],
    theirs,
  });
  const ours = clashes.map((clash) => patch(clash, clash.ours));
  merge.doc = applyPatches(merge.kind.format, merge.doc, ours);
  const [first, ...rest] = clashes;
  const also = [...rest, ...earlier].map((place) => patch(place, place.theirs));
  merge.conflicts.push({
    ...patch(first, undefined),
    base: valueIn(merge.versions.base, first),
    ours: first.ours,
    theirs: first.theirs,
    also: also.length > 0 ? also : undefined,
    reason: joined.find((conflict) => conflict.reason)?.reason ?? reason,
  });
}

/** The places at which two outcomes differ, as clashes. */
export const clashesAt = (
  places: readonly Place[],
  outcomes: Readonly<Record<Side, Merge['doc']>>,
): Clash[] =>
  places
    .map((place) => ({
      ...place,
      ours: valueIn(outcomes.ours, place),
      theirs: valueIn(outcomes.theirs, place),
    }))
    .filter(({ ours, theirs }) => !sameValue(ours, theirs));
