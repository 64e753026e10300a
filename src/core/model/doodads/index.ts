export { DoodadCell, type Doodad } from './cell';
