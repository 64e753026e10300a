export { floorHeight } from './floor';
export { levelInfo, type LevelInfo } from './info';
