import type { Action } from './action';

export const playActions: readonly Action[] = [
  { id: 'play', title: 'Play', icon: 'play', key: 'alt+p' },
];
