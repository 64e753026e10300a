export { Planting } from './planting';
