import type { TObject, TSchema } from '@sinclair/typebox';
import { count } from '../../base/words';
import { childSchema, variantOf, withDefaults } from '../../records/schema';
import { matchItems } from '../merge/matchItems';
import { isReordered } from '../merge/mergeItems';
import { isObject, own, sameValue, type Json, type Path } from '../../records/json';
import { isCompound, isSet } from '../merge/mergeValue';
import { fieldName, listText, valueText } from './phrases';

const MAX_NAMED_ITEMS = 3;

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
  const hasFallback = path.length === 1 || isObject(declared?.default) || isCompound(declared);
  const fallback = hasFallback ? declared?.default : undefined;
  const [before, after] = written.map((value) => (value === undefined ? fallback : value));
  if (sameValue(before, after)) return [];
  if (!isObject(before) || !isObject(after)) return [{ path, before, after, schema: declared }];
  const schema = variantOf(declared)?.(after) ?? declared;
  const [old, current] = [before, after].map((value) =>
    schema?.widget === 'struct' ? withDefaults(schema as TObject, value) : value,
  );
  return Object.keys({ ...old, ...current }).flatMap((key) =>
    changedFields(childSchema(schema, key), [own(old, key), own(current, key)], [...path, key]),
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

/** "gained (item "axe", weight 1) and item 2 weight changed from 3 to 5". */
function describeItems(
  { items }: TSchema,
  before: readonly Json[],
  after: readonly Json[],
): string {
  const matches = matchItems(before, after);
  const kept = new Set(matches);
  const named = (verb: string, some: Json[]): string[] => {
    const texts = some.map((item) => (isObject(item) ? `(${valueText(item)})` : valueText(item)));
    const what = some.length > MAX_NAMED_ITEMS ? count(some.length, 'item') : listText(texts);
    return some.length > 0 ? [`${verb} ${what}`] : [];
  };
  const edits = matches.flatMap((to, from) =>
    to === undefined
      ? []
      : changedFields(items, [before[from], after[to]], [`item ${to + 1}`]).map(describeField),
  );
  return listText([
    ...named(
      'gained',
      after.filter((_, at) => !kept.has(at)),
    ),
    ...named(
      'lost',
      before.filter((_, at) => matches[at] === undefined),
    ),
    ...(edits.length > 2 * MAX_NAMED_ITEMS
      ? [`had ${count(edits.length, 'value')} changed`]
      : edits),
    ...(isReordered(matches) ? ['reordered'] : []),
  ]);
}

/** "lock key changed from "iron" to "brass"". */
export function describeField(change: FieldChange): string {
  const { path, before, after, schema } = change;
  const named = (phrase: string): string => `${fieldName(path)} ${phrase}`.trimStart();
  if (schema?.widget === 'list' && Array.isArray(before) && Array.isArray(after))
    return named(describeItems(schema, before, after));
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
