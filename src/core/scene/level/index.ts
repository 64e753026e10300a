export { floorHeight } from './floor';
export { levelInfo, type LevelInfo } from './info';
export { findPrefabProblems } from './prefabProblems';
export { changedIds, entitiesWith, resolveScene, type Scene } from './scene';
