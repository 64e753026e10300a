import { inGroup, type Action } from './action';

const editors = ['level', 'nodes', 'doodad'] as const;

export const viewActions: readonly Action[] = inGroup('View', [
  { id: 'cancel', title: 'Cancel or Deselect', key: 'escape', editors: ['level', 'nodes'] },
  { id: 'frame', title: 'Frame Selection', icon: 'screen-full', key: 'f', editors },
  { id: 'toggleLeftPanel', title: 'Toggle Tool Panel', icon: 'layout-sidebar-left', editors },
  { id: 'toggleRightPanel', title: 'Toggle Inspector', icon: 'layout-sidebar-right', editors },
  { id: 'toggleConsole', title: 'Toggle Console', icon: 'layout-panel', key: '`', editors },
  { id: 'showControls', title: 'Show All Controls', icon: 'question', viewKey: '?', editors },
]);
