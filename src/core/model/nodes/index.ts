export {
  nodeTitle,
  pinsOf,
  SIDES,
  typeAt,
  wireBetween,
  wiresOf,
  wireType,
  type Graph,
  type PinRef,
  type Side,
} from './graph';
export { graphProblems } from './graphProblems';
export { nodeValue, type NodeLibrary, type Pin } from './nodeDefinition';
export {
  CommentBox,
  generatorFormat,
  graphFormatOf,
  NodeRecord,
  nodesTopDown,
  scriptFormat,
  ScriptVariable,
  Wire,
  type NodeDoc,
  type Script,
} from './nodeDoc';
export { faceOf, type NodeFace, type PinFace, type ValueFace } from './nodeFace';
export { reroute } from './reroute';
export { connect, disconnect, wireProblem } from './wires';
