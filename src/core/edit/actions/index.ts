export { editorsOf, keysOf, type Action, type EditorName } from './action';
export { AXIS_NAMES, BOOKMARKS, SIDES } from './editing';
export { playActions } from './play';
export { actionOf, actions } from './registry';
