import type { TObject, TSchema } from '@sinclair/typebox';
import { isObject, own, type Json } from '../../records/json';
import type { XmlElement } from './xml';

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
      if (text.startsWith('[') && Array.isArray(asJson(text))) return asJson(text);
      if (schema.widget === 'list') return listItems(schema.items, text);
      // A comma without a space after it may be a decimal comma, so it does not separate numbers.
      return schema.items.type === 'string'
        ? text.split(/\s*,\s*/).filter(Boolean)
        : text.split(/,?\s+/).map(asNumber);
    case 'object':
      return asJson(text);
    default:
      return guessValue(written);
  }
}

/** Numbers stand between spaces, and all else between commas. */
function listItems(items: TSchema, text: string): Json {
  const words = text.split(/,?\s+/);
  const areNumbers =
    /number|integer/.test(items.type) || (!items.type && words.every((word) => NUMBER.test(word)));
  return (areNumbers ? words : text.split(/\s*,\s*/))
    .filter(Boolean)
    .map((word) => attributeValue(items, word));
}

const isPlainWord = (item: unknown): boolean =>
  typeof item === 'string' && /^[^\s[,]([^,]*[^\s,])?$/.test(item) && guessValue(item) === item;

function asJson(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

/** For an attribute that no schema describes. */
export function guessValue(written: string): Json {
  const words = written.trim().split(/\s+/);
  if (words.every((word) => NUMBER.test(word)))
    return words.length === 1 ? Number(words[0]) : words.map(Number);
  return typeof asBoolean(words.join()) === 'boolean' ? asBoolean(words[0]) : written;
}

/** The text that `attributeValue` reads as `value`. A number that is the same in `old` keeps its digits. */
export function attributeText(value: unknown, old = ''): string {
  if (!Array.isArray(value)) return isObject(value) ? JSON.stringify(value) : String(value);
  if (value.some((item) => typeof item !== 'number'))
    return value.every(isPlainWord) ? value.join(', ') : JSON.stringify(value);
  const words = old.trim().split(/,?\s+/);
  return value.map((item, at) => (asNumber(words[at] ?? '') === item ? words[at] : item)).join(' ');
}

/** An element's attributes as typed values, whether they fit the schema or not. */
export const attributeValues = (
  { attributes }: XmlElement,
  schema: TObject,
): Record<string, Json> =>
  Object.fromEntries(
    [...attributes].map(([name, text]) => [
      name,
      attributeValue(own(schema.properties, name), text),
    ]),
  );
