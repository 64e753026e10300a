import { cut, paste, readClip, writeClip } from '../../../src/core/edit/selection';
import { messageOf, type Vec3 } from '../../../src/core/base';
import type { Level } from '../../../src/core/model/level';
import {
  describeThings,
  spareLocked,
  withoutThings,
  type Thing,
} from '../../../src/core/edit/things';
import { diffDocs } from '../../../src/core/records';
import { actionItem } from '../../shell/ActionButton';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import { act, catalog } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { duplicateAgain } from './duplicating';
import { chordKey } from '../../controls/keyboard';
import { commitInsertion, dropPoint, onSelection } from './commands';
import { stateOf } from './state';

/** Adds copies of another level's things around a point, or where they are, and selects them. */
export function pasteLevel(editor: LevelEditor, source: Level, at: Vec3 | undefined): void {
  const { enabled, grid } = editor.snapping.value;
  const pasted = paste(editor.level, source, catalog.value, at, enabled ? grid : undefined);
  if (pasted.things.length > 0) commitInsertion(editor, 'Paste', pasted);
  else log('warning', 'There is nothing to paste: the clipboard holds an empty level.');
}

function pasteText(editor: LevelEditor, text: string, at: Vec3 | undefined): void {
  if (editor.takeover.value?.exclusive) return;
  try {
    if ([...editor.pasteHandlers].some((handle) => handle(text, at))) return;
    const clip = readClip(text);
    if (clip) pasteLevel(editor, clip, at);
    else log('warning', 'There is nothing to paste: the clipboard holds nothing from a level.');
  } catch (error) {
    log('error', `The clipboard cannot be pasted: ${messageOf(error)}`);
  }
}

/** Whether a clipboard event is about text: in a field, or marked in the console. */
const isForText = (event: Event): boolean =>
  event
    .composedPath()
    .some((node) => node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) ||
  (event.type !== 'paste' && String(getSelection()) !== '');

type Write = (text: string) => unknown;

/** Cut, copy, paste and duplicate. */
export const clipboard: Feature = (editor) => {
  async function copy(write: Write): Promise<void> {
    const { level, selection } = editor;
    if (selection.value.length === 0) return;
    await write(writeClip(level, selection.value, catalog.value));
    log('plain', `Copy ${describeThings(level, selection.value)}`);
  }
  const { lockedFamily } = stateOf(editor);
  function commitRemoval(
    verb: string,
    things: readonly Thing[],
    before: Level,
    { level, spared }: { level: Level; spared: readonly Thing[] },
  ): void {
    const change = diffDocs(`${verb} ${describeThings(before, things)}`, before, level);
    if (editor.commit(change, []) && spared.length > 0) {
      const why = spared.length === 1 ? 'it is locked' : 'they are locked';
      log('warning', `Kept ${describeThings(level, spared)}: ${why}.`, () => editor.select(spared));
    }
  }
  const cutTo = (write: Write): unknown =>
    onSelection(editor, async (things: readonly Thing[]) => {
      const { level } = editor;
      const result = cut(level, things, catalog.value, lockedFamily.value);
      // Nothing is removed until the clipboard has it.
      await write(result.text);
      commitRemoval('Cut', things, level, result);
    })();
  const toHost: Write = (text) => host.call('writeClipboard', text);

  // VS Code fires no keybinding for these keys in a webview, but the page gets the events.
  for (const [type, run] of [
    ['copy', copy],
    ['cut', cutTo],
  ] as const) {
    document.addEventListener(type, (event) => {
      if (isForText(event)) return;
      void run((text) => {
        event.clipboardData!.setData('text/plain', text);
        event.preventDefault();
      });
    });
  }
  document.addEventListener('paste', (event) => {
    if (isForText(event)) return;
    event.preventDefault();
    pasteText(editor, event.clipboardData!.getData('text/plain'), dropPoint(editor));
  });
  document.addEventListener('keydown', (event) => {
    if (chordKey(event) !== 'v' || !event.shiftKey || isForText(event)) return;
    event.preventDefault();
    event.stopPropagation();
    void act('pasteInPlace');
  });

  return {
    actions: {
      copy: () => copy(toHost),
      cut: () => cutTo(toHost),
      async paste() {
        const at = dropPoint(editor);
        pasteText(editor, await host.call('readClipboard'), at);
      },
      pasteInPlace: async () => pasteText(editor, await host.call('readClipboard'), undefined),
      duplicate: onSelection(editor, (things) => duplicateAgain(editor, things)),
      delete: onSelection(editor, (things) => {
        const { level, spared } = spareLocked(editor.level, things, lockedFamily.value);
        const rest = withoutThings(level, things, catalog.value);
        commitRemoval('Delete', things, editor.level, { level: rest, spared });
      }),
    },
    menu: () =>
      (stateOf(editor).editable.length > 0
        ? ['cut', 'copy', 'paste', 'pasteInPlace', 'duplicate', 'delete']
        : ['paste', 'pasteInPlace']
      ).map((id) => actionItem(id)),
  };
};
