export { doodadTransform } from './doodads';
