import type { Action } from './action';

export const exchangeActions: readonly Action[] = [];
