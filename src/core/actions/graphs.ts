import type { Action } from './action';

export const graphsActions: readonly Action[] = [];
