export { colliderShapes, collidingVisuals } from './colliderShapes';
export {
  lookKey,
  NO_COLLISION_MODELS,
  type CollisionModel,
  type CollisionModels,
} from './collisionModels';
export { builtObstacles, movesInPlay, type Obstacle } from './sceneCollision';
export { geometryMesh } from './shapeMesh';
export { hasFloorBelow, isUnderground } from './underground';
