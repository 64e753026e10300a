import { InputError } from '../../base/errors';
import { applyEdits, ROOT, type Doc } from '../../records/change';
import type { Patch } from '../../records/conflicts';
import { fitsSchema } from '../../records/fits';
import { sectionOf, type RecordFormat } from '../../records/format';
import { valueAt, withValueAt, type Json } from '../../records/json';
import { tidied } from './links';

/** A record from the JSON in a conflict, which someone may have edited since the merge. */
export function recordFrom(format: RecordFormat, place: Patch, json: unknown): unknown {
  const section = sectionOf(format, place.table, place.id);
  if (json === undefined || !section) return json;
  if (!fitsSchema(section.schema, json))
    throw new InputError(`The conflict holds a value that "${place.id}" cannot have.`);
  return section.packing?.decode(json as Json) ?? tidied(format, place, json);
}

function patched(record: unknown, { table, path = [], theirs }: Patch): unknown {
  if (path.length === 0) return theirs;
  if (record === undefined && table !== ROOT) return undefined;
  const index = path.at(-1);
  if (typeof index !== 'number') return withValueAt(record, path, theirs);
  const list = valueAt(record, path.slice(0, -1)) ?? [];
  return !Array.isArray(list) || list.includes(theirs)
    ? record
    : withValueAt(record, path.slice(0, -1), list.toSpliced(index, 0, theirs));
}

/** Gives each place the patch's value. A field of a record that is gone is skipped. */
export function applyPatches<D extends Doc>(
  format: RecordFormat,
  doc: D,
  patches: readonly Patch[],
): D {
  return patches.reduce((draft, patch) => {
    const { table, id } = patch;
    if (!Object.hasOwn(draft, table))
      throw new InputError(`The conflict names "${table}", which a ${format.name} does not have.`);
    const after = recordFrom(format, patch, patched(draft[table].get(id), patch));
    return applyEdits(draft, [{ table, id, after }]);
  }, doc);
}
