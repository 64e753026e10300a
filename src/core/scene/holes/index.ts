export { changedHoles, Holes, holesOf, raycastClosedGround } from './holes';
export { cellsOf, cornersOf, type OpenChunk } from './openChunk';
