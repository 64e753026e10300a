import { Type } from '@sinclair/typebox';
import { sameValue, type Json, type JsonObject } from '../../../records/json';
import { LimitReached } from '../limitReached';
import { anything, countedBy, list, number, PinCount } from '../pins';
import { defineNode } from '../scriptNode';
import { formulasOf } from './pure';

const category = 'Lists';
const formula = formulasOf(category);
const [MAX_VALUES, MAX_DEPTH] = [10_000, 100];

/** A list or struct that is put into itself in a loop would otherwise double until nothing could read it. */
export function bounded<T extends Json[] | JsonObject>(items: T): T {
  let values = 0;
  for (let depth = 0, lists = [Object.values(items)]; lists.length > 0; depth++) {
    values += lists.reduce((sum, { length }) => sum + length, 0);
    if (values > MAX_VALUES) throw new LimitReached(`makes a list of over ${MAX_VALUES} values`);
    if (depth >= MAX_DEPTH) throw new LimitReached(`nests lists over ${MAX_DEPTH} deep`);
    lists = lists.flatMap((each) =>
      each.filter((item) => typeof item === 'object' && item !== null).map(Object.values),
    );
  }
  return items;
}

const indexIn = (items: Json[], item: Json): number =>
  items.findIndex((each) => sameValue(each, item));
const withItem = [list('list'), anything('item')];
const withIndex = [list('list'), number('index')];
const count = PinCount('How many items it has.');

const makeList = defineNode({
  type: 'makeList',
  title: 'Make List',
  category,
  description: 'A list, or array, of these items.',
  settings: Type.Object({ count }),
  pinCount: 'count',
  pins: (node) => ({
    inputs: countedBy(node, count).map((index) => ({
      ...anything(`item${index}`),
      title: `[${index}]`,
    })),
    outputs: [list('list')],
  }),
  compute: (node) =>
    bounded(
      Array.from({ length: node.input<number>('count') }, (_, index) => node.input(`item${index}`)),
    ),
});

export const listNodes = [
  makeList,
  formula(
    'listLength',
    'List Length',
    'How many items the list has.',
    [list('list')],
    'number',
    (items: Json[]) => items.length,
  ),
  formula(
    'getItem',
    'Get Item',
    'The item at an index, counted from 0. Outside the list, it is empty.',
    withIndex,
    'any',
    (items: Json[], index: number) => items[Math.trunc(index)] ?? null,
  ),
  formula(
    'containsItem',
    'Contains Item',
    'Whether the list has this item.',
    withItem,
    'boolean',
    (items: Json[], item: Json) => indexIn(items, item) >= 0,
  ),
  formula(
    'findItem',
    'Find Item',
    'The index of the first such item, or -1.',
    withItem,
    'number',
    indexIn,
  ),
  formula(
    'addItem',
    'Add Item',
    'A copy of the list with the item at its end.',
    withItem,
    'list',
    (items: Json[], item: Json) => bounded([...items, item]),
  ),
  formula(
    'addUniqueItem',
    'Add Unique Item',
    'A copy of the list with the item at its end, unless it has it already.',
    withItem,
    'list',
    (items: Json[], item: Json) => (indexIn(items, item) >= 0 ? items : bounded([...items, item])),
  ),
  formula(
    'removeItem',
    'Remove Item',
    'A copy of the list without any such item.',
    withItem,
    'list',
    (items: Json[], item: Json) => items.filter((each) => !sameValue(each, item)),
  ),
  formula(
    'removeIndex',
    'Remove Index',
    'A copy of the list without the item at an index.',
    withIndex,
    'list',
    (items: Json[], index: number) => items.filter((_, at) => at !== Math.trunc(index)),
  ),
];
