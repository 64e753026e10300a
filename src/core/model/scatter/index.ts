export { Planting } from './planting';
export { ScatterRule } from './sections';
