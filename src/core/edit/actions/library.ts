import { inGroup, type Action } from './action';

const editors = ['doodad'] as const;

export const libraryActions: readonly Action[] = inGroup('Doodads and Objects', [
  { id: 'tool.place', title: 'Place Tool', icon: 'package', key: 'o' },
  { id: 'tool.doodads', title: 'Doodads Tool', icon: 'sparkle', key: 'b' },
  { id: 'assets.toggle', title: 'Toggle Asset Browser', icon: 'library', key: 'shift+space' },
  { id: 'doodads.newGroup', title: 'New Doodad Group', icon: 'add' },
  { id: 'doodads.fill', title: 'Fill the Map with Doodads…', icon: 'paintcan' },
  { id: 'scatter.add', title: 'Fill the Map by a Rule', icon: 'add' },
  { id: 'scatter.freeze', title: 'Freeze the Scatter Rule', icon: 'pinned' },
  { id: 'doodads.toEntities', title: 'Turn into Entity', icon: 'symbol-class' },
  { id: 'openDefinition', title: 'Open the Object or Doodad', icon: 'go-to-file' },
  { id: 'saveAsObject', title: 'Save as Object…', icon: 'save-as' },
  { id: 'part.add', title: 'Add a Part or Component…', icon: 'add', editors },
  {
    id: 'part.duplicate',
    title: 'Duplicate Part or Component',
    icon: 'copy',
    key: 'ctrl+d',
    editors,
  },
  { id: 'part.delete', title: 'Delete Part or Component', icon: 'trash', key: 'delete', editors },
  { id: 'toggleFigure', title: 'Toggle the Figure for Scale', icon: 'person', editors },
]);
