import { Type } from '@sinclair/typebox';
import { PLAYER_ID } from '../../core/base';
import { isInherited, removeComponent, resetOverride, setField } from '../../core/edit/fields';
import { mergeOverride, withOverride, type Catalog } from '../../core/model/catalog';
import { Entity } from '../../core/model/components';
import { lineageOf, withEntities } from '../../core/model/level';
import { Id, own, valueAt } from '../../core/records';
import { archetypeOf, type SceneEntity } from '../../core/scene/entities';
import type { Draft } from './draft';
import type * as Api from './types';
import { checked, checkedChanges, oneOrMany, wrongValue } from './values';

const TABLE = 'entities';
const ID = Id();

const MATCHERS: Record<keyof Api.EntityQuery, (entity: SceneEntity, wanted: string) => boolean> = {
  name: ({ name }, wanted) => name === wanted,
  object: ({ record }, wanted) => record.object === wanted,
  prefab: ({ record }, wanted) => record.prefab === wanted,
  parent: ({ record }, wanted) => record.parent === wanted,
  tag: ({ record }, wanted) => record.tags?.includes(wanted) ?? false,
  component: ({ archetype }, wanted) =>
    Object.values(archetype.merged).some(({ type }) => type === wanted),
};

const Query = Type.Object(
  Object.fromEntries(Object.keys(MATCHERS).map((key) => [key, Type.Optional(Type.String())])),
);

/** Field by field, as the inspector does, so that a default is left out and an override is kept. */
function withComponentFields(
  catalog: Catalog,
  entity: Entity,
  id: string,
  keys: readonly string[],
  values: object,
): Entity {
  // The type says what the defaults are, so it goes first.
  const ordered = keys.toSorted((a, b) => Number(b === 'type') - Number(a === 'type'));
  return ordered.reduce((draft, key) => {
    const value = valueAt(values, [key]);
    return value === undefined && isInherited(catalog, draft, id)
      ? resetOverride(draft, id, key)
      : setField(catalog, draft, id, key, () => value);
  }, entity);
}

function merged(catalog: Catalog, id: string, before: Entity, given: Api.Entity): Entity {
  const { components, overrides, ...fields } = checkedChanges(Entity, given as Entity, [TABLE, id]);
  let entity: Entity = { ...before, ...fields };
  for (const key of ['components', 'overrides'] as const)
    if (key in given && given[key] === undefined) entity = { ...entity, [key]: undefined };
  for (const [name, values] of Object.entries(components ?? {})) {
    entity = values
      ? withComponentFields(catalog, entity, name, Object.keys(given.components![name]!), values)
      : removeComponent(catalog, entity, name);
  }
  for (const [path, override] of Object.entries(overrides ?? {})) {
    const old = own(entity.overrides, path) ?? {};
    entity = withOverride(entity, path, override && mergeOverride(old, override));
  }
  return JSON.parse(JSON.stringify(entity));
}

function assertEntity(draft: Draft, id: string, entity: Entity, before?: Entity): void {
  draft.assertRecord({ table: TABLE, id }, entity, before);
  const { merged, lacksObject } = archetypeOf(draft.catalog, entity);
  for (const [name, { type }] of Object.entries(merged)) {
    if (type === undefined && !lacksObject && !own(before?.components, name))
      throw wrongValue([TABLE, id, 'components', name], 'A new component needs a "type".');
  }
  const { parent } = entity;
  if (parent === undefined || parent === before?.parent) return;
  const at = [TABLE, id, 'parent'];
  const level = draft.level.entities.has(parent) && !before ? draft.level : draft.scene.level;
  if (!level.entities.has(parent)) throw wrongValue(at, `There is no entity "${parent}".`);
  if (before && lineageOf(level, parent).includes(id))
    throw wrongValue(at, 'An entity cannot be below itself.');
}

type EntityMethods = Pick<
  Api.EditableLevel,
  'add' | 'get' | 'find' | 'componentsOf' | 'worldPosition' | 'update' | 'remove'
>;

export function entityMethods(draft: Draft): EntityMethods {
  const { catalog } = draft;
  const inScene = (id: string): SceneEntity => {
    draft.holding(TABLE, id);
    return draft.scene.entities.get(id)!;
  };
  return draft.naming<EntityMethods>({
    add(given, id = draft.newId()) {
      checked(ID, id, [TABLE, String(id)]);
      if (draft.level.entities.has(id) || id === PLAYER_ID)
        throw wrongValue([TABLE, id], 'This id is taken.');
      const entity = merged(catalog, id, {}, given);
      assertEntity(draft, id, entity);
      draft.level = withEntities(draft.level, [[id, entity]]);
      return id;
    },

    get: (id) =>
      structuredClone(draft.level.entities.get(id) ?? draft.scene.level.entities.get(id)),

    find(query = {}) {
      const wanted = typeof query === 'function' ? {} : checked<object>(Query, query, ['query']);
      const tests = Object.entries(wanted) as [keyof Api.EntityQuery, string][];
      const matches = (entity: SceneEntity): boolean =>
        typeof query === 'function'
          ? query(structuredClone(entity.record), entity.id)
          : tests.every(([key, value]) => MATCHERS[key](entity, value));
      return draft.scene.entities.sorted().flatMap(([id, entity]) => (matches(entity) ? id : []));
    },

    componentsOf: (id) => structuredClone(inScene(id).archetype.complete),

    worldPosition: (id) => [...inScene(id).world.position],

    update(id, changes) {
      const before = draft.holding(TABLE, id).entities.get(id)!;
      const entity = merged(catalog, id, before, changes);
      assertEntity(draft, id, entity, before);
      if (draft.level.entities.has(id)) draft.level = withEntities(draft.level, [[id, entity]]);
      else draft.editScene({ table: TABLE, id }, (level) => withEntities(level, [[id, entity]]));
    },

    remove: (ids) => draft.remove(TABLE, oneOrMany(ids)),
  });
}
