import * as vscode from 'vscode';
import { InputError } from '../../core/base';
import type { View } from '../editors/view';
import { asPlainMessage, command, type Feature } from '../services';
import { DiskWatch } from './diskWatch';
import { fileFor, isRecordFile, nameOf, whileBusy } from './documents';

const watches = new Map<vscode.TextDocument, DiskWatch>();

export const diskWatchOf = (document: vscode.TextDocument): DiskWatch | undefined =>
  watches.get(document);

/** Says when a file has changed on disk under unsaved edits, for as long as that is so. */
export const diskChanges: Feature = (services) => {
  const { editors } = services;

  function publish(): void {
    const changed = [...watches.values()].filter(({ isChanged }) => isChanged);
    const paths = changed.flatMap(({ document: { uri } }) => [uri.path, uri.fsPath]);
    void vscode.commands.executeCommand('setContext', 'hillfort.changedOnDisk', paths);
  }

  async function announce({ document: { uri }, isChanged }: DiskWatch): Promise<void> {
    publish();
    const views = editors.viewsOf(uri);
    for (const view of views) view.endpoint.tell('diskChanged', isChanged);
    // A text editor can have no banner.
    const isInText = vscode.window.visibleTextEditors.some(
      ({ document }) => document.uri.toString() === uri.toString(),
    );
    if (!isChanged || !isInText || views.some(({ panel }) => panel.visible)) return;
    const message = asPlainMessage(`${nameOf(uri)} changed on disk while you have unsaved edits.`);
    if (await vscode.window.showWarningMessage(message, 'Merge the Two'))
      await vscode.commands.executeCommand('hillfort.mergeWithDisk', uri);
  }

  function watch(document: vscode.TextDocument): void {
    if (isRecordFile(document.uri) && !watches.has(document))
      watches.set(document, new DiskWatch(services, document, announce));
  }

  async function merge(argument?: vscode.Uri): Promise<void> {
    const uri = fileFor(services, argument);
    const document = await vscode.workspace.openTextDocument(uri);
    try {
      await whileBusy(`Merging ${nameOf(uri)}`, () => watches.get(document)?.merge());
    } catch (error) {
      if (!(error instanceof InputError) || !document.isDirty) throw error;
      throw new InputError(`${error.reason} Your unsaved edits are as they were.`, error.place);
    }
  }

  function attach({ document, endpoint, opened }: View): void {
    endpoint.handle({
      settleDiskChange: (choice) =>
        choice === 'merge'
          ? vscode.commands.executeCommand<void>('hillfort.mergeWithDisk', document.uri)
          : watches.get(document)?.discard('Discarded your unsaved edits.'),
    });
    void opened.then(() => watches.get(document)?.isChanged && endpoint.tell('diskChanged', true));
  }

  vscode.workspace.textDocuments.forEach(watch);
  return [
    command('mergeWithDisk', merge),
    editors.onDidCreateView(attach),
    vscode.workspace.onDidOpenTextDocument(watch),
    vscode.workspace.onDidSaveTextDocument((document) => watches.get(document)?.check(true)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => watches.get(document)?.edited()),
    vscode.workspace.onDidCloseTextDocument((document) => {
      watches.get(document)?.dispose();
      if (watches.delete(document)) publish();
    }),
    new vscode.Disposable(() => watches.forEach((each) => each.dispose())),
  ];
};
