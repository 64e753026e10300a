export { findScatterProblems } from './plans';
export { ruleCellsOf } from './ruleCells';
export { withGraphNodes } from './scatter';
