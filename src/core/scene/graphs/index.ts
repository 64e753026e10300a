export { areasOf, depthInPolygon, isInsidePolygon, outlineOf, type Polygon } from './areas';
export { baseHeight } from './baseHeight';
export { courseIndexOf } from './courseIndex';
export { riseOf, uphillRiverLinks } from './courses';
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
export { boundsAround, insetInStretch } from './stretch';
