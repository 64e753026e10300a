export { contentsOf, pathsIn } from './contents';
export { expandedLevel } from './expansion';
export { expandSpawned } from './spawned';
