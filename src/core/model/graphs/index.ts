export { isGraphWide, nodeFields, type GraphKind } from './graphKind';
export { GraphNode, kindOfNode } from './graphNode';
export {
  builtInGraphKinds,
  graphKindOf,
  graphKinds,
  patrolKind,
  riverKind,
  roadKind,
  swampKind,
  wallKind,
  waterKind,
} from './kinds';
