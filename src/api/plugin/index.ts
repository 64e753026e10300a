export type * from '../../runtime/plugins/types';
export type { Entity, Vector } from '../edit/types';
export * from './define';
export type * from './types';
