import { rootOfIdPath } from '../../base/ids';
import { CHUNK_OWNERS, parseChunkId } from '../../model/heightfield/channel';
import { applyEdits, type Change, type Doc, type Edit, type RecordRef } from '../../records/change';
import type { Conflict, Patch } from '../../records/conflicts';
import { valueAt, withValueAt } from '../../records/json';
import type { Origin } from '../../records/writeDocument';
import { keyOf, linksOf, recordAt, refOf, type FileKind } from './links';

/** New ids, by `keyOf` the old ones. */
export type Renames = ReadonlyMap<string, string>;

/** A record with its references changed to the ids that `idFor` gives. */
export function relinked<T>(
  kind: FileKind,
  ref: RecordRef,
  record: T,
  idFor: (target: RecordRef) => string | undefined,
): T {
  return linksOf(kind, ref, record).reduce((draft, link) => {
    const { path } = link;
    const id = idFor(link);
    if (id === undefined || path.length === 0) return draft;
    const held = valueAt(draft, path);
    if (typeof held === 'string' && rootOfIdPath(held) === link.id)
      return withValueAt(draft, path, id + held.slice(link.id.length));
    // The reference is the key at `path`.
    return withValueAt(withValueAt(draft, path, undefined), [...path.slice(0, -1), id], held);
  }, record);
}

/** The id that a record has after some renames. A chunk's id starts with that of its layer or mask. */
export function idAfter(renames: Renames, ref: RecordRef): string {
  const owners = CHUNK_OWNERS[ref.table];
  if (!owners) return renames.get(keyOf(ref)) ?? ref.id;
  const { owner } = parseChunkId(ref.id);
  return idAfter(renames, { table: owners, id: owner }) + ref.id.slice(owner.length);
}

/** A Change in which the renamed records keep their comments. */
export function keepingComments(change: Change, renames: Renames): Change {
  const back = inverted(renames);
  const edits = change.edits.map((edit) =>
    back.has(keyOf(edit)) ? { ...edit, oldId: back.get(keyOf(edit)) } : edit,
  );
  return { ...change, edits };
}

const inverted = (renames: Renames): Renames =>
  new Map([...renames].map(([key, id]) => [keyOf({ ...refOf(key), id }), refOf(key).id]));

/** A text in which records are found under their new ids, so that they keep their comments. */
export function followingRenames(origin: Origin, renames: Renames): Origin {
  if (renames.size === 0) return origin;
  const back = inverted(renames);
  const newIds = new Set(renames.values());
  const oldId = (table: string, id: string): string =>
    newIds.has(id) || CHUNK_OWNERS[table] ? idAfter(back, { table, id }) : id;
  return {
    pieces: origin.pieces,
    closerOf: (table) => origin.closerOf(table),
    find: (table, id) => origin.find(table, oldId(table, id)),
  };
}

/** Whether any of some words is a key or a text in a value. Far quicker than asking its schema. */
function mentions(value: unknown, words: ReadonlySet<string>): boolean {
  if (typeof value === 'string') return words.has(rootOfIdPath(value));
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) return value.some((item) => mentions(item, words));
  for (const key in value)
    if (words.has(key) || mentions((value as Record<string, unknown>)[key], words)) return true;
  return false;
}

/** Gives records new ids, which every reference in the document and in its conflicts follows. */
export function withRenames<D extends Doc>(kind: FileKind, doc: D, renames: Renames): D {
  if (renames.size === 0) return doc;
  const oldIds = new Set([...renames.keys()].map((key) => refOf(key).id));
  const idFor = (target: RecordRef): string | undefined => renames.get(keyOf(target));
  const [removals, edits]: Edit[][] = [[], []];
  for (const [table, records] of Object.entries(doc)) {
    const isPacked = kind.format.sections.get(table)?.packing !== undefined;
    if (isPacked && !CHUNK_OWNERS[table]) continue;
    records.forEach((record, id) => {
      const ref = { table, id };
      let after = record;
      if (table === 'conflicts') after = renamedConflict(kind, doc, record as Conflict, renames);
      else if (!isPacked && mentions(record, oldIds)) after = relinked(kind, ref, record, idFor);
      const newId = isPacked || oldIds.has(id) ? idAfter(renames, ref) : id;
      if (newId !== id) removals.push(ref);
      if (newId !== id || after !== record) edits.push({ table, id: newId, after });
    });
  }
  return applyEdits(doc, [...removals, ...edits]);
}

function renamedConflict(kind: FileKind, doc: Doc, conflict: Conflict, renames: Renames): Conflict {
  const inPlace = <P extends Patch>(place: P, keys: readonly (keyof P)[]): P => {
    const { path = [] } = place;
    // An item for a list is read as that list's first.
    const at = typeof path.at(-1) === 'number' ? [...path.slice(0, -1), 0] : path;
    const live = recordAt(doc, place);
    const renamed = { ...place, id: idAfter(renames, place) };
    for (const key of keys) {
      if (place[key] === undefined) continue;
      const holder = at === path ? live : withValueAt(live, at.slice(0, -1), []);
      const record = withValueAt(holder, at, place[key]);
      const after = relinked(kind, place, record, (target) => renames.get(keyOf(target)));
      renamed[key] = valueAt(after, at) as (typeof renamed)[typeof key];
    }
    return renamed;
  };
  if (conflict.renamed) return conflict;
  const also = conflict.also?.map((patch) => inPlace(patch, ['theirs']));
  return { ...inPlace(conflict, ['base', 'ours', 'theirs']), ...(also && { also }) };
}
