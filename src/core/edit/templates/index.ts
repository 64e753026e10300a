export { newLevel, NewLevel } from './newLevel';
export { templates } from './registry';
export type { Template } from './template';
