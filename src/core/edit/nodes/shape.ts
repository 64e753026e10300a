import type { TSchema } from '@sinclair/typebox';
import { fitsSchema } from '../../records/fits';
import { isObject, own, type Json } from '../../records/json';
import type { RecordProblem } from '../../records/pieces';

/** Where a record departs from its schema, for a webview or its workers, in which Ajv cannot run. */
export function shapeProblems(schema: TSchema, record: Json | undefined): RecordProblem[] {
  if (!isObject(record)) return [{ path: [], message: 'This must be an object in { }.' }];
  return Object.entries<TSchema>(schema.properties).flatMap(([key, field]) => {
    const value = own(record, key);
    if (value === undefined)
      return schema.required?.includes(key) ? { path: [], message: `"${key}" is missing.` } : [];
    return fitsSchema(field, value)
      ? []
      : { path: [key], message: `"${key}" cannot be this value.` };
  });
}
