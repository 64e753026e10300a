export { doodadBrush, type DoodadBrushOptions } from './doodadBrush';
export { countInstances, instancesOf, replaceInstances } from './instances';
export { Planting, type Mix } from './planting';
export { turnIntoEntities } from './toEntities';
