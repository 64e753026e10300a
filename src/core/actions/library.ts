import type { Action } from './action';

export const libraryActions: readonly Action[] = [
  { id: 'tool.place', title: 'Place Tool', icon: 'package', key: 'o' },
];
