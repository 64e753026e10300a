import type { Action } from './action';

/** Windows and Linux have the same keys. */
export type Keyboard = 'pc' | 'mac';

/** Bound by character, these would move with the layout, or need AltGr. They are bound by place. */
const PLACES: Readonly<Record<string, string>> = {
  '[': '[BracketLeft]',
  ']': '[BracketRight]',
  '`': '[Backquote]',
};

function keyOn(keyboard: Keyboard, { key, macKey }: Action): string | undefined {
  if (keyboard === 'pc') return key;
  return macKey ?? key?.replace('ctrl', 'cmd').replace('delete', 'backspace');
}

/** An action's default key, as keybindings.json has it. */
export const bindingOf = (action: Action, keyboard: Keyboard): string | undefined =>
  keyOn(keyboard, action)?.replace(/[[\]`]$/, (character) => PLACES[character]);

/** A label such as "Ctrl+Alt+Drag", in a keyboard's own words. */
export const labelOn = (keyboard: Keyboard, label: string): string =>
  keyboard === 'pc'
    ? label
    : label
        .replace(/\bCtrl\+Y\b/, 'Shift+Ctrl+Z')
        .replace(/\bCtrl\b/g, 'Cmd')
        .replace(/\bAlt\b/g, 'Option');

/** The label of an action's default key, such as "Ctrl+Shift+D", if it has one. */
export function keysOf(action: Action, keyboard: Keyboard = 'pc'): string | undefined {
  const label = (keyOn(keyboard, action) ?? action.viewKey)
    ?.replace(/(^|\+)([a-z])/g, (_, plus: string, letter: string) => plus + letter.toUpperCase())
    .replace('Escape', 'Esc')
    .replace('Pageup', 'PageUp')
    .replace('Pagedown', 'PageDown');
  return label && labelOn(keyboard, label);
}
