import { playerStart, type PlayerFields } from '../core/model/components';
import { fieldsOf, type Catalog } from '../core/model/catalog';
import type { Level } from '../core/model/level';
import { compose, eulerOf, IDENTITY, quaternionOf, type Transform, type Vec3 } from '../core/base';
import { gridOf, xOf, zOf } from '../core/model/heightfield';
import { hasFloorBelow, type CollisionModels } from '../core/scene/collision';
import { entitiesWith, resolveScene, type Scene } from '../core/scene/level';
import { groundHeight } from '../core/scene/terrain';
import type { SceneEntity } from '../core/scene/entities';

export interface Start {
  readonly transform: Transform;
  readonly health: number;
  /** What the player is, and how it moves. */
  readonly player: PlayerFields;
}

function startOn(entity: SceneEntity): Start | undefined {
  const [start] = entity.archetype.ofType(playerStart);
  return (
    start && {
      transform: compose(entity.world, start.transform),
      health: start.fields.health,
      player: start.fields,
    }
  );
}

function firstStartIn(scene: Scene): Start | undefined {
  const [entity] = entitiesWith(scene, playerStart.type);
  return entity && startOn(entity);
}

/** The level's player start. Of several, the one with the lowest id counts. */
export const findPlayerStart = (level: Level, catalog: Catalog): Start | undefined =>
  firstStartIn(resolveScene(level, catalog));

/**
 * Metres above the start at which the player appears, so that the capsule clears any walkable
 * slope.
 */
export const CLEARANCE = 0.2;

/**
 * The player's spawn: at `at`, else at `entity`, else at the player start, else in the middle of
 * the map. It is upright, and is lifted to the surface unless it is in a cellar.
 */
export function startOf(
  scene: Scene,
  floor?: number,
  at?: Vec3,
  models?: CollisionModels,
  entity?: SceneEntity,
): Start {
  const { level } = scene;
  const first = firstStartIn(scene);
  const found = entity
    ? (startOn(entity) ?? { player: first?.player, transform: entity.world })
    : first;
  const grid = gridOf(level);
  const middle: Vec3 = grid
    ? [xOf(grid, (grid.width - 1) / 2), -Infinity, zOf(grid, (grid.depth - 1) / 2)]
    : [0, 0, 0];
  const [x, y, z] = at ?? found?.transform.position ?? middle;
  const ground = grid ? groundHeight(level, x, z) : (floor ?? -Infinity);
  const isInCellar = grid !== undefined && y < ground && hasFloorBelow(scene, [x, y, z], models);
  const [, yaw] = eulerOf(found?.transform.quaternion ?? IDENTITY.quaternion);
  const player = found?.player ?? fieldsOf(playerStart, {});
  return {
    transform: {
      ...IDENTITY,
      position: [x, (isInCellar ? y : Math.max(y, ground)) + CLEARANCE, z],
      quaternion: quaternionOf([0, yaw, 0]),
    },
    health: player.health,
    player,
  };
}
