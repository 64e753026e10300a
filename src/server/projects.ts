import { DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { kindOfFile, ProjectContext } from '../core/review/context';
import { findProjectRoot, type Project } from '../core/io/project';
import { CONFIG_FILE } from '../core/model/config';
import { isInside, type Files } from '../core/base';
import { corePath, disk } from '../node/disk';
import { ProjectWatcher } from '../node/projectWatcher';
import type { Workspace } from './workspace';

const hasBrokenConfig = ({ catalog }: Project): boolean =>
  catalog.problems.some(({ file }) => file === CONFIG_FILE);

/** Which of two readings of a project its files are checked against. */
function usable(before: Project, after: Project): Project {
  // A half-typed hillfort.json would make every declared type unknown.
  if (hasBrokenConfig(after) && !hasBrokenConfig(before)) return before;
  // While the catalog is the same object, the rules keep what they know of each record.
  return JSON.stringify(after.catalog) === JSON.stringify(before.catalog) ? before : after;
}

/** The projects of the open files, with what the rules have read from them. */
export class Projects {
  private readonly contexts = new Map<string, ProjectContext>();
  private readonly roots = new Map<string, Promise<string>>();
  private readonly watcher: ProjectWatcher;

  constructor(
    private readonly workspace: Workspace,
    files: Files,
    onReload: () => void,
  ) {
    this.watcher = new ProjectWatcher({
      files,
      registry: workspace.registry,
      watch: (folder) => this.watch(folder),
      changed: ({ project }) => {
        this.take(project);
        onReload();
      },
    });
    workspace.connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const { uri } of changes) this.touch(corePath(URI.parse(uri).fsPath));
    });
  }

  get isWatching(): boolean {
    return (
      this.workspace.client.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration ??
      false
    );
  }

  async around(path: string): Promise<ProjectContext> {
    if (!this.roots.has(path)) this.roots.set(path, findProjectRoot(disk, path));
    const root = await this.roots.get(path)!;
    const project = await this.watcher.latest(root);
    if (!this.contexts.has(root)) this.contexts.set(root, this.contextFor(project));
    return this.contexts.get(root)!;
  }

  touch(path: string): void {
    // Only play-tests depend on levels that are not prefabs.
    const withLevels = this.workspace.files.some(
      (open) => kindOfFile(open.path)?.name === 'playtest',
    );
    this.watcher.touch(path, { withLevels });
  }

  reloadSoon(): void {
    for (const root of this.watcher.roots) this.watcher.touch(root);
  }

  private contextFor(project: Project): ProjectContext {
    return new ProjectContext(project, this.workspace.loadDraco);
  }

  private take(project: Project): void {
    const before = this.contexts.get(project.root)?.project ?? project;
    this.contexts.set(project.root, this.contextFor(usable(before, project)));
    this.roots.clear();
    for (const root of this.watcher.roots) {
      if (this.workspace.files.some(({ path }) => isInside(root, path))) continue;
      this.watcher.forget(root);
      this.contexts.delete(root);
    }
  }

  private watch(folder: string): () => void {
    if (!this.isWatching) return () => undefined;
    const { connection, client } = this.workspace;
    // A relative pattern also reaches a folder outside the client's own.
    const globPattern = client.capabilities.workspace!.didChangeWatchedFiles!.relativePatternSupport
      ? { baseUri: URI.file(folder).toString(), pattern: '**' }
      : '**';
    const registered = connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
      .catch(() => undefined);
    return () => void registered.then((registration) => registration?.dispose());
  }
}
