import { join } from 'node:path';
import * as vscode from 'vscode';
import { InputError, messageOf, readText, withLineEnd } from '../../core/base';
import { conflictsOf, mergeTexts } from '../../core/review/merge';
import { disk } from '../../node/disk';
import { EditBase } from '../../node/review/editBase';
import { Snapshots } from '../../node/review/snapshots';
import type { View } from '../editors/view';
import { pathOf } from '../projects';
import type { Services } from '../services';
import { takeSnapshot } from './autosave';
import { announce, editorFor, nameOf, recordSessionOf, replaceText } from './documents';
import { rememberSides } from './rememberedSides';

const SIDES = {
  title: 'Merging the file on disk into your unsaved edits',
  ours: { name: 'Your edits' },
  theirs: { name: 'On disk' },
};

/** Watches one open file for a change on disk under unsaved edits, and settles it. */
export class DiskWatch implements vscode.Disposable {
  isChanged = false;
  readonly base: EditBase;
  private readonly watcher: vscode.FileSystemWatcher;
  private queue = Promise.resolve();

  constructor(
    private readonly services: Services,
    readonly document: vscode.TextDocument,
    private readonly onChange: (watch: DiskWatch) => void,
  ) {
    const { uri } = document;
    // Each workspace has unsaved edits of its own. Its storage would move when a window is reopened.
    const { workspaceFile, workspaceFolders } = vscode.workspace;
    const workspace = (workspaceFile ?? workspaceFolders?.[0]?.uri)?.path ?? '';
    const storage = join(services.context.globalStorageUri.fsPath, 'bases');
    this.base = new EditBase(new Snapshots(storage, `${workspace}:${pathOf(uri)}`));
    // The file's own name may hold characters that mean something in a pattern.
    this.watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
    );
    for (const on of [this.watcher.onDidChange, this.watcher.onDidCreate])
      on((changed) => changed.fsPath === uri.fsPath && this.check());
    void this.check();
  }

  /** Compares with the disk. After a save, whatever is there is the base, even if typing went on. */
  check(wasSaved = false): Promise<void> {
    const text = withLineEnd(this.document.getText(), '\n');
    return this.inTurn(async () => {
      const onDisk = await this.read().catch(() => undefined);
      if (onDisk !== undefined) await this.base.compare(wasSaved ? onDisk : text, onDisk);
    });
  }

  edited(): void {
    void (this.document.isDirty ? this.inTurn() : this.check());
  }

  async merge(): Promise<void> {
    const { services, document } = this;
    const name = nameOf(document.uri);
    await this.check();
    if (!document.isDirty || (!this.isChanged && this.base.text !== undefined))
      throw new InputError(
        'It has not changed on disk under unsaved edits, so there is nothing to merge.',
        { file: name },
      );
    const view = await this.show();
    const theirs = { name: `${name} (on disk)`, text: await this.read() };
    // Without a base, every difference is a conflict, and nothing is dropped.
    const base = { name: `${name} (as last saved)`, text: this.base.text };
    const ours = { name, text: document.getText() };
    const merged = mergeTexts({ base, ours, theirs }, view.project.catalog);
    const hasConflicts = conflictsOf(merged.doc).size > 0;
    if (hasConflicts) await rememberSides(services, document.uri, SIDES);
    await this.replace(merged.text, theirs.text);
    announce(services, document, 'success', 'Merged the changes on disk with your unsaved edits.');
    if (hasConflicts) view.endpoint.tell('showConflicts');
  }

  async discard(message: string): Promise<void> {
    await this.show();
    const onDisk = await this.read();
    await this.replace(onDisk, onDisk);
    announce(this.services, this.document, 'warning', `${message} Undo brings them back.`);
  }

  dispose(): void {
    this.watcher.dispose();
  }

  /** Brings the file to the front, with its unsaved edits safe in an autosave. */
  private async show(): Promise<View> {
    const { services, document } = this;
    const view = await services.editors.open(editorFor(document.uri), document.uri, {
      preview: false,
    });
    await recordSessionOf(services, document)?.settled();
    await takeSnapshot(services, document);
    return view;
  }

  private async replace(text: string, onDisk: string): Promise<void> {
    const { document } = this;
    // Only by loading the disk's text does VS Code learn that saving over it is now safe.
    if (this.services.editors.viewsOf(document.uri).some(({ panel }) => panel.active))
      await vscode.commands.executeCommand('workbench.action.files.revert');
    if (withLineEnd(document.getText(), '\n') !== text) await replaceText(document, text);
    await this.inTurn(() => this.base.compare(onDisk, onDisk));
  }

  private async read(): Promise<string> {
    return withLineEnd(await readText(disk, this.document.uri.fsPath), '\n');
  }

  private inTurn(step?: () => Promise<void>): Promise<void> {
    const { document, base } = this;
    this.queue = this.queue
      .then(step)
      .then(() => (document.isDirty ? base.keep() : undefined))
      .catch((error) => this.services.output.warn(`${nameOf(document.uri)}: ${messageOf(error)}`))
      .then(() => {
        const isChanged = document.isDirty && base.isBehind;
        if (isChanged === this.isChanged) return;
        this.isChanged = isChanged;
        this.onChange(this);
      });
    return this.queue;
  }
}
