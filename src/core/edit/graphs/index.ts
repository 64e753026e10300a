export { dragNode, drawNode } from './drawTool';
export { hintsOn } from './hints';
export { linkNodes, linkProblem, reverseLinks, unlink } from './operations';
export { SeaGauge } from './sea';
export {
  closeSelected,
  insertInSelected,
  linkSelected,
  reverseSelected,
  unlinkSelected,
  type SelectionEdit,
} from './selectionEdits';
