import type { Component } from '../../model/components/componentEntry';
import {
  componentSchemaOf,
  componentTransform,
  resolveComponents,
} from '../../model/catalog/resolveComponents';
import { findDoodad } from '../../edit/things/doodadThings';
import { withDescendants, withEntities } from '../../model/level/entities';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { idsIn, thingOf, thingTransform, type Thing } from '../../edit/things/things';
import { archetypeOf } from '../../scene/entities/archetype';
import type { Look } from '../../scene/entities/visuals';
import {
  add,
  compose,
  IDENTITY,
  relativeTo,
  scaled,
  transformOf,
  type Transform,
} from '../../base/math/transform';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { sameValue, withValueAt, type JsonObject } from '../../records/json';
import { referencesIn } from '../../records/references';
import { noAppearance, type Part } from '../../model/catalog/definition';
import { modelPart, partsOf, placedOf } from '../../model/catalog/parts';
import type { DefinitionContent } from './writeDefinition';

const isMesh = ({ type }: Component): boolean => type === 'mesh' || type === 'skeletalMesh';

/** The fields of a component that name something in the level, and so mean nothing in an Object. */
function levelFields(catalog: Catalog, entity: Entity, id: string, component: Component): string[] {
  const schema = componentSchemaOf(catalog, entity, id);
  return (schema ? referencesIn(schema, component as JsonObject) : [])
    .filter(({ refersTo }) => refersTo === 'entities' || refersTo === 'graphNodes')
    .map(({ path }) => String(path[0]));
}

function partsFor(catalog: Catalog, { source, name, nodes }: Look, at: Transform): Part[] {
  if (source === 'file') return [modelPart(name, at, nodes)];
  const definition = source === 'standIn' ? undefined : findDefinition(catalog, source, name);
  return (definition ? partsOf(definition) : []).map((part) => ({
    ...part,
    ...placedOf(compose(at, transformOf(part))),
  }));
}

/** An entity's components as they stand relative to the new Object, under ids that are still free. */
function addComponents(
  all: Map<string, Component>,
  catalog: Catalog,
  entity: Entity,
  at: Transform,
): void {
  const components = resolveComponents(catalog, entity);
  for (const [id, component] of Object.entries(components)) {
    const placed = placedOf(compose(at, componentTransform(components, id)));
    const moved = Object.entries(placed).filter(
      ([key, value]) => !sameValue(value, placedOf(IDENTITY)[key as keyof typeof placed]),
    );
    const dropped = [
      'parent',
      ...Object.keys(placed),
      ...levelFields(catalog, entity, id, component),
    ];
    const kept = Object.entries(component).filter(([key]) => !dropped.includes(key));
    let free = id;
    for (let number = 2; all.has(free); number++) free = `${id.slice(0, 56)}${number}`;
    all.set(free, Object.fromEntries([...kept, ...moved]));
  }
}

/** One thing keeps its own axes. Several meet below their middle. */
function pivotOf(transforms: readonly Transform[]): Transform {
  if (transforms.length === 1) return transforms[0];
  const positions = transforms.map(({ position }) => position);
  const [x, , z] = scaled(positions.reduce(add), 1 / positions.length);
  return { ...IDENTITY, position: [x, Math.min(...positions.map(([, y]) => y)), z] };
}

/** One Object that looks and behaves as some entities, with their children, and doodads do together. */
export function objectFromThings(
  level: Level,
  catalog: Catalog,
  things: readonly Thing[],
): DefinitionContent {
  const pivot = pivotOf(things.map((thing) => thingTransform(level, thing)));
  const local = (table: string, id: string): Transform =>
    relativeTo(pivot, thingTransform(level, thingOf(table, id)));
  const parts: Part[] = [];
  const components = new Map<string, Component>();
  for (const id of withDescendants(level, idsIn(things, 'entities'))) {
    const [entity, at] = [level.entities.get(id)!, local('entities', id)];
    for (const visual of archetypeOf(catalog, entity).visuals('editor'))
      parts.push(...partsFor(catalog, visual, compose(at, visual.transform)));
    addComponents(components, catalog, entity, at);
  }
  const doodads = idsIn(things, 'doodads');
  for (const id of doodads)
    parts.push(
      ...partsFor(
        catalog,
        { source: 'doodad', name: findDoodad(level, id)!.kind },
        local('doodads', id),
      ),
    );

  // A mesh without a model draws the whole stand-in, so one such mesh must do for all.
  const meshes = [...components].filter(([, component]) => isMesh(component));
  const isOneEntity =
    things.length === 1 && withDescendants(level, idsIn(things, 'entities')).size === 1;
  if (!isOneEntity && (doodads.length > 0 || meshes.some(([, { model }]) => !model))) {
    for (const [id] of meshes) components.delete(id);
    components.set('mesh', { type: 'mesh' });
  }
  return { ...noAppearance, parts, components: Object.fromEntries(components) };
}

/** Makes an entity an instance of the Object that was saved from it. It keeps only what names the level. */
export function withEntityAsInstance(
  level: Level,
  catalog: Catalog,
  id: string,
  object: string,
): Level {
  const entity = level.entities.get(id)!;
  let components = {};
  for (const [key, component] of Object.entries(resolveComponents(catalog, entity))) {
    for (const field of levelFields(catalog, entity, key, component))
      components = withValueAt(components, [key, field], component[field]);
  }
  return withEntities(level, [[id, { ...entity, object, components }]]);
}
