import { inGroup, type Action } from './action';

export const layerActions: readonly Action[] = inGroup('Layers and notes', [
  { id: 'layers.new', title: 'New Layer', icon: 'add' },
  { id: 'layers.move', title: 'Move to Layer…', icon: 'layers', key: 'shift+l' },
  { id: 'notes.add', title: 'Pin a Note', icon: 'comment', key: 'shift+m' },
]);
