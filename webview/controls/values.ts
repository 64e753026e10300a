import type { TSchema } from '@sinclair/typebox';
import { unwrittenValue } from '../../src/core/model/config';
import { fitsSchema, isObject, sameValue } from '../../src/core/records';

/** The value that all have, or `undefined` if they disagree. */
export const shared = <T>(values: readonly unknown[]): T | undefined =>
  values.every((value) => sameValue(value, values[0])) ? (values[0] as T) : undefined;

/** What a control shows and edits. A list or struct with one wrong value keeps its others. */
export function shownValue(schema: TSchema, written: unknown): unknown {
  const isUsable =
    schema.widget === 'list' || schema.widget === 'flags'
      ? Array.isArray(written)
      : schema.widget === 'struct'
        ? isObject(written)
        : fitsSchema(schema, written);
  return isUsable ? written : unwrittenValue(schema);
}
