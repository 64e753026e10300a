export { newLevel, NewLevel } from './newLevel';
export { templateOf, templates } from './registry';
export type { Template } from './template';
