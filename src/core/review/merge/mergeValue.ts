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
import { mapThree, mergeLists, otherSide, winnerOf, type Three } from './sides';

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
    const objects = { base: isObject(base) ? base : {}, ours, theirs };
    const aligned = schema?.propertyNames ? alignKeys(objects) : objects;
    if (aligned) return mergeObjects(schema, aligned, onClash, path);
  }
  onClash(path, values);
  return values.ours;
}

const isEmpty = (value: unknown): boolean => sameValue(value, {}) || sameValue(value, []);
const isTyped = (schema: TSchema | undefined): boolean => schema?.properties?.type !== undefined;

/**
 * For an object whose keys are ids, such as an entity's components: gives a member that one side
 * renamed its new id in all versions. Nothing, if the other renamed it differently.
 */
function alignKeys(objects: Three<JsonObject>): Three<JsonObject> | undefined {
  let aligned = objects;
  for (const [key, member] of Object.entries(objects.base)) {
    // An override has no type, and its id says what it overrides.
    if (!isObject(member) || member.type === undefined) continue;
    const ids = mapThree(objects, (object) => {
      const added = Object.keys(object).filter(
        (id) => !Object.hasOwn(objects.base, id) && sameValue(object[id], member),
      );
      return !Object.hasOwn(object, key) && added.length === 1 ? added[0] : key;
    });
    const winner = winnerOf(ids);
    if (!winner) return undefined;
    const id = ids[winner];
    const other = aligned[otherSide(winner)];
    if (id === key || !Object.hasOwn(other, key) || Object.hasOwn(other, id)) continue;
    aligned = mapThree(aligned, (object) =>
      Object.fromEntries(
        Object.entries(object).map(([old, value]) => [old === key ? id : old, value]),
      ),
    );
  }
  return aligned;
}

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
