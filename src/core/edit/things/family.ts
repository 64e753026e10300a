import type { Level } from '../../model/level/level';
import { editByKind, idOf, kindOf, thingKinds, type Thing } from './things';

export const parentOfThing = (level: Level, thing: Thing): Thing | undefined =>
  kindOf(thing).hierarchy?.parentOf(level, idOf(thing));

export const childrenOfThing = (level: Level, thing: Thing): Thing[] =>
  thingKinds.flatMap(({ hierarchy }) => hierarchy?.childrenOf(level, thing) ?? []);

/** Nearest first. In a cycle of parents it stops before the thing itself. */
export function ancestorsOf(level: Level, thing: Thing): Thing[] {
  const ancestors = new Set<Thing>();
  let next = parentOfThing(level, thing);
  while (next && next !== thing && !ancestors.has(next)) {
    ancestors.add(next);
    next = parentOfThing(level, next);
  }
  return [...ancestors];
}

/** The things, and after them all that go along with them. */
export function familyOf(level: Level, things: Iterable<Thing>): Set<Thing> {
  const family = new Set(things);
  for (const thing of family) for (const child of childrenOfThing(level, thing)) family.add(child);
  return family;
}

/** Gives things other parents, or none, without moving them. */
export const withParents = (
  level: Level,
  parents: Iterable<readonly [Thing, Thing | undefined]>,
): Level =>
  editByKind(level, parents, (kind, draft, own) => kind.hierarchy?.reparent(draft, own) ?? draft);

/**
 * Takes the locked things out from under some that are about to be removed. Each stays where it is,
 * under its nearest ancestor that remains.
 */
export function spareLocked(
  level: Level,
  doomed: readonly Thing[],
  locked: ReadonlySet<Thing>,
): { level: Level; spared: Thing[] } {
  const gone = new Set(doomed);
  const spared: Thing[] = [];
  for (const thing of locked.size > 0 ? gone : []) {
    for (const child of childrenOfThing(level, thing)) {
      if (locked.has(child)) spared.push(child);
      else gone.add(child);
    }
  }
  const heirOf = (thing: Thing): Thing | undefined =>
    ancestorsOf(level, thing).find((ancestor) => !gone.has(ancestor));
  const parents = spared.map((thing) => [thing, heirOf(thing)] as const);
  return { level: withParents(level, parents), spared };
}
