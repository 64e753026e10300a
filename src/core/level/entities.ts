import {
  compose,
  IDENTITY,
  relativeTo,
  transformOf,
  withTransform,
  type Transform,
} from '../math/transform';
import { withoutDefaults } from '../records/schema';
import { TableIndex } from '../records/tableIndex';
import { groundHeight } from '../terrain/ground';
import { Entity } from './entity';
import type { Level } from './level';

const byParent = new TableIndex<Entity>(({ parent }) => (parent === undefined ? [] : [parent]));

export const childrenOf = (level: Level, id: string): string[] => [
  ...byParent.find(level.entities, id),
];

export function nameOf(level: Level, id: string): string {
  const entity = level.entities.get(id);
  return entity?.name || entity?.object || id;
}

/** The entity and its ancestors, nearest first. It stops at a missing parent or a cycle. */
export function lineageOf(level: Level, id: string): string[] {
  const lineage = new Set<string>();
  let next: string | undefined = id;
  while (next !== undefined && !lineage.has(next) && level.entities.has(next)) {
    lineage.add(next);
    next = level.entities.get(next)!.parent;
  }
  return [...lineage];
}

export const hasAncestorIn = (
  level: Level,
  id: string,
  ids: { has(id: string): boolean },
): boolean =>
  level.entities.get(id)?.parent !== undefined &&
  lineageOf(level, id).some((ancestor, depth) => depth > 0 && ids.has(ancestor));

/** The given entities and all below them. */
export function withDescendants(level: Level, ids: Iterable<string>): Set<string> {
  const family = new Set(ids);
  for (const id of family) for (const child of childrenOf(level, id)) family.add(child);
  return family;
}

export const standsOnGround = ({ anchor, parent }: Entity): boolean =>
  anchor === 'ground' && parent === undefined;

/** Adds the ground's height under a transform, or with `sign` -1 takes it away. */
export function liftedByGround(level: Level, transform: Transform, sign = 1): Transform {
  const [x, y, z] = transform.position;
  return { ...transform, position: [x, y + sign * groundHeight(level, x, z), z] };
}

function ownTransform(level: Level, entity: Entity): Transform {
  const local = transformOf(entity);
  return standsOnGround(entity) ? liftedByGround(level, local) : local;
}

export function worldTransform(level: Level, id: string): Transform {
  const entity = level.entities.get(id);
  if (entity && entity.parent === undefined) return ownTransform(level, entity);
  return lineageOf(level, id).reduceRight(
    (world, ancestor) => compose(world, ownTransform(level, level.entities.get(ancestor)!)),
    IDENTITY,
  );
}

/** The entity as it must be stored to stand at `world`, under its parent or on the ground. */
export function placedAt(level: Level, entity: Entity, world: Transform): Entity {
  if (standsOnGround(entity)) return withTransform(entity, liftedByGround(level, world, -1));
  if (entity.parent === undefined) return withTransform(entity, world);
  return withTransform(entity, relativeTo(worldTransform(level, entity.parent), world));
}

/** Adds, replaces or removes entities, leaving out what is default. */
export function withEntities(
  level: Level,
  entities: Iterable<readonly [string, Entity | undefined]>,
): Level {
  const tidy = [...entities].map(([id, entity]) => [id, withoutDefaults(Entity, entity)] as const);
  return { ...level, entities: level.entities.with(tidy) };
}
