export { floorHeight } from './floor';
export { levelInfo, type LevelInfo } from './info';
export { namedEntity } from './namedEntity';
export { findUnbuilt } from './pieceProblems';
export { FIELD_OF_VIEW, FIRST_POSE, type Pose } from './pose';
export { changedIds, entitiesWith, resolveScene, type Scene } from './scene';
