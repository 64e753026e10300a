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
import { mergeItems, type MergeItem } from './mergeItems';
import { mapThree, mergeLists, otherSide, winnerOf, type Three } from './sides';

export type Values = Three<Json | undefined>;

/** Hears of a value that was changed two ways. The merged value holds ours there. */
export type OnClash = (path: Path, values: Values) => void;

/** Links, tags and flags. A declared list has an order, and any other array, such as a position, is one value. */
export const isSet = (schema: TSchema | undefined): boolean =>
  schema?.type === 'array' &&
  schema.items?.type === 'string' &&
  schema.maxItems === undefined &&
  schema.widget !== 'list';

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
    value === undefined && (isEmpty(declared?.default) || isCompound(declared))
      ? (declared!.default as Json)
      : value,
  );
  if (declared?.widget === 'list' && [base, ours, theirs].every(Array.isArray))
    return mergeList(declared, { base, ours, theirs } as Three<Json[]>, onClash, path);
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
const isTyped = (schema: TSchema | undefined): boolean =>
  schema?.properties?.type !== undefined && schema.widget !== 'struct';

/** A declared variable whose value has parts. */
export const isCompound = (schema: TSchema | undefined): boolean =>
  ['list', 'flags', 'struct'].includes(schema?.widget);

/**
 * An index may shift before a conflict is decided, so the conflict is over the whole list. Each of
 * its two values holds all that could be merged, and one side's way with the rest.
 */
function mergeList(schema: TSchema, lists: Three<Json[]>, onClash: OnClash, path: Path): Json {
  const mergeItem: MergeItem = (item) => {
    let clashes = false;
    const value = mergeValue(schema.items, item, () => (clashes = true))!;
    return { value, clashes };
  };
  const { items, clashes } = mergeItems(lists, mergeItem);
  if (clashes) {
    const swapped = mergeItems({ ...lists, ours: lists.theirs, theirs: lists.ours }, mergeItem);
    onClash(path, { base: lists.base, ours: items, theirs: swapped.items });
  }
  return items;
}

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
    const usual = schema?.widget === 'struct' ? childSchema(schema, key)?.default : undefined;
    const values = mapThree(objects, (object) => own({ [key]: usual, ...object }, key));
    return [key, mergeValue(childSchema(schema, key), values, onClash, [...path, key])] as const;
  });
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}
