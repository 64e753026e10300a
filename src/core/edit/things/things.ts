import { doodadThings } from './doodadThings';
import { baseHeight } from '../../scene/graphs/baseHeight';
import { isCourseNode } from '../../scene/graphs/curve';
import { graphNodeThings } from './graphNodeThings';
import type { Transform, Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { diffDocs, type Change } from '../../records/change';
import { groundHeight } from '../../scene/terrain/ground';
import { count } from '../../base/words';
import { standsOnGround } from '../../model/level/entities';
import { entityThings } from './entityThings';
import type { Level } from '../../model/level/level';

/** Something that can be selected, as `table/id`: an entity, a graph node or a doodad. */
export type Thing = `${string}/${string}`;

/** Where things are to stand, in world space. */
export type Moves = ReadonlyMap<Thing, Transform>;

/** How the things of one table are named, moved and deleted. Selection and gizmos know no more. */
export interface ThingKind {
  readonly table: string;
  exists(level: Level, id: string): boolean;
  name(level: Level, id: string): string;
  transform(level: Level, id: string): Transform;
  /** Gives each its transform in world space. */
  move(level: Level, transforms: ReadonlyMap<string, Transform>): Level;
  /** For things whose id depends on where they stand. */
  idAfterMove?(level: Level, id: string, world: Transform): string;
  /** Also mends whatever referred to them. */
  remove(level: Level, ids: readonly string[], catalog: Catalog): Level;
}

const kinds: readonly ThingKind[] = [entityThings, graphNodeThings, doodadThings];

export const thingOf = (table: string, id: string): Thing => `${table}/${id}`;
export const tableOf = (thing: Thing): string => thing.slice(0, thing.indexOf('/'));
export const idOf = (thing: Thing): string => thing.slice(thing.indexOf('/') + 1);
export const idsIn = (things: Iterable<Thing>, table: string): string[] =>
  [...things].filter((thing) => tableOf(thing) === table).map(idOf);

const kindOf = (thing: Thing): ThingKind | undefined =>
  kinds.find(({ table }) => table === tableOf(thing));

export const thingExists = (level: Level, thing: Thing): boolean =>
  kindOf(thing)?.exists(level, idOf(thing)) ?? false;

export const thingTransform = (level: Level, thing: Thing): Transform =>
  kindOf(thing)!.transform(level, idOf(thing));

/** The height that a thing's own is stored above, at any place. `undefined` if it floats freely. */
export function footingOf(level: Level, thing: Thing): ((place: Vec3) => number) | undefined {
  const [table, id] = [tableOf(thing), idOf(thing)];
  if (table === 'entities' && !standsOnGround(level.entities.get(id)!)) return undefined;
  const shapesGround = table === 'graphNodes' && isCourseNode(level.graphNodes.get(id)!);
  const height = shapesGround ? baseHeight : groundHeight;
  return (place) => height(level, place[0], place[2]);
}

/** "North gate", or "3 things". */
export const describeThings = (level: Level, things: readonly Thing[]): string =>
  things.length === 1
    ? kindOf(things[0])!.name(level, idOf(things[0]))
    : count(things.length, 'thing');

export function moveThings(level: Level, moves: Moves): Level {
  const byTable = new Map(kinds.map(({ table }) => [table, new Map<string, Transform>()]));
  for (const [thing, world] of moves) byTable.get(tableOf(thing))!.set(idOf(thing), world);
  return kinds.reduce((draft, kind) => {
    const own = byTable.get(kind.table)!;
    return own.size > 0 ? kind.move(draft, own) : draft;
  }, level);
}

/** What the things are called once `moveThings` has moved them. */
export const thingsAfterMove = (level: Level, moves: Moves): Thing[] =>
  [...moves].map(([thing, world]) =>
    thingOf(tableOf(thing), kindOf(thing)!.idAfterMove?.(level, idOf(thing), world) ?? idOf(thing)),
  );

export function deleteThings(level: Level, things: readonly Thing[], catalog: Catalog): Change {
  const after = kinds.reduce((draft, kind) => {
    const ids = idsIn(things, kind.table);
    return ids.length > 0 ? kind.remove(draft, ids, catalog) : draft;
  }, level);
  return diffDocs(`Delete ${describeThings(level, things)}`, level, after);
}
