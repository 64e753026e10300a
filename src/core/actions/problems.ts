import type { Action } from './action';

export const problemsActions: readonly Action[] = [];
