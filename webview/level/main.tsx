import { effect } from '@preact/signals';
import { render } from 'preact';
import type { Opening } from '../../src/core/protocol';
import { orShowFailure } from '../shell/failure';
import { host } from '../shell/host';
import { pagePlugins } from '../shell/plugins';
import { handleActions, isReadOnly, openView } from '../shell/view';
import { App } from './App';
import { LevelEditor } from './editor';
import type { Mode } from './feature';
import { features } from './features';
import { routeInput } from './input';
import { exposeProbe } from './probe';

function start(opening: Opening): void {
  document.getElementById('sketch')?.remove();
  const editor = new LevelEditor(opening);
  const contributions = features.map((feature) => feature(editor));
  const modes = contributions.flatMap(({ modes = [] }) => modes);
  const activeMode = (): Mode =>
    modes.find(({ action }) => action === editor.mode.value) ?? modes[0];
  // Where nothing can be edited, the only tool is the first, which selects.
  effect(() => {
    if (isReadOnly.value && editor.mode.value !== modes[0].action)
      editor.mode.value = modes[0].action;
  });
  for (const { action } of modes) handleActions({ [action]: () => (editor.mode.value = action) });
  for (const { actions = {} } of contributions) handleActions(actions);
  editor.menus.push(...contributions.flatMap(({ menu }) => menu ?? []));
  routeInput(editor, activeMode);
  exposeProbe(editor);
  render(
    <App editor={editor} contributions={contributions} activeMode={activeMode} />,
    document.body,
  );
  void editor.picture.finished.then(() => host.tell('pictured'));
}

openView(orShowFailure('The level', start), (sent) => pagePlugins.attachTo(sent));
