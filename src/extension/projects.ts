import * as vscode from 'vscode';
import { encodeText, type Files, type Registry } from '../core/base';
import { findProjectRoot, type Project } from '../core/io/project';
import { corePath, disk } from '../node/disk';
import { ProjectWatcher, type ProjectChange } from '../node/projectWatcher';
import { onDidChangeTrust } from './trust';

/** Also for a `git:` URI, which names the working file's path. */
export const pathOf = (uri: vscode.Uri): string => corePath(uri.fsPath);

/** The disk, with unsaved edits laid over it. */
export const workspaceFiles: Files = {
  ...disk,
  async read(path) {
    const open = vscode.workspace.textDocuments.find(
      ({ uri, isDirty }) => isDirty && uri.scheme === 'file' && pathOf(uri) === path,
    );
    return open ? encodeText(open.getText()) : disk.read(path);
  },
};

/** The projects of the open files, kept up to date as their files change, saved or not. */
export class Projects implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<ProjectChange>();
  readonly onDidChange = this.changes.event;
  private readonly watcher: ProjectWatcher;
  private readonly subscriptions: vscode.Disposable[] = [
    this.changes,
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.touch(document.uri)),
    vscode.workspace.onDidRenameFiles(({ files }) =>
      files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]).forEach((uri) => this.touch(uri)),
    ),
    onDidChangeTrust(() => this.watcher.roots.forEach((root) => this.watcher.touch(root))),
  ];

  constructor(registry: Registry) {
    this.watcher = new ProjectWatcher({
      files: workspaceFiles,
      registry,
      watch: (folder) => this.watch(folder),
      changed: (change) => this.changes.fire(change),
    });
  }

  async of(file: vscode.Uri): Promise<Project> {
    return this.at(await findProjectRoot(disk, pathOf(file)));
  }

  /** Includes every change that has been noticed so far. */
  at(root: string): Promise<Project> {
    return this.watcher.current(root);
  }

  /** Notes that a file has changed. Call it after writing one, as the watcher is slow to tell. */
  touch(uri: vscode.Uri): void {
    if (uri.scheme === 'file') this.watcher.touch(pathOf(uri));
  }

  dispose(): void {
    for (const root of this.watcher.roots) this.watcher.forget(root);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private watch(folder: string): () => void {
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.file(folder), '**'),
    );
    for (const on of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
      on((uri) => this.touch(uri));
    return () => watcher.dispose();
  }
}
