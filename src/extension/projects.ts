import * as vscode from 'vscode';
import { findProjectRoot, linkedFolders, openProject, type Project } from '../core/io/project';
import { encodeText, isInside, joinPath, type Files } from '../core/base';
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
  readonly previous: Project;
  /** Relative to its root. */
  readonly files: readonly string[];
}

interface Watched {
  project: Promise<Project>;
  readonly changed: Set<string>;
  timer?: NodeJS.Timeout;
  /** The watchers of the root and of its linked folders, by the folder's path and its target. */
  readonly watchers: Map<string, vscode.Disposable>;
}

/** The projects of the open files, kept up to date as their files change, saved or not. */
export class Projects implements vscode.Disposable {
  private readonly watched = new Map<string, Watched>();
  private readonly changes = new vscode.EventEmitter<ProjectChange>();
  readonly onDidChange = this.changes.event;
  private readonly subscriptions: vscode.Disposable[] = [
    this.changes,
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.touch(document.uri)),
    vscode.workspace.onDidRenameFiles(({ files }) =>
      files.flatMap(({ oldUri, newUri }) => [oldUri, newUri]).forEach((uri) => this.touch(uri)),
    ),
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
    for (const { timer, watchers } of this.watched.values()) {
      clearTimeout(timer);
      for (const watcher of watchers.values()) watcher.dispose();
    }
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private watch(root: string): Watched {
    const watchers = new Map([['', this.watchFolder(root, root)]]);
    const watched = { project: this.read(root, watchers), changed: new Set<string>(), watchers };
    this.watched.set(root, watched);
    return watched;
  }

  /** Reports what happens below `target` as if it happened below `folder`. */
  private watchFolder(folder: string, target: string): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.file(target), '**'),
    );
    for (const on of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
      on((uri) => this.touch(vscode.Uri.file(folder + pathOf(uri).slice(target.length))));
    return watcher;
  }

  /** VS Code's watcher does not follow links, so each linked folder gets one of its own. */
  private async read(root: string, watchers: Watched['watchers']): Promise<Project> {
    const project = await openProject(workspaceFiles, root);
    const unused = new Set([...watchers.keys()].filter(Boolean));
    for (const [folder, target] of await linkedFolders(disk, project)) {
      const key = `${folder}:${target}`;
      if (!unused.delete(key)) watchers.set(key, this.watchFolder(joinPath(root, folder), target));
    }
    for (const key of unused) {
      watchers.get(key)!.dispose();
      watchers.delete(key);
    }
    return project;
  }

  private reload(root: string, watched: Watched): void {
    const files = [...watched.changed];
    watched.changed.clear();
    clearTimeout(watched.timer);
    watched.project = watched.project.then(async (previous) => {
      const project = await this.read(root, watched.watchers);
      this.changes.fire({ project, previous, files });
      return project;
    });
  }
}
