import { inGroup, type Action } from './action';

export const navigationActions: readonly Action[] = inGroup('Navigation mesh', [
  { id: 'overlay.navigation', title: 'Toggle Navigation Mesh' },
  { id: 'tool.path', title: 'Path Probe', icon: 'milestone' },
]);
