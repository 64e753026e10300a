import { commandEntry, type Contribution, viewSelector } from './contribution';

export const nodesContribution: Contribution = {
  customEditors: [
    {
      viewType: 'hillfort.nodes',
      displayName: 'Hillfort Nodes',
      selector: [viewSelector('*.script.json'), viewSelector('*.generator.json')],
    },
  ],
  commands: [
    commandEntry('newGenerator', 'New Generator…', 'new-file'),
    commandEntry('openGraph', 'Open Script or Generator…', 'folder-opened'),
  ],
  menus: { 'file/newFile': [{ command: 'hillfort.newGenerator' }] },
};
