export { areBooleansLoaded, loadBooleans } from './booleans';
export { isCutter, mayCut, placeSolid, type PlacedSolid } from './placedSolid';
export { SceneSolid } from './sceneSolid';
export { PLAYER_STEP_HEIGHT, sizeInMetres, uncutMesh } from './shapes';
export { solidShape } from './solidCollision';
export { faceted } from './solidMeshes';
export { allSolids, loadSolids, solidsOf } from './solids';
export { cutterWires } from './solidWires';
