import type { Action } from './action';

export const nodesActions: readonly Action[] = [];
