import type { Action } from './action';

export const terrainActions: readonly Action[] = [
  { id: 'tool.terrain', title: 'Terrain Tool', icon: 'graph-line', key: 't' },
  { id: 'brush.smaller', title: 'Smaller Brush', key: '[' },
  { id: 'brush.larger', title: 'Larger Brush', key: ']' },
];
