import * as vscode from 'vscode';
import type { Files } from '../core/project/files';
import { isInside } from '../core/project/paths';
import { findProjectRoot, openProject, type Project } from '../core/project/project';
import { encodeText } from '../core/text';
import { corePath, disk } from '../node/disk';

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

/** A burst of changes, such as a checkout, is read once. */
const SETTLE_MS = 150;
const IRRELEVANT = /\.level\.(json|bin)$|\.tmp$|\/(\.git|node_modules)(\/|$)/i;

export interface ProjectChange {
  readonly project: Project;
  /** Relative to its root. */
  readonly files: readonly string[];
}

interface Watched {
  project: Promise<Project>;
  readonly changed: Set<string>;
  timer?: NodeJS.Timeout;
}

/** The projects of the open files, kept up to date as their files change, saved or not. */
export class Projects implements vscode.Disposable {
  private readonly watched = new Map<string, Watched>();
  private readonly changes = new vscode.EventEmitter<ProjectChange>();
  readonly onDidChange = this.changes.event;
  private readonly subscriptions: vscode.Disposable[] = [
    this.changes,
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.touch(document.uri)),
  ];

  async of(file: vscode.Uri): Promise<Project> {
    return this.at(await findProjectRoot(disk, pathOf(file)));
  }

  /** Includes every change that has been noticed so far. */
  at(root: string): Promise<Project> {
    const watched = this.watched.get(root) ?? this.watch(root);
    if (watched.changed.size > 0) this.reload(root, watched);
    return watched.project;
  }

  /** Notes that a file has changed. Call it after writing one, as the watcher is slow to tell. */
  touch(uri: vscode.Uri): void {
    const path = pathOf(uri);
    for (const [root, watched] of this.watched) {
      if (
        uri.scheme !== 'file' ||
        !isInside(root, path) ||
        IRRELEVANT.test(path.slice(root.length))
      )
        continue;
      watched.changed.add(path.slice(root.length + 1));
      clearTimeout(watched.timer);
      watched.timer = setTimeout(() => this.reload(root, watched), SETTLE_MS);
    }
  }

  dispose(): void {
    for (const { timer } of this.watched.values()) clearTimeout(timer);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private watch(root: string): Watched {
    const watched = { project: openProject(workspaceFiles, root), changed: new Set<string>() };
    this.watched.set(root, watched);
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.file(root), '**'),
    );
    for (const on of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
      on((uri) => this.touch(uri));
    this.subscriptions.push(watcher);
    return watched;
  }

  private reload(root: string, watched: Watched): void {
    const files = [...watched.changed];
    watched.changed.clear();
    clearTimeout(watched.timer);
    watched.project = watched.project.then(async () => {
      const project = await openProject(workspaceFiles, root);
      this.changes.fire({ project, files });
      return project;
    });
  }
}
