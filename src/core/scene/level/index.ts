export { floorHeight } from './floor';
export { levelInfo, type LevelInfo } from './info';
export { namedEntity } from './namedEntity';
export { findPrefabProblems } from './prefabProblems';
export { changedIds, entitiesWith, resolveScene, type Scene } from './scene';
