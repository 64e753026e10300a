import { compareText } from '../../base/text';
import { isObject, own, sameValue, valueAt, type Json, type Path } from '../../records/json';
import { groupedBy } from './sides';

/** For each item of an older list, its index in a newer one. Absent where it was removed. */
export type Matches = readonly (number | undefined)[];

/** Past this many pairs of changed items, likeness is not looked for. */
const MAX_PAIRS = 250_000;

/** The same for equal values, whatever the order of their keys. */
export const textOf = (value: Json): string =>
  JSON.stringify(value, (_, each) =>
    isObject(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => compareText(a, b)))
      : each,
  );

/** The share of their members that two structs, or two lists, have in common. */
function likeness(a: Json, b: Json): number {
  if (Array.isArray(a) && Array.isArray(b)) {
    const items = new Set(b.map(textOf));
    return a.filter((item) => items.has(textOf(item))).length / Math.max(a.length, b.length, 1);
  }
  if (!isObject(a) || !isObject(b)) return 0;
  const keys = Object.keys({ ...a, ...b });
  // Text is more often a name than a number is, and so says more of which item this is.
  const weigh = (among: string[]): number =>
    among.reduce((sum, key) => sum + (typeof (own(a, key) ?? own(b, key)) === 'string' ? 2 : 1), 0);
  return weigh(keys.filter((key) => sameValue(own(a, key), own(b, key)))) / (weigh(keys) || 1);
}

/**
 * Items have no ids, so each is known by being equal to an old one, or else by being much like one,
 * or else by standing where one stood.
 */
export function matchItems(before: readonly Json[], after: readonly Json[]): Matches {
  const matches: (number | undefined)[] = before.map(() => undefined);
  const free = new Set(after.keys());
  const pair = (from: number, to: number | undefined): void => {
    if (to !== undefined && matches[from] === undefined && free.delete(to)) matches[from] = to;
  };
  const left = (): number[] => [...before.keys()].filter((from) => matches[from] === undefined);

  // The ends first, so that of several equal items, those that stayed in place keep it.
  const [old, current] = [before.map(textOf), after.map(textOf)];
  const shift = after.length - before.length;
  for (let at = 0; at < old.length && old[at] === current[at]; at++) pair(at, at);
  for (let at = old.length - 1; at >= 0 && old[at] === current[at + shift]; at--)
    pair(at, at + shift);
  if (shift === 0 && !isReordering(old, current))
    for (const at of left()) if (old[at] === current[at]) pair(at, at);
  const equals = groupedBy(free, (to) => current[to]);
  for (const from of left()) pair(from, equals.get(old[from])?.shift());

  const pairs = left().length * free.size > MAX_PAIRS ? [] : left();
  const alike = pairs
    .flatMap((from) => [...free].map((to) => ({ from, to, by: likeness(before[from], after[to]) })))
    .filter(({ by }) => by >= 0.5)
    .sort((a, b) => b.by - a.by || Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  for (const { from, to } of alike) pair(from, to);

  for (let from = 0; from < before.length; from++) {
    if (matches[from] !== undefined) continue;
    const to = (matches[from - 1] ?? -1) + 1;
    let [gone, come] = [0, 0];
    while (from + gone < before.length && matches[from + gone] === undefined) gone++;
    while (free.has(to + come)) come++;
    for (let at = 0; gone === come && at < gone; at++) pair(from + at, to + at);
    from += gone;
  }
  return matches;
}

const isReordering = (a: readonly string[], b: readonly string[]): boolean =>
  sameValue(a.toSorted(), b.toSorted());

/** The place in another version of a record that a path through its lists leads to, if it is still there. */
export function pathInVersion(path: Path, record: unknown, other: unknown): Path | undefined {
  const found: (string | number)[] = [];
  for (const [depth, step] of path.entries()) {
    const [from, to] = [valueAt(record, path.slice(0, depth)), valueAt(other, found)];
    // A last index is where to insert an item, and not an item to look for.
    const isItem = typeof step === 'number' && depth < path.length - 1;
    const next = !isItem
      ? step
      : Array.isArray(to)
        ? matchItems(from as Json[], to)[step]
        : undefined;
    if (next === undefined) return undefined;
    found.push(next);
  }
  return found;
}
