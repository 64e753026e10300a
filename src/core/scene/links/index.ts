export { drapedLine, middleOf, pathOf } from './linkPath';
export { nodeTransform } from './nodePlace';
export type { SceneGraph } from './sceneGraph';
export { wallSegments, wallShape } from './walls';
