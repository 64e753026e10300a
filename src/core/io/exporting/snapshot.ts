import { findEntry, type Files, type FolderEntry } from '../../base/files';
import { foldName } from '../../base/paths';

/** The files that opening a project would read as soon as it saw them. */
const READ_ON_SIGHT = /^(editor|engine)\.xml$|\.(script|generator|level)\.json$/i;

interface Folder {
  /** What has been read in it or below it, by name. */
  readonly entries: Map<string, FolderEntry>;
  /** By the spelling that was asked for. It is emptied when `entries` grows. */
  readonly listings: Map<string, Promise<readonly FolderEntry[]>>;
}

/**
 * A project that seems to hold only the definitions, prefabs and scripts that have been read from it. Each
 * file is read once, so that what is hashed is what was baked.
 */
export class Snapshot {
  /** `undefined` for a file that was looked for, and is absent. */
  readonly contents = new Map<string, Uint8Array | undefined>();
  readonly files: Files = { read: (path) => this.read(path), list: (path) => this.list(path) };
  private readonly folders = new Map<string, Folder>();

  constructor(private readonly project: Files) {}

  private async read(path: string): Promise<Uint8Array | undefined> {
    if (!this.contents.has(path)) {
      const bytes = await this.project.read(path);
      this.contents.set(path, bytes);
      if (bytes) this.enter(path);
    }
    return this.contents.get(path);
  }

  private list(path: string): Promise<readonly FolderEntry[]> {
    const { entries, listings } = this.folderAt(path);
    if (!listings.has(path)) listings.set(path, this.narrowed(path, [...entries.values()]));
    return listings.get(path)!;
  }

  private async narrowed(
    path: string,
    read: readonly FolderEntry[],
  ): Promise<readonly FolderEntry[]> {
    const listed = await this.project.list(path);
    // A web server lists nothing.
    if (listed.length === 0) return read;
    return listed.filter(({ name }) => !READ_ON_SIGHT.test(name) || findEntry(read, name));
  }

  private enter(path: string): void {
    const steps = path.split('/');
    steps.forEach((name, depth) => {
      const { entries, listings } = this.folderAt(steps.slice(0, depth).join('/'));
      if (entries.has(name)) return;
      entries.set(name, { name, isFolder: depth < steps.length - 1 });
      listings.clear();
    });
  }

  private folderAt(path: string): Folder {
    const key = foldName(path);
    if (!this.folders.has(key)) this.folders.set(key, { entries: new Map(), listings: new Map() });
    return this.folders.get(key)!;
  }
}
