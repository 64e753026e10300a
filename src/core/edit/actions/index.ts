export { editorsOf, type Action, type EditorName } from './action';
export { AXIS_NAMES, BOOKMARKS, SIDES } from './editing';
export { bindingOf, keysOf, labelOn, type Keyboard } from './keys';
export { playActions } from './play';
export { actionOf, actions } from './registry';
