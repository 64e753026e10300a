import { Entity } from '../../model/components/entity';
import { ROOT, type RecordRef } from '../../records/change';
import { sectionOf } from '../../records/format';
import { sameValue, type Json } from '../../records/json';
import { tidied } from './links';
import type { Merge } from './merge';
import { mergeValue, type OnClash } from './mergeValue';
import { mapThree, winnerOf, type Three } from './sides';
import { typedSchemaOf } from './typedSchema';

/** Half of one wire and half of another would join pins that nobody chose. */
export const INDIVISIBLE = ['wires', 'conflicts'];

export const isTerrainRecord = ({ table, id }: RecordRef): boolean =>
  table === ROOT && id === 'terrain';

/** One side unpacked or replaced an instance, so what the other has overridden since would have no effect. */
const losesOverrides = ({ base, ours, theirs }: Three<Entity>): boolean =>
  ours.prefab !== theirs.prefab &&
  !sameValue((ours.prefab === base.prefab ? ours : theirs).overrides, base.overrides);

/** Merges the records that are plain JSON. An edit against a deletion is left for later. */
export function mergeRecords(merge: Merge): void {
  const { format } = merge.kind;
  const plain = merge.edits.theirs.filter(({ table }) => !format.sections.get(table)?.packing);
  merge.apply(
    plain.map(({ table, id }) => ({ table, id, after: mergeRecord(merge, { table, id }) })),
  );
}

function mergeRecord(merge: Merge, ref: RecordRef): Json | undefined {
  const { format } = merge.kind;
  const written = merge.recordsAt<Json>(ref);
  const records = mapThree(written, (record) => tidied(format, ref, record));
  const winner = winnerOf(written) ?? winnerOf(records);
  if (winner) return sameValue(written.base, written.ours) ? written.theirs : records[winner];

  const schema = sectionOf(format, ref.table, ref.id)?.schema;
  const onClash: OnClash = (path, values) =>
    merge.conflicts.push({ ...ref, path: [...path], ...values });
  if (ref.table === ROOT) {
    // Settings that are all at their defaults are not written, so there is no deleting them.
    const filled =
      schema && !schema.required ? mapThree(records, (record) => record ?? {}) : records;
    const merged = tidied(format, ref, mergeValue(schema, filled, onClash));
    return schema && sameValue(merged, {}) ? undefined : merged;
  }
  if (records.ours === undefined || records.theirs === undefined) return written.ours;
  if (
    records.base !== undefined &&
    !INDIVISIBLE.includes(ref.table) &&
    !losesOverrides(records as Three<Entity>)
  ) {
    const typed = typedSchemaOf(merge.kind, ref, [records.theirs, records.ours]);
    return tidied(format, ref, mergeValue(typed, records, onClash));
  }
  onClash([], records);
  return written.ours;
}
