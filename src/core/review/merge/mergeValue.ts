import type { TSchema } from '@sinclair/typebox';
import {
  isObject,
  own,
  sameValue,
  type Json,
  type JsonObject,
  type Path,
} from '../../records/json';
import { childSchema, variantOf } from '../../records/schema';
import { mapThree, mergeLists, winnerOf, type Three } from './sides';

export type Values = Three<Json | undefined>;

/** Hears of a value that was changed two ways. The merged value holds ours there. */
export type OnClash = (path: Path, values: Values) => void;

/** Links, tags and the like. Any other list, such as a position, is one value. */
export const isSet = (schema: TSchema | undefined): boolean =>
  schema?.type === 'array' && schema.items?.type === 'string' && schema.maxItems === undefined;

const isListOfText = (value: unknown): value is readonly string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Merges JSON key by key. */
export function mergeValue(
  declared: TSchema | undefined,
  values: Values,
  onClash: OnClash,
  path: Path = [],
): Json | undefined {
  const winner = winnerOf(values);
  if (winner) return values[winner];

  // Removing the last component or link removes its key too, which is no deletion of the others'.
  const { base, ours, theirs } = mapThree(values, (value) =>
    value === undefined && isEmpty(declared?.default) ? (declared!.default as Json) : value,
  );
  if (isSet(declared) && isListOfText(base) && isListOfText(ours) && isListOfText(theirs)) {
    return mergeLists({ base, ours, theirs });
  }
  // The fields of one type of component or node mean nothing to another.
  if (
    isObject(ours) &&
    isObject(theirs) &&
    (!isTyped(declared) || sameValue(ours.type, theirs.type))
  ) {
    const schema = variantOf(declared)?.(ours) ?? declared;
    return mergeObjects(schema, { base: isObject(base) ? base : {}, ours, theirs }, onClash, path);
  }
  onClash(path, values);
  return values.ours;
}

const isEmpty = (value: unknown): boolean => sameValue(value, {}) || sameValue(value, []);
const isTyped = (schema: TSchema | undefined): boolean => schema?.properties?.type !== undefined;

function mergeObjects(
  schema: TSchema | undefined,
  objects: Three<JsonObject>,
  onClash: OnClash,
  path: Path,
): JsonObject {
  const keys = Object.keys({ ...objects.ours, ...objects.theirs });
  const members = keys.map((key) => {
    const values = mapThree(objects, (object) => own(object, key));
    return [key, mergeValue(childSchema(schema, key), values, onClash, [...path, key])] as const;
  });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}
