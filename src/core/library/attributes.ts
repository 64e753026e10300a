import type { TObject, TSchema } from '@sinclair/typebox';
import { own, type Json } from '../records/json';
import { schemaFaults } from '../records/validate';
import { xmlError, type XmlElement } from './xml';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

const asNumber = (text: string): Json => (NUMBER.test(text) ? Number(text) : text);
const asBoolean = (text: string): Json => (/^(true|false)$/i.test(text) ? /^t/i.test(text) : text);

/** The value that an attribute's text means. Text that does not fit is left for validation to name. */
export function attributeValue(schema: TSchema | undefined, written: string): Json {
  const text = written.trim();
  switch (schema?.type) {
    case 'number':
    case 'integer':
      return asNumber(text);
    case 'boolean':
      return asBoolean(text);
    case 'string':
      return schema.enum || schema.pattern || schema.refersTo ? text : written;
    case 'array':
      // A comma without a space after it may be a decimal comma, so it does not separate numbers.
      return schema.items.type === 'string'
        ? text.split(/\s*,\s*/).filter(Boolean)
        : text.split(/,?\s+/).map(asNumber);
    default:
      return guessValue(written);
  }
}

function guessValue(written: string): Json {
  const words = written.trim().split(/\s+/);
  if (words.every((word) => NUMBER.test(word)))
    return words.length === 1 ? Number(words[0]) : words.map(Number);
  return typeof asBoolean(words.join()) === 'boolean' ? asBoolean(words[0]) : written;
}

/** An element's attributes as typed values. Throws if one does not fit the schema. */
export function readAttributes(
  text: string,
  element: XmlElement,
  schema: TObject,
): Record<string, Json> {
  const values = Object.fromEntries(
    [...element.attributes].map(([name, written]) => [
      name,
      attributeValue(own(schema.properties, name), written),
    ]),
  );
  const missing = schema.required?.find(
    (name) => !(name in values) && !('default' in schema.properties[name]),
  );
  if (missing) throw xmlError(text, element, `<${element.name}> has no "${missing}".`);
  for (const [name, value] of Object.entries(values)) {
    const field = own(schema.properties, name);
    const [fault] = field ? schemaFaults(field, value, name) : [];
    if (fault) throw xmlError(text, element, `In <${element.name}>, ${fault.message}`);
  }
  return values;
}
