import { compareText } from '../../base/text';
import { sameValue, type Json } from '../../records/json';
import { matchItems, textOf, type Matches } from './matchItems';
import { groupedBy, mapSides, winnerOf, type Side, type Three } from './sides';

export interface MergedItems {
  readonly items: Json[];
  /** Something was changed two ways. The items hold ours there. */
  readonly clashes: boolean;
}

/** Merges one item that both sides kept, and says whether they clash in it. */
export type MergeItem = (item: Three<Json>) => { value: Json; clashes: boolean };

/** The index of the base's item that something new comes after, or this at the list's start. */
const START = -1;

/** What one side added, by the last item before it that is still there. */
function additions(
  list: readonly Json[],
  matches: Matches,
  stays: (index: number) => boolean,
): Map<string, { item: Json }[]> {
  const origins = new Map(matches.map((to, from) => [to, from]));
  let anchor = START;
  const added = list.flatMap((item, at) => {
    const origin = origins.get(at);
    if (origin !== undefined && stays(origin)) anchor = origin;
    return origin === undefined ? { item, anchor } : [];
  });
  return groupedBy(added, (each) => String(each.anchor));
}

/**
 * Joins both sides' insertions in sorted order, so the result does not depend on which side is
 * ours. Shared items appear once.
 */
function joined(runs: readonly Json[][]): Json[] {
  const [first, second] = runs.toSorted((a, b) => compareText(textOf(a), textOf(b)));
  const twins = groupedBy(first, textOf);
  return [...first, ...second.filter((item) => twins.get(textOf(item))?.pop() === undefined)];
}

/** Merges lists whose items are edited, added, removed and moved one by one. */
export function mergeItems(lists: Three<readonly Json[]>, mergeItem: MergeItem): MergedItems {
  const { base } = lists;
  const matches = mapSides((side) => matchItems(base, lists[side]));
  const itemOf = (side: Side, index: number): Json | undefined =>
    lists[side][matches[side][index]!];
  let clashes = false;

  const kept = new Map<number, Json>();
  for (const [index, old] of base.entries()) {
    const { ours, theirs } = mapSides((side) => itemOf(side, index));
    if (ours !== undefined && theirs !== undefined) {
      const merged = mergeItem({ base: old, ours, theirs });
      kept.set(index, merged.value);
      clashes ||= merged.clashes;
    } else if (!winnerOf({ base: old, ours, theirs })) {
      if (ours !== undefined) kept.set(index, ours);
      clashes = true;
    }
  }

  const inOrderOf = (side: Side, indices: number[]): number[] =>
    indices.toSorted((a, b) => matches[side][a]! - matches[side][b]!);
  const common = [...kept.keys()].filter((index) => matches.theirs[index] !== undefined);
  const orders = { base: common, ...mapSides((side) => inOrderOf(side, common)) };
  const orderer = winnerOf(orders);
  const order = orders[orderer ?? 'ours'].slice();
  // What we changed and they removed stays after the item that it followed.
  const ours = inOrderOf('ours', [...kept.keys()]);
  for (const [at, index] of ours.entries())
    if (matches.theirs[index] === undefined)
      order.splice(order.indexOf(ours[at - 1]) + 1, 0, index);

  const added = mapSides((side) => additions(lists[side], matches[side], (at) => kept.has(at)));
  const addedAfter = (anchor: number): Json[] =>
    joined(
      Object.values(added).map((all) => all.get(String(anchor))?.map(({ item }) => item) ?? []),
    );
  return {
    items: [...addedAfter(START), ...order.flatMap((at) => [kept.get(at)!, ...addedAfter(at)])],
    clashes: clashes || !orderer,
  };
}

/** Whether a list holds what it held, in another order. */
export function isReordered(matches: Matches): boolean {
  const kept = matches.filter((to) => to !== undefined);
  return !sameValue(
    kept,
    kept.toSorted((a, b) => a - b),
  );
}
