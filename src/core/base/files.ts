import { inFile, InputError } from './errors';
import { memoized } from './memo';
import { compareText, decodeText } from './text';
import { baseName, folderOf, foldName, isInside, joinPath, resolveWithin } from './paths';

export interface FolderEntry {
  readonly name: string;
  /** True also for a link to a folder. */
  readonly isFolder: boolean;
  /** Only for a link to a folder. */
  readonly link?: {
    /** The same by whichever path the link is reached. */
    readonly id: string;
    /** Whether it leads back to a folder that holds it. */
    readonly isLoop: boolean;
  };
}

/** Read access to files. The core has none of its own, so each host passes one in. */
export interface Files {
  /** `undefined` if there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Empty if there is no such folder. */
  list(path: string): Promise<readonly FolderEntry[]>;
  /** With all links followed, or `undefined` if it does not exist. Left out where links cannot occur. */
  realPath?(path: string): Promise<string | undefined>;
}

const LFS_POINTER = 'version https://git-lfs';

/** A clone made without Git LFS has these in place of its large files. */
const isLfsPointer = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER;

/** Throws if the file is absent, or only stands in for its content. */
export async function readBytes(files: Files, path: string): Promise<Uint8Array> {
  const bytes = await files.read(path);
  if (!bytes) throw new InputError('There is no such file.', { file: path });
  if (isLfsPointer(bytes))
    throw new InputError('This is a Git LFS pointer, not the file itself. Run "git lfs pull".', {
      file: path,
    });
  return bytes;
}

export async function readText(files: Files, path: string): Promise<string> {
  const bytes = await readBytes(files, path);
  return inFile(path, () => decodeText(bytes));
}

type Entries = readonly FolderEntry[];

/** Of entries with one key, the first is kept. */
const indexBy = (
  keyOf: (name: string) => string,
): ((entries: Entries) => Map<string, FolderEntry>) =>
  memoized((entries) => new Map(entries.toReversed().map((entry) => [keyOf(entry.name), entry])));
const [byName, byFoldedName] = [indexBy((name) => name), indexBy(foldName)];

export const findEntry = (entries: Entries, name: string): FolderEntry | undefined =>
  byName(entries).get(name) ?? byFoldedName(entries).get(foldName(name));

/** For one job that looks up many names: each folder is listed once, and later changes are not seen. */
export function listingOnce(files: Files): Files {
  const listings = new Map<string, Promise<Entries>>();
  return {
    read: (path) => files.read(path),
    realPath: files.realPath?.bind(files),
    list(path) {
      if (!listings.has(path)) listings.set(path, files.list(path));
      return listings.get(path)!;
    },
  };
}

/** A path below `folder`, spelled as the disk has it, as far as it exists. */
export async function spelledAsOnDisk(
  files: Files,
  folder: string,
  relative: string,
): Promise<string> {
  let path = folder;
  for (const step of relative.split('/').filter(Boolean)) {
    path = joinPath(path, findEntry(await files.list(path), step)?.name ?? step);
  }
  return path;
}

/** Where a path of the project at `root` is on disk, or would be. Throws if it leads outside. */
export async function pathOnDisk(disk: Files, root: string, written: string): Promise<string> {
  const relative = resolveWithin('', written);
  if (relative === undefined)
    throw new InputError('This path leads outside the project.', { file: written });
  return spelledAsOnDisk(disk, root, relative);
}

/** Whether there is such a file, without reading it. */
export const hasFile = async (files: Files, path: string): Promise<boolean> =>
  findEntry(await files.list(folderOf(path)), baseName(path))?.isFolder === false;

/**
 * A project's files, by paths relative to its root and in any letter case. Nothing outside the
 * root and the targets of its linked folders can be reached through the result.
 */
export function confinedTo(root: string, files: Files): Files {
  const outside = (path: string): InputError =>
    new InputError('This path leads outside the project, so it is not read.', { file: path });

  const asOnDisk = (relative: string): Promise<string> => spelledAsOnDisk(files, root, relative);

  async function escapesByLink(path: string): Promise<boolean> {
    const real = await files.realPath?.(path);
    if (real === undefined) return false;
    for (let folder = folderOf(path); ; folder = folderOf(folder)) {
      const target = await files.realPath!(folder);
      if (target !== undefined && isInside(target, real)) return false;
      if (folder.length <= root.length) return true;
    }
  }

  async function readChecked(path: string, written: string): Promise<Uint8Array | undefined> {
    if (await escapesByLink(path)) throw outside(written);
    return files.read(path);
  }

  function normalised(written: string): string {
    const relative = resolveWithin('', written);
    if (relative === undefined) throw outside(written);
    return relative;
  }

  return {
    async read(written) {
      const relative = normalised(written);
      const exact = await readChecked(joinPath(root, relative), written);
      return exact ?? readChecked(await asOnDisk(relative), written);
    },
    async list(written) {
      const relative = normalised(written);
      const exact = await files.list(joinPath(root, relative));
      return exact.length > 0 ? exact : files.list(await asOnDisk(relative));
    },
  };
}

/** Only a loop of links that `list` does not mark goes deeper. */
const MAX_FOLDER_DEPTH = 200;

/**
 * Lists a folder, and then each subfolder that `visit` returns, at any depth. A link is followed
 * once, by its shortest path, and never in a loop. Folders of one depth are visited side by side.
 */
export async function walkFolders(
  files: Files,
  top: string,
  visit: (
    folder: string,
    entries: readonly FolderEntry[],
  ) => readonly FolderEntry[] | Promise<readonly FolderEntry[]>,
): Promise<void> {
  const followed = new Set<string>();
  let folders = [top];
  for (let depth = 0; folders.length > 0; depth++) {
    if (depth > MAX_FOLDER_DEPTH)
      throw new InputError(`Its folders are more than ${MAX_FOLDER_DEPTH} deep.`, { file: top });
    const visits = folders.map(async (folder) =>
      (await visit(folder, await files.list(folder))).map((entry) => ({
        ...entry,
        path: joinPath(folder, entry.name),
      })),
    );
    const below = (await Promise.all(visits)).flat().sort((a, b) => compareText(a.path, b.path));
    folders = [];
    for (const { path, isFolder, link } of below) {
      if (!isFolder || (link && (link.isLoop || followed.has(link.id)))) continue;
      if (link) followed.add(link.id);
      folders.push(path);
    }
  }
}

/** The files below a folder whose names end in `suffix`, in any letter case, sorted. */
export async function findFiles(
  files: Files,
  top: string,
  suffix: string | RegExp,
): Promise<string[]> {
  const found: string[] = [];
  await walkFolders(files, top, (folder, entries) => {
    const shown = entries.filter(({ name }) => !name.startsWith('.') && name !== 'node_modules');
    for (const { name, isFolder } of shown) {
      const matches =
        typeof suffix === 'string' ? name.toLowerCase().endsWith(suffix) : suffix.test(name);
      if (!isFolder && matches) found.push(joinPath(folder, name));
    }
    return shown;
  });
  return found.sort();
}

export const NO_FILES: Files = { read: async () => undefined, list: async () => [] };
