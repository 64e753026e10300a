import type { Change, Edit } from './change';
import type { RecordFormat } from './format';
import type { Json } from './json';

/** A Change as text, for a webview or a worker. */
export const encodeChange = (change: Change): string => JSON.stringify(change);

export function decodeChange(format: RecordFormat, text: string): Change {
  const { label, edits } = JSON.parse(text) as { label: string; edits: Edit<Json>[] };
  return {
    label,
    edits: edits.map(({ table, id, before, after, written, oldId }) => {
      const packing = format.sections.get(table)?.packing;
      const unpack = (json?: Json): unknown =>
        packing && json !== undefined ? packing.decode(json) : json;
      return {
        table,
        id,
        before: unpack(before),
        after: unpack(after),
        ...(written && { written }),
        ...(oldId && { oldId }),
      };
    }),
  };
}

/** For a receiver that has the old records already. */
export const withoutBefore = ({ label, edits }: Change): Change => ({
  label,
  edits: edits.map(({ table, id, after }) => ({ table, id, after })),
});
