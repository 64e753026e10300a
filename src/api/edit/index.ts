export { InputError } from '../../core/base';
export { createLevel, openLevel } from './openLevel';
export type * from './types';
