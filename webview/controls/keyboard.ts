import type { Keyboard } from '../../src/core/edit/actions';

export const thisKeyboard = (): Keyboard =>
  navigator.userAgent.includes('Macintosh') ? 'mac' : 'pc';

const PUNCTUATION: Readonly<Record<string, string>> = { Period: '.', Minus: '-', Equal: '=' };
const OTHER_SCRIPT = /^[^\p{Script=Latin}\p{Script=Common}]+$/u;

/**
 * The key that a shortcut should compare with: a character in lower case, or a name such as "Enter".
 * A key that types another script, such as Cyrillic, stands for what a US keyboard has in its place.
 */
export function shortcutKey({ key, code }: KeyboardEvent): string {
  if (OTHER_SCRIPT.test(key))
    return /^Key(\w)$/.exec(code)?.[1].toLowerCase() ?? PUNCTUATION[code] ?? key;
  return key.length === 1 ? key.toLowerCase() : key;
}

/** The key that is pressed with Ctrl or Cmd. Windows reports AltGr as Ctrl with Alt, which is typing. */
export const chordKey = (event: KeyboardEvent): string | undefined =>
  (event.ctrlKey && !event.altKey) || event.metaKey ? shortcutKey(event) : undefined;

export function undoDirectionOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const key = chordKey(event);
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

const FIELD_CHORDS = /^([zya]|Arrow\w+|Backspace|Delete|Home|End)$/;

/** Keeps typing away from VS Code's keybindings, and Ctrl+Z in the field. Saving still works. */
export function keepKeyInField(event: KeyboardEvent): void {
  const chord = chordKey(event);
  if (chord ? !FIELD_CHORDS.test(chord) : /^F\d+$/.test(event.key)) return;
  event.stopPropagation();
  // On macOS it is the Edit menu that gives a field these keys, and VS Code has taken that over.
  const command = chord === 'a' ? 'selectAll' : undoDirectionOf(event);
  if (!command || !event.metaKey || thisKeyboard() !== 'mac') return;
  event.preventDefault();
  document.execCommand(command);
}

/** Whether a key comes without Ctrl, Cmd or Alt, with which it is left to VS Code's keybindings. */
export const isPlain = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  !ctrlKey && !metaKey && !altKey;

/** VS Code runs the keybinding of any key that reaches it, even one whose default was prevented. */
export function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

interface PressableProps {
  readonly tabIndex: 0;
  onClick(): unknown;
  onKeyDown(event: KeyboardEvent): void;
}

/** The props with which a row of a short list is reached by Tab, and pressed by Enter or Space. */
export const pressable = (press: () => unknown): PressableProps => ({
  tabIndex: 0,
  onClick: press,
  onKeyDown(event) {
    if (event.target !== event.currentTarget || !isPlain(event)) return;
    if (event.key !== 'Enter' && event.key !== ' ') return;
    consume(event);
    press();
  },
});

interface ListKeys {
  readonly count: number;
  /** -1 while no row is chosen. */
  readonly current: number;
  choose(index: number): unknown;
  /** What Enter does to the chosen row. The default is to choose it again. */
  open?(index: number): unknown;
}

/** The key handler of a long list, which is one stop for Tab: Up and Down choose a row. */
export const listKeys =
  ({ count, current, choose, open = choose }: ListKeys) =>
  (event: KeyboardEvent): void => {
    if (count === 0 || !isPlain(event)) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      consume(event);
      const next = event.key === 'ArrowDown' ? current + 1 : (current < 0 ? count : current) - 1;
      if (next >= 0 && next < count) choose(next);
    } else if (event.key === 'Enter' && current >= 0 && event.target === event.currentTarget) {
      consume(event);
      open(current);
    }
  };

/**
 * Gives a dialog its Enter and Esc, until the returned function is called. A field keeps both keys
 * and lets go of the focus, so it takes a second press to reach the dialog.
 */
export function listenForAnswer(confirm: () => unknown, cancel?: () => unknown): () => void {
  const keyDown = (event: KeyboardEvent): void => {
    if (event.repeat || !isPlain(event)) return;
    if (event.key === 'Escape') cancel?.();
    if (event.key === 'Enter' && (event.target as Element).matches('body, canvas, [type="range"]'))
      confirm();
  };
  document.addEventListener('keydown', keyDown);
  return () => document.removeEventListener('keydown', keyDown);
}
