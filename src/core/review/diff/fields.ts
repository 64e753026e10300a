import type { TSchema } from '@sinclair/typebox';
import { isSet } from '../merge/mergeValue';
import { isObject, own, sameValue, type Json, type Path } from '../../records/json';
import { childSchema, variantOf } from '../../records/schema';
import { fieldName, listText, valueText } from './phrases';

export interface FieldChange {
  readonly path: Path;
  readonly before?: Json;
  readonly after?: Json;
  readonly schema?: TSchema;
}

/** The values that differ within a record. A field of the record itself that is absent holds its default. */
export function changedFields(
  declared: TSchema | undefined,
  written: readonly [before: Json | undefined, after: Json | undefined],
  path: Path = [],
): FieldChange[] {
  // Further in, an override means something even where it equals the default.
  const fallback = path.length === 1 || isObject(declared?.default) ? declared?.default : undefined;
  const [before, after] = written.map((value) => (value === undefined ? fallback : value));
  if (sameValue(before, after)) return [];
  if (!isObject(before) || !isObject(after)) return [{ path, before, after, schema: declared }];
  const schema = variantOf(declared)?.(after) ?? declared;
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changedFields(childSchema(schema, key), [own(before, key), own(after, key)], [...path, key]),
  );
}

/** The items that a list gained and lost. */
export function setChange({ before, after }: FieldChange): { gained: string[]; lost: string[] } {
  const [old, current] = [before, after].map((list) =>
    Array.isArray(list) ? list.map(String) : [],
  );
  return {
    gained: current.filter((item) => !old.includes(item)),
    lost: old.filter((item) => !current.includes(item)),
  };
}

/** "lock key changed from "iron" to "brass"". */
export function describeField(change: FieldChange): string {
  const { path, before, after, schema } = change;
  const named = (phrase: string): string => `${fieldName(path)} ${phrase}`.trimStart();
  if (isSet(schema)) {
    const parts = Object.entries(setChange(change)).flatMap(([verb, items]) =>
      items.length > 0 ? `${verb} ${listText(items.map(valueText))}` : [],
    );
    return named(parts.join(' and ') || 'reordered');
  }
  if (after === null || (after === undefined && isObject(before))) return named('removed');
  if (after === undefined)
    return named(before === null ? 'restored' : `reset from ${valueText(before)}`);
  if (before === undefined || before === null)
    return named(isObject(after) && 'type' in after ? 'added' : `set to ${valueText(after)}`);
  return named(`changed from ${valueText(before)} to ${valueText(after)}`);
}
