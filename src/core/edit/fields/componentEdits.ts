import type { Component } from '../../model/components/componentEntry';
import {
  componentSchemaOf,
  inheritedComponents,
  resolveComponents,
} from '../../model/catalog/resolveComponents';
import type { Entity } from '../../model/components/entity';
import type { Catalog } from '../../model/catalog/catalog';
import { writtenValue } from '../../model/config/fieldValues';
import { definedKeys, own, withValueAt, type JsonObject } from '../../records/json';
import { childSchema } from '../../records/schema';

export const isInherited = (catalog: Catalog, entity: Entity, id: string): boolean =>
  own(inheritedComponents(catalog, entity), id) !== undefined;

/** The fields in which an entity departs from its Object's component. */
export const overriddenFields = (catalog: Catalog, entity: Entity, id: string): string[] =>
  isInherited(catalog, entity, id)
    ? definedKeys((own(entity.components, id) ?? {}) as JsonObject)
    : [];

/** The Object's components that an entity does without. */
export const removedComponents = (catalog: Catalog, entity: Entity): string[] =>
  Object.keys(inheritedComponents(catalog, entity)).filter(
    (id) => own(entity.components, id) === null,
  );

const withComponent = (entity: Entity, id: string, component?: Component | null): Entity =>
  withValueAt(entity, ['components', id], component);

/** An id for a new component that is free on all the entities, so that they can edit it together. */
export function freeComponentId(
  catalog: Catalog,
  entities: readonly Entity[],
  type: string,
): string {
  const stem = type.replace(/[^\w-]/g, '_').slice(0, 56) || 'component';
  const isTaken = (id: string): boolean =>
    entities.some(
      (entity) => isInherited(catalog, entity, id) || own(entity.components, id) !== undefined,
    );
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}${number}`;
  return id;
}

export const addComponent = (entity: Entity, id: string, type: string): Entity =>
  withComponent(entity, id, { type });

/** An inherited component is removed by writing null. Its children go to its parent. */
export function removeComponent(catalog: Catalog, entity: Entity, id: string): Entity {
  const components = resolveComponents(catalog, entity);
  const parent = own(components, id)?.parent;
  const mended = Object.keys(components)
    .filter((child) => components[child].parent === id)
    .reduce((draft, child) => setField(catalog, draft, child, 'parent', () => parent), entity);
  return withComponent(mended, id, isInherited(catalog, entity, id) ? null : undefined);
}

/** Changes one field. An override is written even when it equals a default; nothing else is. */
export function setField(
  catalog: Catalog,
  entity: Entity,
  id: string,
  key: string,
  update: (old: unknown) => unknown,
): Entity {
  const path = ['components', id, key];
  const value = update(own(own(resolveComponents(catalog, entity), id), key));
  const inherited = own(inheritedComponents(catalog, entity), id);
  const schema = childSchema(componentSchemaOf(catalog, entity, id), key);
  if (!inherited) return withValueAt(entity, path, writtenValue(schema, value));
  if (value !== undefined) return withValueAt(entity, path, value);
  // Leaving a cleared reference out would bring the Object's back, or the declared default.
  const held = own(inherited, key) ?? writtenValue(schema, undefined);
  return typeof held === 'string' ? withValueAt(entity, path, '') : resetOverride(entity, id, key);
}

/** Takes back one overridden field or, without `key`, all that was done to an inherited component. */
export function resetOverride(entity: Entity, id: string, key?: string): Entity {
  const rest =
    key === undefined ? {} : withValueAt(own(entity.components, id) ?? {}, [key], undefined);
  return withComponent(entity, id, Object.keys(rest).length > 0 ? rest : undefined);
}

/** The components that all the entities have, under the same id and of the same type. */
export function sharedComponents(
  catalog: Catalog,
  entities: readonly Entity[],
): [id: string, components: Component[]][] {
  const resolved = entities.map((entity) => resolveComponents(catalog, entity));
  return Object.entries(resolved[0] ?? {})
    .filter(([id, { type }]) => resolved.every((each) => own(each, id) && each[id].type === type))
    .map(([id]) => [id, resolved.map((each) => each[id])]);
}
