export { areasOf, isInsidePolygon } from './areas';
export { baseHeight } from './baseHeight';
export { isBridgedAt, riseOf, uphillRiverLinks } from './courses';
export { isCourseNode } from './curve';
export {
  graphAround,
  graphFields,
  graphsHolding,
  graphsOf,
  predecessorsOf,
  successorsOf,
  withNodes,
  type Graph,
  type Link,
} from './graphs';
