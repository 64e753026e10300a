import { playActions } from '../../../src/core/edit/actions';
import { shortcutKey, undoDirectionOf } from '../../controls/keyboard';
import { act } from '../../shell/view';
import { refuseUndoInPlay } from '../editing/selectionHistory';

/** Whether a key that is pressed during play is the game's, and so kept from the editor's bindings. */
export function takeKeyForPlay(event: KeyboardEvent): boolean {
  const { key, code, ctrlKey, metaKey, altKey, repeat, target } = event;
  if (target instanceof Element && target.localName.startsWith('vscode-text')) return false;
  if (undoDirectionOf(event)) {
    // Left to VS Code, it would edit the level unseen, behind the game.
    if (!repeat) refuseUndoInPlay();
    return true;
  }
  const isForEditor = code === 'Backquote' || /^(Escape|Tab|Enter|F\d+)$/.test(key);
  if (ctrlKey || metaKey || altKey || isForEditor) return false;
  const action = playActions.find(({ viewKey }) => viewKey === shortcutKey(event));
  if (action && (!repeat || action.id === 'play.step')) void act(action.id);
  return true;
}
