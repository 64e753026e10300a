import { inGroup, type Action } from './action';

export const kitActions: readonly Action[] = inGroup('Building', [
  { id: 'grid.smaller', title: 'Halve the Grid', icon: 'zoom-out', key: 'shift+[' },
  { id: 'grid.larger', title: 'Double the Grid', icon: 'zoom-in', key: 'shift+]' },
  { id: 'grid.up', title: 'Grid Up a Storey', icon: 'arrow-up', key: 'pageup' },
  { id: 'grid.down', title: 'Grid Down a Storey', icon: 'arrow-down', key: 'pagedown' },
  { id: 'grid.ground', title: 'Grid Back to the Ground', icon: 'close', key: 'home' },
  { id: 'section.toggle', title: 'Toggle Section Cut', icon: 'split-vertical', key: 'shift+c' },
  { id: 'section.up', title: 'Raise the Section Cut', icon: 'arrow-up', key: 'shift+pageup' },
  { id: 'section.down', title: 'Lower the Section Cut', icon: 'arrow-down', key: 'shift+pagedown' },
  { id: 'mirror.x', title: 'Mirror Along X', icon: 'mirror' },
  { id: 'mirror.z', title: 'Mirror Along Z', icon: 'mirror' },
  { id: 'replaceWith', title: 'Replace With…', icon: 'replace' },
  { id: 'splitIntoParts', title: 'Split into Parts', icon: 'ungroup-by-ref-type' },
  { id: 'addHinge', title: 'Swing Open as a Door or Lid', icon: 'sign-in' },
]);
