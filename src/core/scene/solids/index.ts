export { loadBooleans } from './booleans';
export { isCutter, mayCut, placeSolid, type PlacedSolid } from './placedSolid';
export { SceneSolid } from './sceneSolid';
export { solidShape } from './solidCollision';
export { loadSolids, solidsOf } from './solids';
