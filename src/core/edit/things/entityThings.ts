import type { TSchema } from '@sinclair/typebox';
import { ID_PATTERN, isPieceId } from '../../base/ids';
import { add, compose, shifted } from '../../base/math/transform';
import {
  componentSchemaOf,
  componentTypes,
  resolveComponents,
} from '../../model/catalog/resolveComponents';
import { commonFields } from '../../model/components/componentType';
import type { Entity } from '../../model/components/entity';
import {
  childrenOf,
  hasAncestorIn,
  lineageOf,
  nameOf,
  standsOnGround,
  withDescendants,
  withEntities,
} from '../../model/level/entities';
import { firstLayerOf } from '../../model/level/layerMembers';
import type { Level } from '../../model/level/level';
import { referencesOf, retarget } from '../../model/level/levelReferences';
import { fitsSchema } from '../../records/fits';
import { placedAt, worldTransform } from '../../scene/entities/placement';
import { sourceOfDerived } from '../../scene/entities/source';
import { groundHeight } from '../../scene/terrain/ground';
import { setField } from '../fields/componentEdits';
import { uniqueNames } from './names';
import { holderOf } from './parts';
import type { Insert, Insertion, ThingKind } from './thingKind';
import type { Thing } from './things';

const TABLE = 'entities';
const COMPONENT = { type: 'object', properties: commonFields } as unknown as TSchema;

export const entityThing = (id: string): Thing => `${TABLE}/${id}`;

/** The ids of the entities among some things. */
export const entityIds = (things: readonly Thing[]): string[] =>
  things
    .filter((thing) => thing.startsWith(`${TABLE}/`))
    .map((thing) => thing.slice(TABLE.length + 1));

/** Whether an entity rises and falls with the ground, by itself or through its parents. */
export const followsGround = (level: Level, id: string): boolean =>
  standsOnGround(level.entities.get(lineageOf(level, id).at(-1)!)!);

/** The entity as it must be stored to stay where it is under another parent, or none. */
export function underParent(level: Level, id: string, parent: string | undefined): Entity {
  const entity = level.entities.get(id)!;
  if (entity.parent === parent) return entity;
  const anchor = parent === undefined && followsGround(level, id) ? 'ground' : undefined;
  return placedAt(level, { ...entity, parent, anchor }, worldTransform(level, id));
}

function insert(level: Level, { source, offset, isMove, idFor, relinked }: Insert): Insertion {
  const uniqueName = uniqueNames(level);
  const things: Thing[] = [];
  const entities = source.entities.sorted().map(([id, original]): [string, Entity] => {
    const [copyId, copy] = [idFor(TABLE, id), relinked(TABLE, id, original)];
    const { parent } = original;
    if (parent !== undefined && source.entities.has(holderOf(source, parent) ?? parent))
      return [copyId, copy];
    things.push(entityThing(copyId));
    const named = isMove ? copy : { ...copy, name: copy.name && uniqueName(copy.name) };
    if (copy.parent === undefined) {
      const rise = standsOnGround(copy) ? 0 : offset[1];
      return [copyId, shifted(named, [offset[0], rise, offset[2]])];
    }
    const world = worldTransform(withEntities(level, [[copyId, named]]), copyId);
    return [copyId, placedAt(level, named, { ...world, position: add(world.position, offset) })];
  });
  return { level: withEntities(level, entities), things };
}

export const entityThings: ThingKind = {
  table: TABLE,
  noun: 'an entity',
  plural: 'entities',
  takesNegativeScale: true,
  hierarchy: {
    parentOf(level, id) {
      const parent = level.entities.get(id)?.parent;
      return parent !== undefined && level.entities.has(parent) ? entityThing(parent) : undefined;
    },
    childrenOf: (level, parent) =>
      entityIds([parent]).flatMap((id) => childrenOf(level, id).map(entityThing)),
    reparent: (level, parents) =>
      withEntities(
        level,
        [...parents].map(([id, parent]) => [
          id,
          underParent(level, id, parent && entityIds([parent])[0]),
        ]),
      ),
  },

  find: (level, includes) =>
    level.entities
      .sorted()
      .filter(([id]) => !isPieceId(id) && includes(worldTransform(level, id).position))
      .map(([id]) => entityThing(id)),
  // A piece of a row or bridge is reached through its node.
  exists: (level, id) => level.entities.has(id) && !isPieceId(id),
  name: nameOf,

  /** Its prefab or Object or, without one, its kinds of component and what they draw. */
  typeOf(level, id, catalog) {
    const entity = level.entities.get(id)!;
    if (entity.prefab !== undefined) return `prefab:${entity.prefab}`;
    if (entity.object !== undefined) return entity.object;
    const components = Object.values(resolveComponents(catalog, entity));
    return JSON.stringify(components.map(({ type, model, asset }) => [type, model, asset]).sort());
  },
  definition(level, id) {
    const { object } = level.entities.get(id)!;
    return object === undefined ? undefined : { kind: 'object', name: object };
  },
  references: (level, id, catalog) =>
    referencesOf(catalog, { table: TABLE, id }, level.entities.get(id)).filter(
      ({ path }) => path[0] !== 'parent',
    ),
  fieldHolders({ catalog, entities }, id) {
    const entity = entities.get(id);
    if (!entity) return [];
    const { archetype, record, world } = entity;
    return archetype.components.map(({ id: component, type, transform }) => ({
      schema: componentSchemaOf(catalog, record, component),
      written: archetype.merged[component],
      color: componentTypes(catalog.config).get(type)?.color,
      frame: compose(world, transform),
      update: (draft, key, change) =>
        withEntities(draft, [
          [id, setField(catalog, draft.entities.get(id)!, component, key, change)],
        ]),
    }));
  },

  sourceOf: sourceOfDerived,
  layerOf: (level, id) =>
    firstLayerOf(
      level,
      lineageOf(level, id).map((each) => level.entities.get(each)),
    ),
  moveToLayer(level, ids, layer) {
    const below = withDescendants(
      level,
      ids.flatMap((id) => childrenOf(level, id)),
    );
    // Only the topmost name the layer, so a child that is added later is in it too.
    const moved = [...new Set([...ids, ...below])].flatMap((id) => {
      const entity = level.entities.get(id)!;
      const editorLayer = below.has(id) ? undefined : layer;
      return entity.editorLayer === editorLayer ? [] : [[id, { ...entity, editorLayer }] as const];
    });
    return withEntities(level, moved);
  },

  locate: (_, id) => ({ table: TABLE, id }),
  at: (_, { table, id }) => (table === TABLE ? entityThing(id) : undefined),

  transform: worldTransform,
  footing: (level, id) => (standsOnGround(level.entities.get(id)!) ? groundHeight : undefined),
  move(level, transforms) {
    // A child goes along with its parent, so moving it as well would move it twice.
    return withEntities(
      level,
      [...transforms]
        .filter(([id]) => !hasAncestorIn(level, id, transforms))
        .map(([id, world]) => [id, placedAt(level, level.entities.get(id)!, world)]),
    );
  },
  remove(level, ids, catalog) {
    const gone = new Map([...withDescendants(level, ids)].map((id) => [id, undefined]));
    return retarget(withEntities(level, gone), catalog, TABLE, gone);
  },

  extract: (level, ids, excerpt) => ({
    ...excerpt,
    entities: excerpt.entities.with(ids.map((id) => [id, level.entities.get(id)])),
  }),
  insert,
  isUsable: (record) =>
    Object.entries((record as Entity).components ?? {}).every(
      ([id, component]) =>
        ID_PATTERN.test(id) && (component === null || fitsSchema(COMPONENT, component)),
    ),
};
