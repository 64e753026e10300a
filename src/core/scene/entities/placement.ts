import {
  compose,
  IDENTITY,
  relativeTo,
  transformOf,
  withTransform,
  type Transform,
} from '../../base/math/transform';
import { groundHeight } from '../terrain/ground';
import { lineageOf, standsOnGround } from '../../model/level/entities';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';

/** Adds the ground's height under a transform, or with `sign` -1 takes it away. */
export function liftedByGround(level: Level, transform: Transform, sign = 1): Transform {
  const [x, y, z] = transform.position;
  return { ...transform, position: [x, y + sign * groundHeight(level, x, z), z] };
}

function ownTransform(level: Level, entity: Entity): Transform {
  const local = transformOf(entity);
  return standsOnGround(entity) ? liftedByGround(level, local) : local;
}

/** For an edit, which asks about a few records of a draft. Readers use `SceneEntity.world`. */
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
