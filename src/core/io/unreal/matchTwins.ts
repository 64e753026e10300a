import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../base/math/transform';

/** One of several actors that share a key, now or at the last import. */
export interface Twin {
  readonly position: Vec3;
  /** Its label, class and meshes. */
  readonly looks: string;
}

const SAME_PLACE = 1e-3;
/** Further than any two places in a level, so that a likeness outweighs any distance. */
const UNLIKE = 1e9;
/** Beyond this many pairs, comparing them all would take too long, and their order decides. */
const MAX_PAIRS = 1e6;

const spotOf = ({ position, looks }: Twin): string =>
  `${position.map((part) => Math.round(part / SAME_PLACE) + 0)} ${looks}`;

/** Whether they are the same twins in the same order, moved or turned as one. */
const movedTogether = (before: readonly Twin[], now: readonly Twin[]): boolean =>
  before.length === now.length &&
  now.every(({ position, looks }, i) => {
    const gaps = [0, Math.max(i - 1, 0)].map(
      (other) =>
        vec3.distance(position, now[other].position) -
        vec3.distance(before[i].position, before[other].position),
    );
    return looks === before[i].looks && gaps.every((gap) => Math.abs(gap) < 10 * SAME_PLACE);
  });

/**
 * For each present twin, the index of the earlier one that it is, if any. Their order in an export
 * changes when one is deleted, so they are known by where they stand. `guesses` counts those that had
 * to be told from others by distance.
 */
export function matchTwins(
  before: readonly Twin[],
  now: readonly Twin[],
): { matches: (number | undefined)[]; guesses: number } {
  const bySpot = new Map<string, number[]>();
  for (let i = before.length - 1; i >= 0; i--) {
    const spot = spotOf(before[i]);
    if (!bySpot.has(spot)) bySpot.set(spot, []);
    bySpot.get(spot)!.push(i);
  }
  const matches = now.map((twin) => bySpot.get(spotOf(twin))?.pop());
  const unmatched = [...now.keys()].filter((i) => matches[i] === undefined);
  const free = new Set([...bySpot.values()].flat().sort((a, b) => a - b));
  if (unmatched.length === 0 || free.size === 0) return { matches, guesses: 0 };
  if (unmatched.length > 1 && movedTogether(before, now))
    return { matches: [...now.keys()], guesses: 0 };

  const guesses = unmatched.length * free.size > 1 ? Math.min(unmatched.length, free.size) : 0;
  if (unmatched.length * free.size > MAX_PAIRS) {
    [...free].slice(0, unmatched.length).forEach((old, i) => (matches[unmatched[i]] = old));
    return { matches, guesses };
  }
  const cost = (a: Twin, b: Twin): number =>
    vec3.distance(a.position, b.position) + (a.looks === b.looks ? 0 : UNLIKE);
  const pairs = unmatched
    .flatMap((i) => [...free].map((old) => ({ i, old, cost: cost(now[i], before[old]) })))
    .sort((a, b) => a.cost - b.cost);
  for (const { i, old } of pairs)
    if (matches[i] === undefined && free.delete(old)) matches[i] = old;
  return { matches, guesses };
}
