import { inGroup, type Action } from './action';

export const graphsActions: readonly Action[] = inGroup('Graphs', [
  { id: 'tool.graph', title: 'Graph Tool', icon: 'type-hierarchy', key: 'n' },
  { id: 'graph.toggle', title: 'Show or Hide Graphs', icon: 'git-commit', key: 'shift+n' },
  { id: 'graph.link', title: 'Link Nodes', icon: 'link', key: 'j' },
  { id: 'graph.close', title: 'Close Loop', icon: 'debug-restart', key: 'shift+j' },
  { id: 'graph.insert', title: 'Insert Node', icon: 'add', key: 'k' },
  { id: 'graph.select', title: 'Select Whole Graph', icon: 'type-hierarchy-sub', key: 'shift+k' },
  { id: 'graph.unlink', title: 'Unlink Nodes', icon: 'debug-disconnect', key: 'u' },
  { id: 'graph.reverse', title: 'Reverse Links', icon: 'arrow-swap', key: 'shift+u' },
]);
