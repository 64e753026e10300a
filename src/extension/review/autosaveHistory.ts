import * as vscode from 'vscode';
import { describeChanges, summarise } from '../../core/review/diff';
import { InputError, withSuffix } from '../../core/base';
import { emptyCatalog } from '../../core/model/catalog';
import { formatOfFile, suffixOf } from '../../core/model/documents';
import { readRecordText } from '../../core/records';
import { writeAtomically } from '../../node/disk';
import { asPlainMessage, command, type Feature, type Services } from '../services';
import { takeSnapshot } from './autosave';
import { announce, editorFor, fileFor, nameOf, replaceText } from './documents';
import { oldVersionUri, snapshotsOf } from './oldVersions';

interface Autosave extends vscode.QuickPickItem {
  readonly time: number;
}

const timeText = (time: number): string =>
  new Date(time).toLocaleString(vscode.env.language, { dateStyle: 'medium', timeStyle: 'medium' });

/** Each says what restoring it would change. */
async function describeAutosaves(
  services: Services,
  document: vscode.TextDocument,
  times: readonly number[],
): Promise<Autosave[]> {
  const format = formatOfFile(document.uri.path)!;
  // One reader for all, so that only the records that differ are parsed.
  const records = readRecordText(format, document.getText());
  const current = records.doc;
  async function summaryOf(time: number): Promise<string> {
    try {
      records.setText(await snapshotsOf(services, document.uri).read(time));
      const after = records.assertSound().doc;
      const changes = describeChanges({ format, catalog: emptyCatalog, before: current, after });
      return summarise(changes) || 'The same as the file is now';
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return `$(warning) ${error.reason}`;
    }
  }
  const autosaves = [];
  for (const time of times)
    autosaves.push({ time, label: timeText(time), detail: await summaryOf(time) });
  return autosaves;
}

interface Use extends vscode.QuickPickItem {
  run(
    services: Services,
    document: vscode.TextDocument,
    autosave: Autosave,
    text: string,
  ): Promise<void>;
}

const USES: readonly Use[] = [
  {
    label: '$(eye) Preview',
    description: 'Show it beside the file as it is now',
    async run(_, { uri }, { time, label }) {
      const title = `${nameOf(uri)} (${label} ↔ Now)`;
      await vscode.commands.executeCommand(
        'vscode.diff',
        oldVersionUri(uri, { snapshot: time }),
        uri,
        title,
      );
    },
  },
  {
    label: '$(discard) Restore',
    description: 'As an edit that can be undone',
    async run(services, document, { label }, text) {
      await takeSnapshot(services, document);
      await services.editors.open(editorFor(document.uri), document.uri, { preview: false });
      await replaceText(document, text);
      announce(services, document, 'success', `Restored the autosave of ${label}.`);
    },
  },
  {
    label: '$(save-as) Save As…',
    description: 'Write it to another file',
    async run({ editors }, { uri }, _, text) {
      const suffix = suffixOf(formatOfFile(uri.path)!);
      const defaultUri = uri.with({
        path: withSuffix(uri.path, suffix, `-autosave${suffix}`),
      });
      const target = await vscode.window.showSaveDialog({ title: 'Save Autosave As', defaultUri });
      if (!target) return;
      await writeAtomically(target.fsPath, text);
      if (formatOfFile(target.path))
        await editors.open(editorFor(target), target, { preview: false });
    },
  },
];

export const autosaveHistory: Feature = (services) => [
  command('autosaves', async (argument?: vscode.Uri) => {
    const uri = fileFor(services, argument);
    const snapshots = snapshotsOf(services, uri);
    const times = await snapshots.list();
    if (times.length === 0) {
      const message = `${nameOf(uri)} has no autosaves yet. They are taken while it has unsaved changes.`;
      return void vscode.window.showInformationMessage(asPlainMessage(message));
    }
    const document = await vscode.workspace.openTextDocument(uri);
    const autosave = await vscode.window.showQuickPick(
      describeAutosaves(services, document, times),
      {
        title: `Autosaves of ${nameOf(uri)}`,
        placeHolder: 'Each says what restoring it would change',
        matchOnDetail: true,
      },
    );
    if (!autosave) return;
    const text = await snapshots.read(autosave.time);
    const use = await vscode.window.showQuickPick(USES, { title: `Autosave of ${autosave.label}` });
    await use?.run(services, document, autosave, text);
  }),
];
