import type { TSchema } from '@sinclair/typebox';
import { memoized } from '../../base/memo';
import { levelFormat } from '../../model/level/level';
import { levelParts } from '../../model/level/levelParts';
import type { RecordRef } from '../../records/change';
import { sectionOf } from '../../records/format';
import { own, sameValue, valueAt, withValueAt, type Json, type Path } from '../../records/json';
import type { Part } from '../../records/references';
import { childSchema, VARIANT, variantOf } from '../../records/schema';
import type { FileKind } from './links';
import { isCompound } from './mergeValue';

const holdsCompound = (schema: TSchema): boolean =>
  isCompound(schema) || Object.values<TSchema>(schema.properties ?? {}).some(holdsCompound);

const compoundFieldsOf = memoized((schema: TSchema) =>
  Object.entries<TSchema>(schema.properties).filter(([, field]) => holdsCompound(field)),
);

function grafted(
  declared: TSchema | undefined,
  value: unknown,
  [key, ...rest]: Path,
  field: TSchema,
): TSchema {
  if (key === undefined) return field;
  const schema = variantOf(declared)?.(value as Json) ?? declared;
  const member = grafted(childSchema(schema, key), valueAt(value, [key]), rest, field);
  const properties = { ...schema?.properties, [key]: member };
  return { ...schema!, [VARIANT]: undefined, properties };
}

/**
 * A record's schema, with those of the lists, flags and structs that the project declares for any of
 * its versions. The default of each is what holds without it, which may be an Object's or a prefab's.
 */
export function typedSchemaOf(
  { format, catalog }: FileKind,
  ref: RecordRef,
  versions: readonly unknown[],
): TSchema | undefined {
  let schema = sectionOf(format, ref.table, ref.id)?.schema;
  if (format !== levelFormat) return schema;
  const inheritedBy = (record: unknown, { path }: Part): Part['component'] =>
    levelParts(catalog, ref, withValueAt(record, path, {})).find((part) =>
      sameValue(part.path, path),
    )?.component;
  for (const record of versions) {
    for (const part of levelParts(catalog, ref, record).filter(({ isTyped }) => isTyped)) {
      for (const [key, field] of compoundFieldsOf(part.schema)) {
        const usual = own(part.component && inheritedBy(record, part), key) ?? field.default;
        schema = grafted(schema, record, [...part.path, key], { ...field, default: usual });
      }
    }
  }
  return schema;
}
