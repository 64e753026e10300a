import type { Action } from './action';

export const viewActions: readonly Action[] = [
  { id: 'cancel', title: 'Cancel or Deselect', key: 'escape', editors: ['level', 'nodes'] },
  {
    id: 'frame',
    title: 'Frame Selection',
    icon: 'screen-full',
    key: 'f',
    editors: ['level', 'nodes', 'doodad'],
  },
  {
    id: 'toggleLeftPanel',
    title: 'Toggle Tool Panel',
    icon: 'layout-sidebar-left',
    editors: ['level', 'nodes', 'doodad'],
  },
  {
    id: 'toggleRightPanel',
    title: 'Toggle Inspector',
    icon: 'layout-sidebar-right',
    editors: ['level', 'nodes', 'doodad'],
  },
  {
    id: 'toggleConsole',
    title: 'Toggle Console',
    icon: 'layout-panel',
    key: '`',
    editors: ['level', 'nodes', 'doodad'],
  },
];
