export { isGraphWide, nodeFields, type GraphKind } from './graphKind';
export { GraphNode, kindOfNode, mapPointOf } from './graphNode';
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
export { isGate, isRowKind } from './rowKind';
