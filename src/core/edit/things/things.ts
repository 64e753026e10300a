import type { Transform, Vec3 } from '../../base/math/transform';
import { count } from '../../base/words';
import type { Catalog } from '../../model/catalog/catalog';
import type { DefinitionRef } from '../../model/catalog/definition';
import type { Level } from '../../model/level/level';
import { diffDocs, type Change } from '../../records/change';
import type { Location } from '../../records/problem';
import { doodadThings } from './doodadThings';
import { entityThings } from './entityThings';
import { graphNodeThings } from './graphNodeThings';
import { noteThings } from './noteThings';
import type { ThingKind } from './thingKind';

/** Something that can be selected, as `table/id`: an entity, a graph node, a doodad or a note. */
export type Thing = `${string}/${string}`;

/** Where things are to stand, in world space. */
export type Moves = ReadonlyMap<Thing, Transform>;

export const thingKinds: readonly ThingKind[] = [
  entityThings,
  graphNodeThings,
  doodadThings,
  noteThings,
];

const byTable = new Map(thingKinds.map((kind) => [kind.table, kind]));

export const thingOf = (table: string, id: string): Thing => `${table}/${id}`;
export const tableOf = (thing: Thing): string => thing.slice(0, thing.indexOf('/'));
export const idOf = (thing: Thing): string => thing.slice(thing.indexOf('/') + 1);
export const idsIn = (things: Iterable<Thing>, table: string): string[] =>
  [...things].filter((thing) => tableOf(thing) === table).map(idOf);

export const kindOfTable = (table: string): ThingKind => byTable.get(table)!;
export const kindOf = (thing: Thing): ThingKind => kindOfTable(tableOf(thing));

/** The stored thing that one comes from, which for most is itself. */
export function storedThing(thing: Thing): Thing {
  const source = kindOf(thing).sourceOf?.(idOf(thing));
  return source ? thingOf(source.table, source.id) : thing;
}

/** Lets each kind that has some of the things edit the level in turn. */
export function editByKind<T>(
  level: Level,
  entries: Iterable<readonly [Thing, T]>,
  edit: (kind: ThingKind, level: Level, own: ReadonlyMap<string, T>) => Level,
): Level {
  const groups = new Map(thingKinds.map((kind) => [kind, new Map<string, T>()]));
  for (const [thing, value] of entries) groups.get(kindOf(thing))!.set(idOf(thing), value);
  return [...groups].reduce(
    (draft, [kind, own]) => (own.size > 0 ? edit(kind, draft, own) : draft),
    level,
  );
}

/** Takes any `table/id`, such as that of a terrain chunk. */
export const thingExists = (level: Level, thing: Thing): boolean =>
  byTable.get(tableOf(thing))?.exists(level, idOf(thing)) ?? false;

export const thingTransform = (level: Level, thing: Thing): Transform =>
  kindOf(thing).transform(level, idOf(thing));

/** The height that a thing's own is stored above, at any place. `undefined` if it floats freely. */
export function footingOf(level: Level, thing: Thing): ((place: Vec3) => number) | undefined {
  const height = kindOf(thing).footing(level, idOf(thing));
  return height && ((place) => height(level, place[0], place[2]));
}

/** "North gate", or "3 things". */
export const describeThings = (level: Level, things: readonly Thing[]): string =>
  things.length === 1
    ? kindOf(things[0]).name(level, idOf(things[0]))
    : count(things.length, 'thing');

export const definitionOfThing = (level: Level, thing: Thing): DefinitionRef | undefined =>
  kindOf(thing).definition?.(level, idOf(thing));

/** The things that a thing refers to, other than its parent and the nodes that it links to. */
export const targetsOf = (level: Level, catalog: Catalog, thing: Thing): Thing[] =>
  (kindOf(thing).references?.(level, idOf(thing), catalog) ?? [])
    .map(({ refersTo, target }) => thingOf(refersTo, target))
    .filter((target) => thingExists(level, target));

export const locationOfThing = (level: Level, thing: Thing): Location =>
  kindOf(thing).locate(level, idOf(thing));

export const thingAt = (level: Level, location: Location): Thing | undefined =>
  thingKinds.map((kind) => kind.at(level, location)).findLast(Boolean);

export const moveThings = (level: Level, moves: Moves): Level =>
  editByKind(level, moves, (kind, draft, own) => kind.move(draft, own));

/** What the things are called once `moveThings` has moved them. */
export const thingsAfterMove = (level: Level, moves: Moves): Thing[] =>
  [...moves].map(([thing, world]) =>
    thingOf(tableOf(thing), kindOf(thing).idAfterMove?.(level, idOf(thing), world) ?? idOf(thing)),
  );

export const withoutThings = (level: Level, things: readonly Thing[], catalog: Catalog): Level =>
  editByKind(
    level,
    things.map((thing) => [thing, undefined]),
    (kind, draft, own) => kind.remove(draft, [...own.keys()], catalog),
  );

export const deleteThings = (level: Level, things: readonly Thing[], catalog: Catalog): Change =>
  diffDocs(`Delete ${describeThings(level, things)}`, level, withoutThings(level, things, catalog));
