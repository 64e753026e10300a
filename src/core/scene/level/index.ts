export { floorHeight } from './floor';
export { levelInfo, type LevelInfo } from './info';
export { namedEntity } from './namedEntity';
export { findUnbuilt } from './pieceProblems';
export { changedIds, entitiesWith, resolveScene, type Scene } from './scene';
