import { resolveComponents } from '../../model/catalog/resolveComponents';
import { doodadThing, findDoodad } from '../things/doodadThings';
import { clearedAt } from '../../scene/graphs/courses';
import { kindOfNode } from '../../model/graphs/graphNode';
import { nodeTransform } from '../../scene/links/nodePlace';
import { hasAncestorIn } from '../../model/level/entities';
import { worldTransform } from '../../scene/entities/placement';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { idOf, idsIn, tableOf, thingOf, type Thing } from '../things/things';
import type { Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { groundHeight } from '../../scene/terrain/ground';

export const THING_TABLES = ['entities', 'graphNodes', 'doodads'] as const;
export type ThingTable = (typeof THING_TABLES)[number];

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
export function thingsOf(
  level: Level,
  table: ThingTable,
  includes: (position: Vec3) => boolean = () => true,
): Thing[] {
  if (table === 'doodads') {
    return [...level.doodads].flatMap(([cellId, cell]) =>
      [...cell]
        .filter(
          ({ x, y, z }) =>
            includes([x, y + groundHeight(level, x, z), z]) && !clearedAt(level, x, z),
        )
        .map((doodad) => doodadThing(cellId, doodad)),
    );
  }
  const transform = table === 'entities' ? worldTransform : nodeTransform;
  return level[table]
    .sorted()
    .filter(([id]) => includes(transform(level, id).position))
    .map(([id]) => thingOf(table, id));
}

/** Doodads come by the thousand, so a broad selection takes them only if it finds nothing else. */
export function broadly(
  tables: readonly ThingTable[],
  find: (table: ThingTable) => Thing[],
): Thing[] {
  const named = tables.filter((table) => table !== 'doodads').flatMap(find);
  return named.length === 0 && tables.includes('doodads') ? find('doodads') : named;
}

/** Its Object or, without one, its kinds of component and what they draw. */
function typeOfEntity(catalog: Catalog, entity: Entity): string {
  if (entity.object !== undefined) return entity.object;
  const components = Object.values(resolveComponents(catalog, entity));
  return JSON.stringify(components.map(({ type, model, asset }) => [type, model, asset]).sort());
}

/** Everything of the same Object, kind of graph or kind of doodad as one of the given things. */
export function ofSameType(level: Level, catalog: Catalog, things: readonly Thing[]): Thing[] {
  const typeOf = {
    entities: (id: string) => typeOfEntity(catalog, level.entities.get(id)!),
    graphNodes: (id: string) => kindOfNode(level.graphNodes.get(id)!),
    doodads: (id: string) => findDoodad(level, id)!.kind,
  };
  return THING_TABLES.flatMap((table) => {
    const types = new Set(idsIn(things, table).map(typeOf[table]));
    if (types.size === 0) return [];
    return thingsOf(level, table).filter((thing) => types.has(typeOf[table](idOf(thing))));
  });
}

/** Without the entities that go along with another of the things anyway. */
export function topmost(level: Level, things: readonly Thing[]): Thing[] {
  const ids = new Set(idsIn(things, 'entities'));
  return things.filter(
    (thing) => tableOf(thing) !== 'entities' || !hasAncestorIn(level, idOf(thing), ids),
  );
}
