import { sameValue } from '../../records/json';
import { compareText } from '../../base/text';

export type Side = 'ours' | 'theirs';
export type Version = 'base' | Side;

/** Something as it was, and as two people left it. */
export type Three<T> = Readonly<Record<Version, T>>;

export const SIDES: readonly Side[] = ['ours', 'theirs'];
export const VERSIONS: readonly Version[] = ['base', 'ours', 'theirs'];

export const mapThree = <T, U>(
  three: Three<T>,
  map: (value: T, version: Version) => U,
): Three<U> => ({
  base: map(three.base, 'base'),
  ours: map(three.ours, 'ours'),
  theirs: map(three.theirs, 'theirs'),
});

/** The side whose value stands, unless both changed it in different ways. */
export function winnerOf<T>({ base, ours, theirs }: Three<T>): Side | undefined {
  if (sameValue(base, theirs) || sameValue(ours, theirs)) return 'ours';
  return sameValue(base, ours) ? 'theirs' : undefined;
}

/**
 * Merges lists whose items are added and removed one by one. Swapping the sides gives the same
 * result: what both kept comes first, and then each side's additions, the lesser run first.
 */
export function mergeLists(lists: Three<readonly string[]>): readonly string[] {
  const winner = winnerOf(lists);
  if (winner) return lists[winner];
  const { base, ours, theirs } = mapThree(lists, (list) => new Set(list));
  const kept = mapThree(lists, (list) =>
    list.filter((item) => base.has(item) && ours.has(item) && theirs.has(item)),
  );
  const inOrder = (a: readonly string[], b: readonly string[]): number =>
    compareText(a.join('\n'), b.join('\n'));
  const keeper = winnerOf(kept) ?? (inOrder(kept.ours, kept.theirs) < 0 ? 'ours' : 'theirs');
  const added = [lists.ours, lists.theirs].map((list) => list.filter((item) => !base.has(item)));
  const [first, second] = added.sort(inOrder);
  return [...kept[keeper], ...first, ...second.filter((item) => !first.includes(item))];
}

export const otherSide = (side: Side): Side => (side === 'ours' ? 'theirs' : 'ours');

export const mapSides = <T>(map: (side: Side) => T): Readonly<Record<Side, T>> => ({
  ours: map('ours'),
  theirs: map('theirs'),
});

export function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}
