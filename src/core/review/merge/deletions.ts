import { CHUNK_OWNERS } from '../../model/heightfield/channel';
import { ROOT, type Edit, type RecordRef } from '../../records/change';
import type { Patch } from '../../records/conflicts';
import { sameValue, toJson, valueAt } from '../../records/json';
import { Chunk } from '../../model/terrain/chunk';
import { placesOf } from './contest';
import { keyOf, linksIn, linksOf, recordAt, tidied, type Link } from './links';
import { pathInVersion } from './matchItems';
import type { Merge } from './merge';
import { applyPatches } from './patches';
import type { Side } from './sides';

/** What is needed to compare one side's deletions with the edits of the other side, the keeper. */
interface Dispute {
  readonly merge: Merge;
  readonly deleter: Side;
  readonly keeper: Side;
  /** The records that the keeper still needs, by `keyOf`. */
  readonly needed: ReadonlyMap<string, RecordRef>;
  /** What refers to a record in the keeper's version. */
  readonly referrers: ReadonlyMap<string, readonly { from: RecordRef; link: Link }[]>;
}

/** Reports each record that one side deleted and the other changed, or began to refer to. */
export function contestDeletions(merge: Merge): void {
  for (const [deleter, keeper] of [
    ['ours', 'theirs'],
    ['theirs', 'ours'],
  ] as const) {
    const needed = findNeeded(merge, deleter, keeper);
    if (needed.size === 0) continue;
    const referrers = new Map<string, { from: RecordRef; link: Link }[]>();
    for (const found of linksIn(merge.kind, merge.versions[keeper])) {
      const key = keyOf(found.link);
      if (!referrers.has(key)) referrers.set(key, []);
      referrers.get(key)!.push(found);
    }
    for (const ref of needed.values()) contest({ merge, deleter, keeper, needed, referrers }, ref);
  }
}

function findNeeded(merge: Merge, deleter: Side, keeper: Side): Map<string, RecordRef> {
  const { kind, versions } = merge;
  const canBeDeleted = ({ table }: RecordRef): boolean =>
    table !== ROOT && !kind.format.sections.get(table)?.packing;
  const needed = new Map<string, RecordRef>();
  const needIfDeleted = ({ table, id }: RecordRef): void => {
    const records = merge.recordsAt({ table, id });
    if (records.base && records[keeper] && !records[deleter] && canBeDeleted({ table, id }))
      needed.set(keyOf({ table, id }), { table, id });
  };
  if (merge.edits[deleter].every(({ after }) => after !== undefined)) return needed;
  for (const edit of merge.edits[keeper]) {
    const [before, after] = [edit.before, edit.after].map((one) => tidied(kind.format, edit, one));
    if (canBeDeleted(edit) && !sameValue(before, after)) needIfDeleted(edit);
    newLinksOf(merge, edit).forEach(needIfDeleted);
  }
  merge.renamed[keeper].forEach(needIfDeleted);
  // Either value of a conflict may be chosen, so the records that it refers to are needed too.
  for (const place of merge.conflicts.flatMap(placesOf)) {
    if (!place.path?.length) continue;
    const links = linksOf(kind, place, recordAt(versions[keeper], place));
    links.filter(({ path }) => sameValue(path, place.path)).forEach(needIfDeleted);
  }
  for (const ref of needed.values()) {
    const links = linksOf(kind, ref, recordAt(versions[keeper], ref));
    links.filter(({ owner }) => owner).forEach(needIfDeleted);
  }
  return needed;
}

function newLinksOf({ kind }: Merge, edit: Edit): Link[] {
  const links = linksOf(kind, edit, edit.after);
  if (CHUNK_OWNERS[edit.table])
    return sameValue(edit.before ?? Chunk.ZERO, edit.after) ? [] : links;
  const old = linksOf(kind, edit, edit.before);
  return links.filter((link) => !old.some((other) => isSameLink(link, other)));
}

/** Compares two references, ignoring their indices in lists. */
function isSameLink(a: Link, b: Link): boolean {
  const fieldOf = ({ path }: Link): unknown => path.filter((step) => typeof step === 'string');
  return keyOf(a) === keyOf(b) && sameValue(fieldOf(a), fieldOf(b));
}

function contest(dispute: Dispute, ref: RecordRef): void {
  const { merge, keeper } = dispute;
  const places = takenAlong(dispute, ref);
  const patchFrom =
    (side: Side) =>
    (place: Patch): Patch | [] => {
      // A place in an item of a list is the keeper's, and the item may stand elsewhere in the others.
      const [kept, source, live] = [merge.versions[keeper], merge.versions[side], merge.doc].map(
        (doc) => toJson(recordAt(doc, place)),
      );
      const [from, path] = [source, live].map((to) => pathInVersion(place.path ?? [], kept, to));
      if (!from || !path) return [];
      return { ...place, ...(place.path && { path: [...path] }), theirs: valueAt(source, from) };
    };
  if (keeper === 'ours')
    merge.doc = applyPatches(
      merge.kind.format,
      merge.doc,
      [ref, ...places].flatMap(patchFrom('ours')),
    );
  // Items that refer to a deleted record leave their lists when the conflict is resolved.
  const also = places
    .filter(({ path }) => keeper === 'theirs' || typeof path?.at(-1) !== 'number')
    .flatMap(patchFrom('theirs'));
  merge.conflicts.push({
    ...ref,
    path: [],
    ...merge.recordsAt(ref),
    also: also.length > 0 ? also : undefined,
    oldId: merge.renamed[keeper].find((one) => keyOf(one) === keyOf(ref))?.oldId,
  });
}

/** The records and references that went only because this record was deleted. */
function takenAlong({ merge, deleter, needed, referrers }: Dispute, ref: RecordRef): Patch[] {
  const places: Patch[] = [];
  const family = new Map([[keyOf(ref), ref]]);
  for (const key of family.keys()) {
    for (const { from, link } of referrers.get(key) ?? []) {
      const records = merge.recordsAt(from);
      const holdsLink = (record: unknown): boolean =>
        linksOf(merge.kind, from, record).some((other) => isSameLink(link, other));
      if (records[deleter] !== undefined) {
        // A child or wire that outlived its owner was moved elsewhere on purpose.
        if (!link.owner && holdsLink(records.base) && !holdsLink(records[deleter]))
          places.push({ ...from, path: [...link.path] });
        continue;
      }
      const wasDeleted = records.base !== undefined || CHUNK_OWNERS[from.table];
      if (!link.owner || !wasDeleted || needed.has(keyOf(from)) || family.has(keyOf(from)))
        continue;
      family.set(keyOf(from), from);
      places.push(from);
    }
  }
  return places;
}
