import { ancestorFinder } from '../../base/ancestors';
import { memoized } from '../../base/memo';
import { compose } from '../../base/math/transform';
import { collider } from '../../model/components/builtIn/collider';
import { mover } from '../../model/components/builtIn/mover';
import { patrol } from '../../model/components/builtIn/patrol';
import { rigidBody } from '../../model/components/builtIn/rigidBody';
import { gridOf } from '../../model/heightfield/grid';
import { meshShape, type CollisionShape } from '../entities/collisionShapes';
import type { SceneEntity } from '../entities/sceneEntity';
import { holesOf } from '../holes/holes';
import { entitiesWith, type Scene } from '../level/scene';
import { wallSegments, wallShape } from '../links/walls';
import { groundTiles } from '../meshes/groundMesh';
import { solidShape } from '../solids/solidCollision';
import { builtSolids } from '../solids/solids';
import { readGround } from '../terrain/ground';
import { colliderShapes } from './colliderShapes';
import { NO_COLLISION_MODELS, type CollisionModels } from './collisionModels';

/** Something that the player can hit, in world space. */
export interface Obstacle {
  readonly kind: 'ground' | 'wall' | 'collider' | 'solid';
  readonly shape: CollisionShape;
  /** The entity that it belongs to. */
  readonly entity?: string;
}

const MOVING_TYPES = [rigidBody.type, mover.type, patrol.type];

const isMoving = ({ archetype }: SceneEntity): boolean =>
  archetype.components.some(({ type }) => MOVING_TYPES.includes(type));

const movingFinderOf = memoized((entities: Scene['entities']) =>
  ancestorFinder(
    ({ parent }) => (parent === undefined ? undefined : entities.get(parent)),
    isMoving,
  ),
);

/** The nearest of an entity and its ancestors that falls, opens or patrols. */
export function movingAncestor(
  { entities }: Scene,
  id: string | undefined,
): SceneEntity | undefined {
  const entity = id === undefined ? undefined : entities.get(id);
  // Most have no parent, and are not worth remembering.
  if (entity?.parent === undefined) return entity && isMoving(entity) ? entity : undefined;
  return movingFinderOf(entities)(entity);
}

/** What a script will move cannot be known. */
export const movesInPlay = (scene: Scene, id: string | undefined): boolean =>
  movingAncestor(scene, id) !== undefined;

/** The terrain in tiles. A level without one has `floorHeight` instead. */
export function groundObstacles(scene: Scene): Obstacle[] {
  const { level } = scene;
  const grid = gridOf(level);
  return (grid ? groundTiles(grid, readGround(level), holesOf(scene)) : []).map(
    ({ positions, indices }) => ({
      kind: 'ground',
      shape: meshShape({ positions, indices: indices! }),
    }),
  );
}

/** The colliders and solids of some of a scene's entities. It needs `loadSolids` first. */
export function entityObstacles(
  scene: Scene,
  models: CollisionModels,
  entities = scene.entities,
): Obstacle[] {
  return [
    ...entitiesWith({ entities }, collider.type).flatMap(({ id, archetype, world }) =>
      archetype
        .ofType(collider)
        .flatMap(({ fields, transform }) =>
          colliderShapes(archetype, fields, compose(world, transform), models),
        )
        .map((shape): Obstacle => ({ kind: 'collider', shape, entity: id })),
    ),
    ...builtSolids(scene, entities).map((solid): Obstacle => ({
      kind: 'solid',
      shape: solidShape(solid),
      entity: solid.placed.entity,
    })),
  ];
}

/** All that stands on the ground and collides, whether or not it moves. It needs `loadSolids` first. */
export const builtObstacles = (scene: Scene, models: CollisionModels): Obstacle[] => [
  ...wallSegments(scene.level).map((wall): Obstacle => ({ kind: 'wall', shape: wallShape(wall) })),
  ...entityObstacles(scene, models),
];

/** All that collides and stays where it is. Without `models`, colliders taken from a look are left out. */
export const staticCollision = (scene: Scene, models = NO_COLLISION_MODELS): Obstacle[] => [
  ...groundObstacles(scene),
  ...builtObstacles(scene, models).filter(({ entity }) => !movesInPlay(scene, entity)),
];
