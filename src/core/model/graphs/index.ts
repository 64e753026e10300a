export { isGraphWide, nodeFields, type GraphKind } from './graphKind';
export { GraphNode, kindOfNode, mapPointOf } from './graphNode';
export {
  builtInGraphKinds,
  graphKindOf,
  graphKinds,
  patrolKind,
  swampKind,
  wallKind,
} from './kinds';
export { isGate, isRowKind } from './rowKind';
