import type { Level } from '../../model/level/level';
import type { Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { idOf, idsIn, kindOfTable, thingKinds, type Thing } from '../things/things';
import { ancestorsOf } from '../things/family';

export const THING_TABLES = thingKinds.map(({ table }) => table);

export type SelectionMode = 'replace' | 'add' | 'remove' | 'toggle';

export function editSelection(
  selection: readonly Thing[],
  things: readonly Thing[],
  how: SelectionMode,
): Thing[] {
  const result = new Set(how === 'replace' ? [] : selection);
  for (const thing of things) {
    // Taken out first, so that what is added again becomes the last selected.
    const had = result.delete(thing);
    if (how !== 'remove' && !(how === 'toggle' && had)) result.add(thing);
  }
  return [...result];
}

/** The things of one table, or only those at a position that `includes` accepts. */
export const thingsOf = (
  level: Level,
  table: string,
  includes: (position: Vec3) => boolean = () => true,
): Thing[] => kindOfTable(table).find(level, includes);

/** Selects from `numerous` kinds, such as doodads, only if no other kind has a match. */
export function broadly(tables: readonly string[], find: (table: string) => Thing[]): Thing[] {
  const few = tables.filter((table) => !kindOfTable(table).numerous).flatMap(find);
  return few.length > 0 ? few : tables.filter((table) => kindOfTable(table).numerous).flatMap(find);
}

/** Everything of the same Object, kind of graph or kind of doodad as one of the given things. */
export const ofSameType = (level: Level, catalog: Catalog, things: readonly Thing[]): Thing[] =>
  thingKinds.flatMap(({ table, typeOf }) => {
    const types = new Set(idsIn(things, table).map((id) => typeOf(level, id, catalog)));
    if (types.size === 0) return [];
    return thingsOf(level, table).filter((thing) => types.has(typeOf(level, idOf(thing), catalog)));
  });

/** Without those that go along with another of the things anyway. */
export function topmost(level: Level, things: readonly Thing[]): Thing[] {
  const all = new Set(things);
  return things.filter((thing) => !ancestorsOf(level, thing).some((ancestor) => all.has(ancestor)));
}
