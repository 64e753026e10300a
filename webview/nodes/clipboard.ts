import { InputError } from '../../src/core/base';
import {
  copyItems,
  cornerOf,
  pasteFragment,
  readFragment,
  refOf,
  removeItems,
  type Fragment,
  type Item,
  type Point,
} from '../../src/core/edit/nodes';
import { diffDocs, sameValue } from '../../src/core/records';
import { host } from '../shell/host';
import { log } from '../shell/log';
import type { Feature } from './feature';
import { describeItems } from './labels';

/** How far a copy lies from its original, or from the last one pasted at the same place. */
const OFFSET = 32;

/** Text in a field or in the console is copied and pasted as text. */
const isAboutText = (): boolean =>
  !!document.activeElement?.matches('input, vscode-text-field, vscode-text-area') ||
  getSelection()?.isCollapsed === false;

export const clipboard: Feature = (editor) => {
  const { graph } = editor;
  const selected = (): Item[] =>
    editor.selection.value.filter((item) => refOf(item).table !== 'wires');
  let last: { at?: Point; repeats: number } = { repeats: 0 };

  function insert(verb: string, fragment: Fragment, [x, y]: Point, offset: number): void {
    const { doc, items } = pasteFragment(graph.value, fragment, [x + offset, y + offset]);
    if (items.length === 0) return;
    const label = `${verb} ${describeItems({ ...graph.value, doc }, items)}`;
    editor.commit(diffDocs(label, editor.doc, doc), items);
  }

  function copy(write: (text: string) => void, cut: boolean): void {
    const items = selected();
    if (items.length === 0) return;
    write(JSON.stringify(copyItems(graph.value, editor.kind, items)));
    const what = describeItems(graph.value, items);
    if (cut) editor.apply(`Cut ${what}`, ({ doc }) => removeItems(doc, items), []);
    else log('plain', `Copy ${what}`);
  }

  function paste(text: string): void {
    const at = editor.camera.value!.pointer();
    last = { at, repeats: sameValue(at, last.at) ? last.repeats + 1 : 0 };
    try {
      insert('Paste', readFragment(editor.format, text), at, last.repeats * OFFSET);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      log('warning', error.message);
    }
  }

  for (const type of ['copy', 'cut', 'paste'] as const) {
    document.addEventListener(type, (event) => {
      if (isAboutText()) return;
      event.preventDefault();
      const data = event.clipboardData!;
      if (type === 'paste') paste(data.getData('text/plain'));
      else copy((text) => data.setData('text/plain', text), type === 'cut');
    });
  }

  const throughHost = (text: string): void => host.tell('writeClipboard', text);
  return {
    actions: {
      'nodes.copy': () => copy(throughHost, false),
      'nodes.cut': () => copy(throughHost, true),
      'nodes.paste': async () => paste(await host.call('readClipboard')),
      'nodes.duplicate'() {
        const fragment = copyItems(graph.value, editor.kind, selected());
        insert('Duplicate', fragment, cornerOf(fragment), OFFSET);
      },
    },
  };
};
