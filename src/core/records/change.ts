import { sameValue } from './json';
import type { Difference, Table } from './table';

/** The table that holds a file's single records, such as `settings`, under their top-level key. */
export const ROOT = 'root';

/** A level, script or generator: immutable tables by name. */
export type Doc = Readonly<Record<string, Table<unknown>>>;

export interface RecordRef {
  readonly table: string;
  readonly id: string;
}

/** No `before` adds a record, and no `after` removes one. */
export interface Edit<T = unknown> extends RecordRef, Difference<T> {
  /** For a record that comes back from another version, its text there. */
  readonly written?: Member;
  /** For a record that was renamed, the id whose comments it takes over. */
  readonly oldId?: string;
}

/** `"id": value` with its comments, and apart from it those that follow its comma. */
export interface Member {
  readonly text: string;
  readonly lineEnd?: readonly string[];
}

/** The only way a document is edited. It names each record at most once. */
export interface Change {
  readonly label: string;
  readonly edits: readonly Edit[];
}

/** Whether the document still holds what the Change was made against. */
export const canApply = (doc: Doc, { edits }: Change): boolean =>
  edits.every(({ table, id, before }) => table in doc && sameValue(doc[table].get(id), before));

export function editsByTable<E extends RecordRef>(edits: readonly E[]): Map<string, E[]> {
  const groups = new Map<string, E[]>();
  for (const edit of edits) {
    if (!groups.has(edit.table)) groups.set(edit.table, []);
    groups.get(edit.table)!.push(edit);
  }
  return groups;
}

export function applyEdits<D extends Doc>(doc: D, edits: readonly Edit[]): D {
  let result = doc;
  for (const [name, group] of editsByTable(edits)) {
    const table = doc[name].with(group.map(({ id, after }) => [id, after]));
    if (table !== doc[name]) result = { ...result, [name]: table };
  }
  return result;
}

export const applyChange = <D extends Doc>(doc: D, change: Change): D =>
  applyEdits(doc, change.edits);

export const invertChange = ({ label, edits }: Change): Change => ({
  label,
  edits: edits.map((edit) => ({ ...edit, before: edit.after, after: edit.before })),
});

/** The Change from one version to another. Cheap when they share structure. */
export const diffDocs = <D extends Doc>(label: string, before: D, after: D): Change => ({
  label,
  edits: Object.keys(before)
    .filter((table) => before[table] !== after[table])
    .flatMap((table) =>
      before[table].diff(after[table]).map((difference) => ({ table, ...difference })),
    ),
});
