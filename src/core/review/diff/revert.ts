import { keyOf, linksOf, recordAt } from '../merge/links';
import { mendLinks } from '../merge/mend';
import { applyEdits, diffDocs, type Change, type Edit } from '../../records/change';
import type { Comparison, DiffEntry } from './entry';
import { memberWriter, type Origin } from '../../records/writeDocument';

/**
 * The Change that takes back one entry, and leaves no link to a record that is missing. A record
 * that comes back has the comments that it has in `older`, the text of the older version.
 */
export function revertEntry(comparison: Comparison, entry: DiffEntry, older?: Origin): Change {
  const { before, after } = comparison;
  const edits = new Map<string, Edit>(
    entry
      .edits()
      .map((edit) => [keyOf(edit), { table: edit.table, id: edit.id, after: edit.before }]),
  );
  // What comes back brings whatever it refers to, if that was removed as well.
  for (const edit of edits.values()) {
    for (const { table, id } of linksOf(comparison, edit, edit.after)) {
      const [ref, old] = [{ table, id }, recordAt(before, { table, id })];
      if (old && !recordAt(after, ref) && !edits.has(keyOf(ref)))
        edits.set(keyOf(ref), { ...ref, after: old });
    }
  }
  const reverted = applyEdits(after, [...edits.values()]);
  const gone = [...edits.values()].filter((edit) => edit.after === undefined);
  const mended = gone.length > 0 ? mendLinks(comparison, reverted, gone, after) : reverted;
  const change = diffDocs(`Revert: ${entry.text}`, after, mended);
  if (!older) return change;
  const write = memberWriter(comparison.format, older);
  const withComments = (edit: Edit): Edit =>
    edit.before === undefined ? { ...edit, written: write(edit.table, edit.id, edit.after) } : edit;
  return { ...change, edits: change.edits.map(withComments) };
}
