import { inGroup, type Action } from './action';

export const solidsActions: readonly Action[] = inGroup('Solids', [
  { id: 'tool.solid', title: 'Solid Tool', icon: 'extensions', key: 'shift+b' },
  { id: 'solid.hollow', title: 'Hollow', icon: 'home', key: 'shift+o' },
]);
