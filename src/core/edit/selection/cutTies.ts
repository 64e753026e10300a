import { Type, type Static } from '@sinclair/typebox';
import type { Catalog } from '../../model/catalog/catalog';
import { levelFormat, type Level } from '../../model/level/level';
import { referencesOf } from '../../model/level/levelReferences';
import { applyEdits, diffDocs, type Doc, type RecordRef } from '../../records/change';
import { fitsSchema } from '../../records/fits';
import { sectionOf } from '../../records/format';
import { isObject, own, sameValue, withValueAt, type Json } from '../../records/json';
import { ancestorsOf, parentOfThing, withParents } from '../things/family';
import { thingAt, thingKinds } from '../things/things';

/** A record before a cut, and as the cut left it. */
const Tie = Type.Object({
  table: Type.String(),
  id: Type.String(),
  before: Type.Any(),
  after: Type.Any(),
});
type Tie = Static<typeof Tie>;

/**
 * The references and parent links that a cut broke. They go on the clipboard, so that a paste can
 * restore them.
 */
export const CutTies = Type.Partial(
  Type.Object({ references: Type.Array(Tie), parents: Type.Array(Tie) }),
);
export type CutTies = Static<typeof CutTies>;

function isPlain({ table, id }: RecordRef): boolean {
  const section = sectionOf(levelFormat, table, id);
  return section !== undefined && !section.packing;
}

/** Whether a record from the clipboard may go into a level. */
export const isUsableRecord = ({ table, id }: RecordRef, record: unknown): boolean =>
  fitsSchema(sectionOf(levelFormat, table, id)!.schema, record) &&
  (thingKinds.find((kind) => kind.table === table)?.isUsable?.(record) ?? true);

/** The records that are in both levels, and differ. */
export const tiesBetween = (before: Level, after: Level): Tie[] =>
  diffDocs('', before, after).edits.filter(
    (edit) => isPlain(edit) && edit.before !== undefined && edit.after !== undefined,
  ) as Tie[];

const recordAt = (level: Doc, ref: RecordRef): unknown =>
  isPlain(ref) ? level[ref.table].get(ref.id) : undefined;

/** Takes back the difference from `before` to `after`, wherever `now` has not been edited since. */
function reverted(now: unknown, before: unknown, after: unknown): unknown {
  if (sameValue(before, after)) return now;
  if (sameValue(now, after)) return before;
  if (isObject(now) && isObject(before)) {
    const left = isObject(after) ? after : {};
    return Object.keys(before).reduce(
      (result, key) =>
        withValueAt(result, [key], reverted(own(now, key), before[key], own(left, key))),
      now,
    );
  }
  if (!Array.isArray(now) || !Array.isArray(before)) return now;
  const left: Json[] = Array.isArray(after) ? after : [];
  if (left.length === before.length)
    return now.map((item, index) => reverted(item, before[index], left[index]));
  const lacks = (list: Json[], item: Json): boolean => !list.some((each) => sameValue(each, item));
  return [...now, ...before.filter((item) => lacks(left, item) && lacks(now, item))];
}

/** Points what referred to the cut things at them again. A field that has been set since keeps its value. */
export function withReferencesRestored(
  level: Level,
  ties: readonly Tie[],
  catalog: Catalog,
): Level {
  const edits = ties.flatMap((tie) => {
    const now = recordAt(level, tie);
    if (now === undefined) return [];
    const after = reverted(now, tie.before, tie.after);
    if (!isUsableRecord(tie, after)) return [];
    const refers = !sameValue(referencesOf(catalog, tie, after), referencesOf(catalog, tie, now));
    return refers ? { table: tie.table, id: tie.id, after } : [];
  });
  return applyEdits(level, edits);
}

function withParentRestored(level: Level, tie: Tie): Level {
  const [thing, now] = [thingAt(level, tie), recordAt(level, tie)];
  if (!thing || now === undefined || !isUsableRecord(tie, tie.before)) return level;
  const original = applyEdits(level, [{ table: tie.table, id: tie.id, after: tie.before }]);
  const parent = parentOfThing(original, thing);
  if (!parent || [parent, ...ancestorsOf(level, parent)].includes(thing)) return level;
  // If nothing has moved since, the old record is exact, where a round trip through the world is not.
  const detached = withParents(original, [[thing, parentOfThing(level, thing)]]);
  return sameValue(recordAt(detached, tie), now) ? original : withParents(level, [[thing, parent]]);
}

/** Puts things back under the parents that a cut took them from, without moving them. */
export const withParentsRestored = (level: Level, ties: readonly Tie[]): Level =>
  ties.reduce(withParentRestored, level);
