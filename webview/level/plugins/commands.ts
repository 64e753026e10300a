import { messageOf } from '../../../src/core/base';
import { idsIn } from '../../../src/core/edit/things';
import type { Heading } from '../../../src/core/model/catalog';
import { whileBusy } from '../../shell/Busy';
import { host } from '../../shell/host';
import { log } from '../../shell/log';
import { catalog, isReadOnly } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Feature } from '../feature';
import { runInHost } from './hostJob';

const listed = (): readonly Heading[] => catalog.value.plugins?.commands ?? [];

async function run(editor: LevelEditor, { id, title }: Heading): Promise<void> {
  if (editor.takeover.value?.exclusive) return log('warning', 'Stop playing to run a command.');
  const selection = idsIn(editor.selection.value, 'entities');
  try {
    const change = await whileBusy(title, (cancelled) =>
      runInHost({ kind: 'command', id, selection }, cancelled),
    );
    if (!change) return;
    if (change.edits.length === 0) log('plain', `${title} changed nothing.`);
    else editor.commitStored(change);
  } catch (error) {
    log('error', messageOf(error));
  }
}

async function runById(editor: LevelEditor, given?: string): Promise<void> {
  if (listed().length === 0) return log('warning', 'No plug-in that is loaded has a command.');
  const id = given ?? (await host.call('choosePluginCommand'));
  const command = listed().find((each) => each.id === id);
  if (command) await run(editor, command);
  else if (id) log('warning', `No plug-in has a command "${id}".`);
}

/** The plug-ins' commands, in the context menu and behind one action. */
export const pluginCommands: Feature = (editor) => ({
  actions: { 'plugin.command': (id?: string) => runById(editor, id) },
  menu: () =>
    (isReadOnly.value ? [] : listed()).map((command) => ({
      label: command.title,
      icon: 'plug',
      tooltip: command.description,
      run: () => run(editor, command),
    })),
});
