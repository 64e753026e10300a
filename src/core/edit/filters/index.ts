export { constrained } from './constrained';
export type { Filter, FilterParams, Oversize } from './filter';
export { describeOversize, filterObstacle, runFilter } from './runFilter';
