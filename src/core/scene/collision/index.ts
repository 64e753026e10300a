export { NO_COLLISION_MODELS } from './collisionModels';
export { builtObstacles } from './sceneCollision';
