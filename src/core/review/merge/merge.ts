import { derivedId } from '../../base/ids';
import { applyEdits, diffDocs, type Doc, type Edit, type RecordRef } from '../../records/change';
import type { Conflict } from '../../records/conflicts';
import { recordAt, type FileKind } from './links';
import type { Renames } from './rename';
import { mapThree, type Side, type Three } from './sides';

export interface Renamed extends RecordRef {
  readonly oldId: string;
}

/** A merge under way. It starts as our version, and each step brings in a part of theirs. */
export class Merge<D extends Doc = Doc> {
  doc: D;
  conflicts: Conflict[] = [];
  /** What each side did to the base. */
  readonly edits: Readonly<Record<Side, readonly Edit[]>>;
  /** What turned the ids of each version's text into those of `versions`. */
  renames: Three<Renames> = { base: new Map(), ours: new Map(), theirs: new Map() };
  /** The records that each side renamed, under their new ids. */
  renamed: Readonly<Record<Side, readonly Renamed[]>> = { ours: [], theirs: [] };

  constructor(
    readonly kind: FileKind,
    readonly versions: Three<D>,
  ) {
    const { base, ours, theirs } = versions;
    this.doc = ours;
    this.edits = { ours: diffDocs('', base, ours).edits, theirs: diffDocs('', base, theirs).edits };
  }

  recordsAt<T>(ref: RecordRef): Three<T | undefined> {
    return mapThree(this.versions, (doc) => recordAt(doc, ref) as T | undefined);
  }

  apply(edits: readonly Edit[]): void {
    this.doc = applyEdits(this.doc, edits);
  }

  /** The document with its conflicts. Their ids cover their values, so none replaces an older one. */
  finish(): D {
    const edits = this.conflicts.map((conflict) => {
      const text = JSON.stringify(conflict);
      return { table: 'conflicts', id: derivedId(text), after: JSON.parse(text) as Conflict };
    });
    return applyEdits(this.doc, edits);
  }
}
