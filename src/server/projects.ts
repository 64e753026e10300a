import { DidChangeWatchedFilesNotification, type Disposable } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { kindOfFile, ProjectContext } from '../core/review/context';
import { findProjectRoot, linkedFolders, openProject } from '../core/io/project';
import { CONFIG_FILE } from '../core/model/config';
import { isInside, type Files } from '../core/base';
import { corePath, disk } from '../node/disk';
import type { Workspace } from './workspace';

/** A burst of changes, such as typing or a checkout, is read once. */
const SETTLE_MS = 200;
const IRRELEVANT = /\.(level\.bin|tmp)$|\/(\.git|node_modules)(\/|$)/i;

interface Loaded {
  projectContext: Promise<ProjectContext>;
  readonly watcher: Promise<Disposable | undefined>;
}

const hasBrokenConfig = ({ project }: ProjectContext): boolean =>
  project.catalog.problems.some(({ file }) => file === CONFIG_FILE);

/** The projects of the open files, read again when any of their files changes, saved or not. */
export class Projects {
  private readonly loaded = new Map<string, Loaded>();
  private readonly roots = new Map<string, Promise<string>>();
  private readonly linkTargets = new Map<string, readonly string[]>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly workspace: Workspace,
    private readonly files: Files,
    private readonly onReload: () => void,
  ) {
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
    if (!this.loaded.has(root)) {
      const projectContext = this.load(root);
      this.loaded.set(root, { projectContext, watcher: this.watch(root, projectContext) });
    }
    return this.loaded.get(root)!.projectContext;
  }

  touch(path: string): void {
    // Only play-tests depend on levels, and a level changes with every stroke of a brush.
    const matters =
      kindOfFile(path)?.name !== 'level' ||
      this.workspace.files.some((open) => kindOfFile(open.path)?.name === 'playtest');
    const folders = [...this.loaded.keys()].flatMap((root) => [
      root,
      ...(this.linkTargets.get(root) ?? []),
    ]);
    const isOurs = folders.some(
      (folder) => isInside(folder, path) && !IRRELEVANT.test(path.slice(folder.length)),
    );
    if (matters && isOurs) this.reloadSoon();
  }

  reloadSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reload(), SETTLE_MS);
  }

  private reload(): void {
    this.roots.clear();
    for (const [root, loaded] of this.loaded) {
      if (!this.workspace.files.some(({ path }) => isInside(root, path))) {
        this.loaded.delete(root);
        void loaded.watcher.then((watcher) => watcher?.dispose());
        continue;
      }
      loaded.projectContext = loaded.projectContext.then(async (before) => {
        const after = await this.load(root);
        // A half-typed hillfort.json would make every declared type unknown.
        if (hasBrokenConfig(after) && !hasBrokenConfig(before))
          return new ProjectContext(before.project);
        // While the catalog is the same object, the rules keep what they know of each record.
        const isSame =
          JSON.stringify(after.project.catalog) === JSON.stringify(before.project.catalog);
        return isSame ? new ProjectContext(before.project) : after;
      });
    }
    this.onReload();
  }

  private async load(root: string): Promise<ProjectContext> {
    return new ProjectContext(await openProject(this.files, root, this.workspace.registry));
  }

  private async watch(
    root: string,
    projectContext: Promise<ProjectContext>,
  ): Promise<Disposable | undefined> {
    if (!this.isWatching) return undefined;
    const { connection, client } = this.workspace;
    // A watcher does not follow links, so their targets are watched as well.
    const targets = [...(await linkedFolders(disk, (await projectContext).project)).values()];
    this.linkTargets.set(root, targets);
    // A relative pattern also reaches a folder outside the client's own.
    const watchers = client.capabilities.workspace!.didChangeWatchedFiles!.relativePatternSupport
      ? [root, ...targets].map((folder) => ({
          globPattern: { baseUri: URI.file(folder).toString(), pattern: '**' },
        }))
      : [{ globPattern: '**' }];
    return connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch(() => undefined);
  }
}
