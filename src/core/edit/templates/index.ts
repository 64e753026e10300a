export { templates } from './registry';
export type { Template } from './template';
