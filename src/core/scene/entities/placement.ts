import {
  compose,
  IDENTITY,
  relativeTo,
  transformOf,
  withTransform,
  type Transform,
} from '../../base/math/transform';
import { groundHeight } from '../terrain/ground';
import { standsOnGround } from '../../model/level/entities';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';

/** The entities and the ground that decide where something stands: a level's, or a prefab instance's. */
export interface Host {
  entityAt(id: string): Entity | undefined;
  heightAt(x: number, z: number): number;
}

const hostOf = (level: Level): Host => ({
  entityAt: (id) => level.entities.get(id),
  heightAt: (x, z) => groundHeight(level, x, z),
});

/** Adds the ground's height under a transform, or with `sign` -1 takes it away. */
export function liftedIn(host: Host, transform: Transform, sign = 1): Transform {
  const [x, y, z] = transform.position;
  return { ...transform, position: [x, y + sign * host.heightAt(x, z), z] };
}

export const liftedByGround = (level: Level, transform: Transform, sign = 1): Transform =>
  liftedIn(hostOf(level), transform, sign);

/** Composes an entity's transform with its ancestors'. It stops at a missing parent or a cycle. */
export function worldTransformIn(host: Host, id: string): Transform {
  const lineage = new Map<string, Transform>();
  for (let next: string | undefined = id; next !== undefined && !lineage.has(next);) {
    const entity = host.entityAt(next);
    if (!entity) break;
    const local = transformOf(entity);
    lineage.set(next, standsOnGround(entity) ? liftedIn(host, local) : local);
    next = entity.parent;
  }
  if (lineage.size === 0) return IDENTITY;
  return [...lineage.values()].reduceRight((world, local) => compose(world, local));
}

/** For an edit, which asks about a few records of a draft. Readers use `SceneEntity.world`. */
export const worldTransform = (level: Level, id: string): Transform =>
  worldTransformIn(hostOf(level), id);

/** The entity as it must be stored to stand at `world`, under its parent or on the ground. */
export function placedAt(level: Level, entity: Entity, world: Transform): Entity {
  if (standsOnGround(entity)) return withTransform(entity, liftedByGround(level, world, -1));
  if (entity.parent === undefined) return withTransform(entity, world);
  return withTransform(entity, relativeTo(worldTransform(level, entity.parent), world));
}
