export { floorHeight } from './floor';
export { levelInfo, type LevelInfo } from './info';
export { changedIds, entitiesWith, resolveScene, type Scene } from './scene';
