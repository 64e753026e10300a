import { inGroup, type Action } from './action';

export const BOOKMARKS = [1, 2, 3, 4, 5];
export const AXIS_NAMES = ['x', 'y', 'z'] as const;
export const SIDES = ['min', 'centre', 'max'] as const;

const selecting: Action[] = [
  { id: 'tool.select', title: 'Select Tool', icon: 'inspect', key: 'q' },
  { id: 'select.all', title: 'Select All', icon: 'check-all', key: 'ctrl+a' },
  { id: 'select.invert', title: 'Invert Selection', icon: 'color-mode', key: 'ctrl+i' },
  { id: 'select.sameType', title: 'Select Same Type', icon: 'symbol-class', key: 'shift+a' },
  { id: 'select.parent', title: 'Select Parent', icon: 'type-hierarchy-super', key: 'alt+up' },
  { id: 'select.children', title: 'Select Children', icon: 'type-hierarchy-sub', key: 'alt+down' },
];

const transforming: Action[] = [
  { id: 'gizmo.move', title: 'Move', icon: 'move', key: 'w' },
  { id: 'gizmo.rotate', title: 'Rotate', icon: 'sync', key: 'e' },
  { id: 'gizmo.scale', title: 'Scale', icon: 'screen-normal', key: 'r' },
  { id: 'gizmo.axes', title: 'Switch World and Local Axes', icon: 'globe', key: 'x' },
  { id: 'gizmo.pivot', title: 'Switch Pivot', icon: 'target', key: 'shift+x' },
  { id: 'snap.toggle', title: 'Toggle Snapping', icon: 'magnet', key: 'g' },
  { id: 'snap.selection', title: 'Snap Selection to Grid', icon: 'table', key: 'shift+g' },
  { id: 'dropToGround', title: 'Drop to Ground', icon: 'fold-down', key: 'end' },
  { id: 'resetTransform', title: 'Reset Rotation and Scale', icon: 'discard' },
  { id: 'nudge.left', title: 'Nudge Left', key: 'left' },
  { id: 'nudge.right', title: 'Nudge Right', key: 'right' },
  { id: 'nudge.forward', title: 'Nudge Forward', key: 'up' },
  { id: 'nudge.back', title: 'Nudge Back', key: 'down' },
  { id: 'nudge.up', title: 'Nudge Up', key: 'shift+up' },
  { id: 'nudge.down', title: 'Nudge Down', key: 'shift+down' },
  { id: 'tool.ruler', title: 'Ruler', icon: 'symbol-ruler', key: 'm' },
];

const SIDE_TITLES = { min: 'Lowest', centre: 'Middle', max: 'Highest' };

const arranging = AXIS_NAMES.flatMap((axis): Action[] => [
  ...SIDES.map((side) => ({
    id: `align.${axis}.${side}`,
    title: `Align to ${SIDE_TITLES[side]} ${axis.toUpperCase()}`,
  })),
  { id: `distribute.${axis}`, title: `Distribute Along ${axis.toUpperCase()}` },
]);

const structure: Action[] = [
  { id: 'addEntity', title: 'Add Entity', icon: 'add', key: 'insert', macKey: 'i' },
  { id: 'cut', title: 'Cut', icon: 'screen-cut', viewKey: 'ctrl+x' },
  { id: 'copy', title: 'Copy', icon: 'copy', viewKey: 'ctrl+c' },
  { id: 'paste', title: 'Paste', icon: 'clippy', viewKey: 'ctrl+v' },
  { id: 'pasteInPlace', title: 'Paste in Place', icon: 'pinned', viewKey: 'ctrl+shift+v' },
  { id: 'duplicate', title: 'Duplicate', icon: 'files', key: 'ctrl+d' },
  { id: 'delete', title: 'Delete', icon: 'trash', key: 'delete' },
  { id: 'rename', title: 'Rename', icon: 'edit', key: 'f2' },
  { id: 'group', title: 'Group', icon: 'group-by-ref-type', key: 'ctrl+g' },
  { id: 'ungroup', title: 'Ungroup', icon: 'ungroup-by-ref-type', key: 'ctrl+shift+g' },
  { id: 'unparent', title: 'Detach from Parent', icon: 'debug-disconnect' },
  { id: 'hide', title: 'Hide or Show', icon: 'eye-closed', key: 'h' },
  { id: 'isolate', title: 'Isolate', icon: 'target', key: 'shift+h' },
  // Alt+H opens the Help menu on Windows and Linux, and Cmd+H hides the window on macOS.
  { id: 'showAll', title: 'Show All', icon: 'eye', key: 'ctrl+h', macKey: 'alt+h' },
  { id: 'lock', title: 'Lock or Unlock', icon: 'lock', key: 'l' },
];

const camera: Action[] = [
  { id: 'view.top', title: 'Top View', key: '7' },
  { id: 'view.front', title: 'Front View', key: '8' },
  { id: 'view.side', title: 'Side View', key: '9' },
  { id: 'view.perspective', title: 'Perspective View', key: '0' },
  { id: 'view.level', title: 'Frame Level', icon: 'map', key: 'shift+f' },
  ...BOOKMARKS.map((slot) => ({
    id: `bookmark.go${slot}`,
    title: `Go to Bookmark ${slot}`,
    key: `${slot}`,
  })),
  ...BOOKMARKS.map((slot) => ({
    id: `bookmark.set${slot}`,
    title: `Set Bookmark ${slot}`,
    key: `shift+${slot}`,
  })),
];

export const editingActions: readonly Action[] = [
  ...inGroup('Selecting', selecting),
  ...inGroup('Transforming', transforming),
  ...inGroup('Arranging', arranging),
  ...inGroup('Structure', structure),
  ...inGroup('Camera', camera),
  { id: 'levelSettings', title: 'Level Settings', icon: 'settings-gear', group: 'View' },
];
