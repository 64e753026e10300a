import { InputError } from '../../base/errors';
import { newId } from '../../base/ids';
import {
  childrenOf,
  hasAncestorIn,
  lineageOf,
  nameOf,
  withEntities,
} from '../../model/level/entities';
import { placedAt, worldTransform } from '../../scene/entities/placement';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { centreOf, IDENTITY, type Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { groundHeight } from '../../scene/terrain/ground';
import { uniqueNames } from '../things/names';
import { entityThings, followsGround, underParent } from '../things/entityThings';

function withoutDescendants(level: Level, ids: readonly string[]): string[] {
  const all = new Set(ids);
  return ids.filter((id) => !hasAncestorIn(level, id, all));
}

export const canReparent = (level: Level, ids: readonly string[], parent: string): boolean =>
  !lineageOf(level, parent).some((ancestor) => ids.includes(ancestor));

/** Gives entities another parent, or none, without moving them. */
export function reparent(level: Level, ids: readonly string[], parent: string | undefined): Level {
  if (parent !== undefined && !canReparent(level, ids, parent))
    throw new InputError(`${nameOf(level, parent)} cannot be put inside itself.`);
  return withEntities(
    level,
    withoutDescendants(level, ids).map((id) => [id, underParent(level, id, parent)]),
  );
}

/** Changes whether heights are stored above the ground, without moving anything. */
export const reanchor = (level: Level, ids: readonly string[], anchor: Entity['anchor']): Level =>
  withEntities(
    level,
    ids.map((id) => [
      id,
      placedAt(level, { ...level.entities.get(id), anchor }, worldTransform(level, id)),
    ]),
  );

/** Adds an entity at a point in the world, under a name that no other has. */
export function addEntity(level: Level, entity: Entity, position: Vec3, id = newId()): Level {
  const named = { ...entity, name: uniqueNames(level)(entity.name ?? 'Entity') };
  return withEntities(level, [[id, placedAt(level, named, { ...IDENTITY, position })]]);
}

/** Puts entities under a new one in their midst, which goes under the parent that they share. */
export function group(level: Level, ids: readonly string[], id = newId()): Level {
  const members = withoutDescendants(level, ids);
  const lineages = members.map((member) => lineageOf(level, member).slice(1));
  const parent = lineages[0].find((ancestor) => lineages.every((each) => each.includes(ancestor)));
  const grounded = parent === undefined && members.some((member) => followsGround(level, member));
  const [x, y, z] = centreOf(members.map((member) => worldTransform(level, member).position));
  const withGroup = addEntity(
    level,
    { name: 'Group', parent, anchor: grounded ? 'ground' : undefined },
    [x, grounded ? groundHeight(level, x, z) : y, z],
    id,
  );
  return reparent(withGroup, members, id);
}

/** A prefab instance is none, since its parts stay in it until it is unpacked. */
export const isGroup = (level: Level, id: string): boolean =>
  level.entities.get(id)!.prefab === undefined && childrenOf(level, id).length > 0;

/** Hands the children of entities to their parents. A group that is nothing else is removed. */
export function ungroup(
  level: Level,
  ids: readonly string[],
  catalog: Catalog,
): { level: Level; freed: string[] } {
  const groups = withoutDescendants(level, ids).filter((id) => isGroup(level, id));
  const freed = groups.flatMap((id) =>
    childrenOf(level, id).map((child) => {
      const { parent, editorLayer } = level.entities.get(id)!;
      const entity = underParent(level, child, parent);
      return [child, { ...entity, editorLayer: entity.editorLayer ?? editorLayer }] as const;
    }),
  );
  const bare = groups.filter((id) => {
    const { object, components = {} } = level.entities.get(id)!;
    return object === undefined && Object.keys(components).length === 0;
  });
  return {
    level: entityThings.remove(withEntities(level, freed), bare, catalog),
    freed: freed.map(([id]) => id),
  };
}
