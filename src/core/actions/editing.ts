import type { Action } from './action';

export const editingActions: readonly Action[] = [
  { id: 'tool.select', title: 'Select Tool', icon: 'inspect', key: 'q' },
  { id: 'gizmo.move', title: 'Move', icon: 'move', key: 'w' },
  { id: 'gizmo.rotate', title: 'Rotate', icon: 'sync', key: 'e' },
  { id: 'gizmo.scale', title: 'Scale', icon: 'screen-normal', key: 'r' },
  { id: 'delete', title: 'Delete', icon: 'trash', key: 'delete' },
];
