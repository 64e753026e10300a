export { drapedLine, middleOf, pathOf } from './linkPath';
export { nodeTransform } from './nodePlace';
export { segmentsOfWall, wallSegments } from './walls';
