export { doodadBrush, type DoodadBrushOptions } from './doodadBrush';
export { countInstances, instancesOf, replaceInstances } from './instances';
export { turnIntoEntities } from './toEntities';
