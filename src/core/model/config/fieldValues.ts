import type { TSchema } from '@sinclair/typebox';
import { memoized } from '../../base/memo';
import { isObject, own, sameValue, type Path } from '../../records/json';

/** A variable, or an item or field within one. */
export interface FieldValue {
  readonly schema: TSchema;
  /** As it is written, so absent where the default holds. */
  readonly written: unknown;
  readonly path: Path;
}

const innerSchemas = (schema: TSchema): TSchema[] =>
  schema.widget === 'list' ? [schema.items] : Object.values(schema.properties ?? {});

/** Finds the values, at any depth, whose schema has a keyword. It skips what cannot hold any. */
export function fieldsMarked(keyword: string): {
  occursIn(schema: TSchema): boolean;
  valuesIn(schema: TSchema, written: unknown, path?: Path): Generator<FieldValue>;
} {
  const occursIn: (schema: TSchema) => boolean = memoized(
    (schema: TSchema) => schema[keyword] !== undefined || innerSchemas(schema).some(occursIn),
  );
  function* valuesIn(schema: TSchema, written: unknown, path: Path = []): Generator<FieldValue> {
    if (!occursIn(schema)) return;
    if (schema[keyword] !== undefined) yield { schema, written, path };
    const value = written ?? (schema.hasOwnDefault ? schema.default : undefined);
    if (schema.widget === 'list' && Array.isArray(value))
      for (const [at, item] of value.entries()) yield* valuesIn(schema.items, item, [...path, at]);
    const members = isObject(value) ? value : {};
    for (const [name, member] of Object.entries<TSchema>(schema.properties ?? {}))
      yield* valuesIn(member, own(members, name), [...path, name]);
  }
  return { occursIn, valuesIn };
}

/** Whether a variable is required, and has neither a value nor a declared default. */
export function lacksRequiredValue(schema: TSchema, written: unknown): boolean {
  const value = written ?? (schema.hasOwnDefault ? schema.default : '');
  return schema.isRequired === true && (value === '' || (Array.isArray(value) && !value.length));
}

/** What a form shows and edits where nothing is written. A required number has no value, not 0. */
export function unwrittenValue(schema: TSchema): unknown {
  if (schema.hasOwnDefault) return schema.default;
  if (schema.widget === 'struct') return {};
  return schema.isRequired && !Array.isArray(schema.default) ? undefined : schema.default;
}

/** What to write for a variable's value: nothing where that means the same. */
export function writtenValue(schema: TSchema | undefined, value: unknown): unknown {
  // A cleared reference that was left out would get its default back.
  if (value === undefined) return schema?.refersTo && schema.default ? '' : undefined;
  return schema && sameValue(value, unwrittenValue(schema)) ? undefined : value;
}

/** Every schema within a variable's, and itself. */
export const schemasIn = (schema: TSchema): TSchema[] => [
  schema,
  ...innerSchemas(schema).flatMap(schemasIn),
];
