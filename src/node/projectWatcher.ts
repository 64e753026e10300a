import { isLevelPath, joinPath, pathWithin, type Files, type Registry } from '../core/base';
import { linkedFolders, openProject, prefabNameOf, type Project } from '../core/io/project';
import { ProjectConfig } from '../core/model/config';
import { disk } from './disk';

/** A burst of changes, such as typing or a checkout, is read once. */
const SETTLE_MS = 150;
const IRRELEVANT = /\.(level\.bin|tmp)$|(^|\/)(\.git|node_modules)(\/|$)/i;

export interface ProjectChange {
  readonly project: Project;
  readonly previous: Project;
  /** Relative to its root. */
  readonly files: readonly string[];
}

export interface WatchingHost {
  /** The disk, with unsaved edits laid over it. */
  readonly files: Files;
  readonly registry: Registry;
  /** Has `touch` called for what happens below a folder, until the returned function is called. */
  watch(folder: string): () => void;
  changed(change: ProjectChange): void;
}

interface Watched {
  project?: Promise<Project>;
  /** As last read. */
  config: ProjectConfig;
  /** The target of each linked folder. The root is among them, as "". */
  targets: ReadonlyMap<string, string>;
  /** By target. */
  readonly stops: Map<string, () => void>;
  readonly changed: Set<string>;
  timer?: NodeJS.Timeout;
}

/** Projects, read again as their files change. The extension and the language server each have one. */
export class ProjectWatcher {
  private readonly watched = new Map<string, Watched>();

  constructor(private readonly host: WatchingHost) {}

  get roots(): string[] {
    return [...this.watched.keys()];
  }

  /** The project as last read. From now on it is watched. */
  latest(root: string): Promise<Project> {
    if (!this.watched.has(root)) {
      const watched: Watched = {
        config: {},
        targets: new Map(),
        stops: new Map(),
        changed: new Set(),
      };
      this.watched.set(root, watched);
      this.follow(watched, [['', root]]);
      watched.project = this.read(root, watched);
    }
    return this.watched.get(root)!.project!;
  }

  /** The project with every change that has been noticed so far. */
  current(root: string): Promise<Project> {
    if (this.watched.get(root)?.changed.size) this.reload(root);
    return this.latest(root);
  }

  /**
   * Notes that a file has changed, by its path in a project or in the target of a linked folder.
   * A level changes with every stroke of a brush, so it counts only as a prefab, or `withLevels`.
   */
  touch(path: string, { withLevels = false } = {}): void {
    for (const [root, watched] of this.watched) {
      for (const [folder, target] of watched.targets) {
        const inside = pathWithin(target, path);
        if (inside === undefined || IRRELEVANT.test(inside)) continue;
        const file = joinPath(folder, inside);
        if (!withLevels && isLevelPath(file) && prefabNameOf(watched.config, file) === undefined)
          continue;
        watched.changed.add(file);
        clearTimeout(watched.timer);
        watched.timer = setTimeout(() => this.reload(root), SETTLE_MS);
      }
    }
  }

  forget(root: string): void {
    const watched = this.watched.get(root)!;
    this.watched.delete(root);
    clearTimeout(watched.timer);
    this.follow(watched, []);
  }

  private follow(watched: Watched, targets: readonly [folder: string, target: string][]): void {
    watched.targets = new Map(targets);
    const wanted = new Set(watched.targets.values());
    for (const [target, stop] of watched.stops) {
      if (wanted.delete(target)) continue;
      stop();
      watched.stops.delete(target);
    }
    for (const target of wanted) watched.stops.set(target, this.host.watch(target));
  }

  /** File watchers do not follow links, so each linked folder gets one of its own. */
  private async read(root: string, watched: Watched): Promise<Project> {
    const project = await openProject(this.host.files, root, this.host.registry);
    watched.config = project.catalog.config;
    const links = await linkedFolders(disk, project);
    if (this.watched.get(root) === watched) this.follow(watched, [['', root], ...links]);
    return project;
  }

  private reload(root: string): void {
    const watched = this.watched.get(root)!;
    const files = [...watched.changed];
    watched.changed.clear();
    clearTimeout(watched.timer);
    watched.project = watched.project!.then(async (previous) => {
      const project = await this.read(root, watched);
      if (this.watched.get(root) === watched) this.host.changed({ project, previous, files });
      return project;
    });
  }
}
