export { withHinge } from './hinge';
export { mirror } from './mirror';
export { snapToNeighbours, type Piece, type Snap } from './neighbours';
export { KitOptions } from './options';
export { duplicateBy, middleOf } from './repeat';
export { replaceWith } from './replace';
export { isTile, layOut, liesAcross, type Stance } from './runs';
export { drawnModelOf, splitIntoParts, type ModelNode } from './split';
export { hungAt, wallFacing } from './walls';
