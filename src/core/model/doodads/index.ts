export { DoodadCell, type Doodad } from './cell';
export { editedByHand } from './identity';
export { doodadsSection } from './sections';
