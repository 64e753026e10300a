import * as vscode from 'vscode';
import { messageOf, readText, withLineEnd } from '../../core/base';
import { conflictsOf, mergeTexts } from '../../core/review/merge';
import { disk } from '../../node/disk';
import { asPlainMessage, showError, type Feature, type Services } from '../services';
import { takeSnapshot } from './autosave';
import {
  announce,
  editorFor,
  isRecordFile,
  nameOf,
  recordSessionOf,
  replaceText,
  whileBusy,
} from './documents';

/** Watches one open file, and offers to merge when it changes on disk under unsaved edits. */
class DiskWatch implements vscode.Disposable {
  /** The text on disk that the unsaved edits started from. */
  private base?: string;
  private offered?: string;
  private readonly watcher: vscode.FileSystemWatcher;

  constructor(
    private readonly services: Services,
    private readonly document: vscode.TextDocument,
  ) {
    const { uri } = document;
    // The file's own name may hold characters that mean something in a pattern.
    this.watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
    );
    for (const on of [this.watcher.onDidChange, this.watcher.onDidCreate])
      on((changed) => changed.fsPath === uri.fsPath && this.check());
    void this.check();
  }

  saved(): void {
    this.base = withLineEnd(this.document.getText(), '\n');
  }

  dispose(): void {
    this.watcher.dispose();
  }

  private async read(): Promise<string> {
    return withLineEnd(await readText(disk, this.document.uri.fsPath), '\n');
  }

  private async check(): Promise<void> {
    const { document } = this;
    const text = await this.read().catch(() => undefined);
    if (text === undefined || text === this.base) return;
    if (this.base === undefined || !document.isDirty) return void (this.base = text);
    if (text === this.offered || text === withLineEnd(document.getText(), '\n')) return;
    this.offered = text;
    const message = `${nameOf(document.uri)} changed on disk while you have unsaved edits.`;
    if (!(await vscode.window.showWarningMessage(asPlainMessage(message), 'Merge the Two'))) return;
    try {
      await whileBusy(`Merging ${nameOf(document.uri)}`, () => this.merge());
    } catch (error) {
      showError(`${messageOf(error)} Your unsaved edits are as they were.`);
    }
  }

  /** For a revert, after which the unsaved edits start from the disk's text. */
  async rebase(): Promise<void> {
    if (!this.document.isDirty) await this.check();
  }

  private async merge(): Promise<void> {
    const { services, document } = this;
    const { uri } = document;
    if (document.isClosed || !document.isDirty) return;
    const view = await services.editors.open(editorFor(uri), uri, { preview: false });
    await recordSessionOf(services, document)?.settled();
    await takeSnapshot(services, document);
    const name = nameOf(uri);
    const theirs = { name: `${name} (on disk)`, text: await this.read() };
    const base = { name: `${name} (as last saved)`, text: this.base };
    const merged = mergeTexts(
      { base, ours: { name, text: document.getText() }, theirs },
      view.project.catalog,
    );
    // Only by loading the disk's text does VS Code learn that saving over it is now safe.
    if (view.panel.active) await vscode.commands.executeCommand('workbench.action.files.revert');
    await replaceText(document, merged.text);
    this.base = theirs.text;
    announce(services, document, 'success', 'Merged the changes on disk with your unsaved edits.');
    if (conflictsOf(merged.doc).size > 0) view.endpoint.tell('showConflicts');
  }
}

export const diskChanges: Feature = (services) => {
  const watches = new Map<vscode.TextDocument, DiskWatch>();
  const watch = (document: vscode.TextDocument): void => {
    if (isRecordFile(document.uri)) watches.set(document, new DiskWatch(services, document));
  };
  vscode.workspace.textDocuments.forEach(watch);
  return [
    vscode.workspace.onDidOpenTextDocument(watch),
    vscode.workspace.onDidSaveTextDocument((document) => watches.get(document)?.saved()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => watches.get(document)?.rebase()),
    vscode.workspace.onDidCloseTextDocument((document) => {
      watches.get(document)?.dispose();
      watches.delete(document);
    }),
    new vscode.Disposable(() => watches.forEach((each) => each.dispose())),
  ];
};
