import type { TSchema } from '@sinclair/typebox';
import { isObject } from './json';
import { childSchema } from './schema';

/**
 * Ajv's verdict without its explanation, for a webview or a game, where Ajv cannot compile. It knows
 * the keywords that our schemas use, and a test holds it to Ajv on each of them. It is 1 kB in each
 * bundle where @cfworker/json-schema is 23 kB, and TypeBox's `Value` throws on `Type.Unsafe`.
 */
export function fitsSchema(schema: TSchema, value: unknown): boolean {
  if (value === undefined || (schema.enum && !schema.enum.includes(value))) return false;
  const { type } = schema;
  return Array.isArray(type)
    ? type.some((each) => fitsAs(each, schema, value))
    : fitsAs(type, schema, value);
}

function fitsAs(type: string | undefined, schema: TSchema, value: unknown): boolean {
  switch (type) {
    case 'integer':
    case 'number':
      return (
        typeof value === 'number' &&
        (type === 'integer' ? Number.isInteger(value) : Number.isFinite(value)) &&
        !(value < schema.minimum || value > schema.maximum || value <= schema.exclusiveMinimum)
      );
    case 'string':
      return (
        typeof value === 'string' && !(value.length < schema.minLength) && matches(schema, value)
      );
    case 'boolean':
      return typeof value === 'boolean';
    case 'null':
      return value === null;
    case 'array':
      return (
        Array.isArray(value) &&
        !(value.length < schema.minItems || value.length > schema.maxItems) &&
        !(schema.uniqueItems && new Set(value).size < value.length) &&
        membersFit(schema, value)
      );
    case 'object':
      return (
        isObject(value) &&
        (schema.required ?? []).every((key: string) => Object.hasOwn(value, key)) &&
        membersFit(schema, value)
      );
    default:
      return true;
  }
}

const matches = (schema: TSchema | undefined, text: string): boolean =>
  !schema?.pattern || new RegExp(schema.pattern).test(text);

const membersFit = (schema: TSchema, value: object): boolean =>
  Object.entries(value).every(([key, member]) => {
    const child = childSchema(schema, key);
    return matches(schema.propertyNames, key) && (!child || fitsSchema(child, member));
  });
