export { drapedLine, middleOf } from './linkPath';
export { nodeTransform } from './nodePlace';
export type { SceneGraph } from './sceneGraph';
export { wallSegments, wallShape } from './walls';
