import { inGroup, type Action } from './action';

const editors = ['level', 'nodes', 'doodad'] as const;

const general = inGroup('View', [
  { id: 'cancel', title: 'Cancel or Deselect', key: 'escape', editors: ['level', 'nodes'] },
  { id: 'frame', title: 'Frame Selection', icon: 'screen-full', key: 'f', editors },
  { id: 'togglePanels', title: 'Hide or Show All Panels', icon: 'screen-full', key: 'z', editors },
  { id: 'toggleLeftPanel', title: 'Toggle Tool Panel', icon: 'layout-sidebar-left', editors },
  { id: 'toggleRightPanel', title: 'Toggle Inspector', icon: 'layout-sidebar-right', editors },
  { id: 'toggleConsole', title: 'Toggle Console', icon: 'layout-panel', key: '`', editors },
  { id: 'showControls', title: 'Show All Controls', icon: 'question', viewKey: '?', editors },
]);

const viewModes = inGroup('View modes', [
  { id: 'overlay.none', title: 'Turn Off View Modes' },
  { id: 'overlay.wireframe', title: 'Toggle Wireframe', key: 'shift+z' },
  { id: 'overlay.wiring', title: 'Toggle Wiring' },
  { id: 'overlay.helpers', title: 'Toggle Triggers and Ranges' },
]);

export const viewActions: readonly Action[] = [...general, ...viewModes];
