import type { TSchema } from '@sinclair/typebox';
import { isObject } from './json';
import { childSchema } from './schema';

/**
 * Whether a value is safe to use as its schema says. Ajv cannot run in a webview, and this needs
 * no compiling; it knows only the keywords that our own schemas use, and explains nothing.
 */
export function fitsSchema(schema: TSchema, value: unknown): boolean {
  if (value === undefined || (schema.enum && !schema.enum.includes(value))) return false;
  switch (schema.type) {
    case 'integer':
    case 'number':
      return (
        typeof value === 'number' &&
        (schema.type === 'integer' ? Number.isInteger(value) : Number.isFinite(value)) &&
        !(value < schema.minimum || value > schema.maximum || value <= schema.exclusiveMinimum)
      );
    case 'string':
      return (
        typeof value === 'string' && (!schema.pattern || new RegExp(schema.pattern).test(value))
      );
    case 'boolean':
      return typeof value === 'boolean';
    case 'array':
      return (
        Array.isArray(value) &&
        !(value.length < schema.minItems || value.length > schema.maxItems) &&
        membersFit(schema, value)
      );
    case 'object':
      return isObject(value) && membersFit(schema, value);
    default:
      return true;
  }
}

const membersFit = (schema: TSchema, value: object): boolean =>
  Object.entries(value).every(([key, member]) => {
    const child = childSchema(schema, key);
    return !child || fitsSchema(child, member);
  });
