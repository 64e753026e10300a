import { inGroup, type Action } from './action';

const actions: readonly Action[] = [
  { id: 'nodes.add', title: 'Add Node…', icon: 'add', key: 'shift+a' },
  { id: 'nodes.comment', title: 'Add Comment', icon: 'comment', key: 'c' },
  { id: 'nodes.cut', title: 'Cut Nodes', viewKey: 'ctrl+x' },
  { id: 'nodes.copy', title: 'Copy Nodes', icon: 'copy', viewKey: 'ctrl+c' },
  { id: 'nodes.paste', title: 'Paste Nodes', icon: 'clippy', viewKey: 'ctrl+v' },
  { id: 'nodes.duplicate', title: 'Duplicate Nodes', icon: 'files', key: 'ctrl+d' },
  { id: 'nodes.delete', title: 'Delete Nodes', icon: 'trash', key: 'delete' },
  { id: 'nodes.disconnect', title: 'Break Wires', icon: 'debug-disconnect' },
  { id: 'nodes.collapse', title: 'Collapse to Function', icon: 'symbol-method' },
  { id: 'nodes.selectAll', title: 'Select All Nodes', key: 'ctrl+a' },
  { id: 'nodes.toggleMinimap', title: 'Toggle Minimap', icon: 'map', key: 'm' },
  { id: 'nodes.reset', title: 'Reset Graph', icon: 'clear-all' },
  {
    id: 'nodes.runGenerator',
    title: 'Run Generator on Level…',
    icon: 'run-all',
    key: 'ctrl+enter',
  },
];

export const nodesActions = inGroup(
  'Scripts and generators',
  actions.map((action) => ({ ...action, editors: ['nodes'] })),
);
