import { diffDocs, type Doc } from '../../records/change';
import type { Patch } from '../../records/conflicts';
import { isObject, own, sameValue, type Path } from '../../records/json';
import { clashesAt, contest, overlaps, placesOf, valueIn, type Place } from './contest';
import { errorFinder, type Errors } from './errorFinder';
import { isPlain, keyOf } from './links';
import type { Merge } from './merge';
import { INDIVISIBLE } from './mergeRecords';
import { applyPatches } from './patches';
import { groupedBy, SIDES, type Side } from './sides';

/** After this many conflicts, the errors that are left make one more. */
const MAX_SEPARATE = 20;

/**
 * Adds conflicts for the errors that the merge, or any resolution of it, has and neither side had.
 */
export function contestNewErrors(merge: Merge): void {
  if (SIDES.some((side) => merge.edits[side].length === 0)) return;
  const errorsIn = errorFinder(merge);
  // A reference to a record in dispute is mended when that is decided.
  const disputed = new Set(merge.conflicts.flatMap(placesOf).map(keyOf));
  let old: Set<string> | undefined;
  const newErrorsIn = (doc: Doc): Errors =>
    new Map(
      [...errorsIn(doc)].filter(([key, { absent }]) => {
        old ??= new Set(SIDES.flatMap((side) => [...errorsIn(merge.versions[side]).keys()]));
        return !old.has(key) && !(absent && disputed.has(keyOf(absent)));
      }),
    );
  contestErrors(merge, newErrorsIn);
  makeTheirsSound(merge, newErrorsIn);
}

/**
 * For each error, finds the smallest sets of our and their changes that cause it, and makes them
 * one conflict.
 */
function contestErrors(merge: Merge, errorsIn: (doc: Doc) => Errors): void {
  let errors = errorsIn(merge.doc);
  for (let round = 0; errors.size > 0; round++) {
    const keys = [...errors.keys()].sort();
    const mending = (side: Side, unwanted: readonly string[]): Reversal =>
      leastReversal(merge, merge.doc, side, (doc) =>
        [...errorsIn(doc).keys()].every((key) => errors.has(key) && !unwanted.includes(key)),
      );
    const ours = mending('ours', round < MAX_SEPARATE ? keys.slice(0, 1) : keys);
    const left = errorsIn(ours.doc);
    const theirs = mending(
      'theirs',
      keys.filter((key) => !left.has(key)),
    );
    const places = outermost([...ours.patches, ...theirs.patches]);
    const clashes = clashesAt(places, { ours: ours.doc, theirs: theirs.doc });
    if (left.size >= errors.size || clashes.length === 0) return;
    contest(merge, clashes, `With both changes: ${errors.get(keys[0])!.message}`);
    errors = left;
  }
}

/** Where their value cannot stand beside a change of ours, choosing it also undoes that change. */
function makeTheirsSound(merge: Merge, errorsIn: (doc: Doc) => Errors): void {
  const { kind } = merge;
  const patches = merge.conflicts.map((conflict) =>
    conflict.renamed ? [] : placesOf(conflict).filter(({ table }) => isPlain(kind, table)),
  );
  const isSound = (doc: Doc): boolean => doc === merge.doc || errorsIn(doc).size === 0;
  if (isSound(applyPatches(kind.format, merge.doc, patches.flat()))) return;
  let { doc } = merge;
  merge.conflicts = merge.conflicts.map((conflict, index) => {
    doc = applyPatches(kind.format, doc, patches[index]);
    if (isSound(doc)) return conflict;
    const reversal = leastReversal(merge, doc, 'theirs', isSound);
    doc = reversal.doc;
    return { ...conflict, also: [...(conflict.also ?? []), ...reversal.patches] };
  });
}

interface Reversal {
  readonly patches: readonly Patch[];
  readonly doc: Doc;
}

/**
 * The fewest places to revert to one side's values to remove the errors. Reverting all of them
 * always does.
 */
function leastReversal(
  merge: Merge,
  start: Doc,
  side: Side,
  isSound: (doc: Doc) => boolean,
): Reversal {
  const reversed = (patches: readonly Patch[]): Doc =>
    applyPatches(merge.kind.format, start, patches);
  const all = diffDocs('', start, merge.versions[side])
    .edits.filter(({ table }) => isPlain(merge.kind, table))
    .flatMap(({ table, id, before, after }) =>
      (INDIVISIBLE.includes(table) ? [[]] : differences(before, after, [])).map((path): Patch => {
        const place = { table, id, path: [...path] };
        return { ...place, theirs: valueIn(merge.versions[side], place) };
      }),
    );
  let needed = all;
  const spare = (some: readonly Patch[]): void => {
    const spared = new Set(some);
    const rest = needed.filter((patch) => !spared.has(patch));
    if (isSound(reversed(rest))) needed = rest;
    else if (some.length > 1) {
      spare(some.slice(0, some.length >> 1));
      spare(some.slice(some.length >> 1));
    }
  };
  spare(all);
  return { patches: needed, doc: reversed(needed) };
}

/** The innermost fields in which two values differ. Those of two types have none in common. */
function differences(a: unknown, b: unknown, path: Path): Path[] {
  if (sameValue(a, b)) return [];
  if (!isObject(a) || !isObject(b) || a.type !== b.type) return [path];
  return Object.keys({ ...a, ...b }).flatMap((key) =>
    differences(own(a, key), own(b, key), [...path, key]),
  );
}

/** Without the places that lie inside others, or repeat them. */
function outermost(places: readonly Place[]): Place[] {
  return [...groupedBy(places, keyOf).values()].flatMap((group) =>
    group
      .sort((a, b) => a.path!.length - b.path!.length)
      .filter((place, index) => !group.slice(0, index).some((outer) => overlaps(outer, place))),
  );
}
