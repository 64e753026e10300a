export { isGraphWide, nodeFields, type GraphKind } from './graphKind';
export { kindOfNode } from './graphNode';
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
