export { DoodadCell, STRIDE, type Doodad } from './cell';
