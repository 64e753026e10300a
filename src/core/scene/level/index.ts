export { levelInfo, type LevelInfo } from './info';
