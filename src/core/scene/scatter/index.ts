export { findScatterProblems } from './plans';
export { ruleCellsOf } from './ruleCells';
