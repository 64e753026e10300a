import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import retry from 'p-retry';
import { onExit } from 'signal-exit';
import {
  InputError,
  isInside,
  MAX_FILE_BYTES,
  MAX_SOURCE_BYTES,
  megabytes,
  type Files,
  type FolderEntry,
} from '../core/base';

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';
export const isAbsent = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR', 'ELOOP'].includes(codeOf(error));

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EBUSY: 'another program is using it',
  ELOCKED: 'another command is writing it',
  ENAMETOOLONG: 'its name is too long',
  EROFS: 'the disk is read-only',
  EEXIST: 'a file is in the way',
};

/** Why the system refused, in words if it is a usual cause. */
export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? codeOf(error);

/** A refusal by the system as a message about a file. Any other error stays as it is. */
export function explained(error: unknown, verb: string, file: string): unknown {
  if (error instanceof InputError || codeOf(error) === '') return error;
  return new InputError(`The file cannot be ${verb}: ${causeOf(error)}.`, {
    file,
  });
}

/** An absolute path with forward slashes, as the core wants it. */
export const corePath = (path: string): string =>
  process.platform === 'win32' ? resolve(path).replaceAll('\\', '/') : resolve(path);

/** A bare "C:" would mean that drive's current folder. */
const systemPath = (path: string): string => (/^[a-z]:$/i.test(path) ? `${path}/` : path);

const realPath = (path: string): Promise<string | undefined> =>
  fs.realpath(systemPath(path)).then(corePath, () => undefined);

async function linkEntry(folder: string, name: string): Promise<FolderEntry> {
  const path = resolve(systemPath(folder), name);
  const target = (await isFolder(path)) && (await realPath(path));
  if (!target) return { name, isFolder: false };
  const holders = [dirname(path)];
  while (dirname(holders[0]) !== holders[0]) holders.unshift(dirname(holders[0]));
  const real = await Promise.all(holders.map(realPath));
  const isLoop = real.some((holder) => holder !== undefined && isInside(target, holder));
  return { name, isFolder: true, link: { id: `${real.at(-1)}/${name}`, isLoop } };
}

export const tooLarge = (size: number, limit: number, file: string): InputError =>
  new InputError(
    `The file is too large: ${megabytes(size)}, where the limit is ${megabytes(limit)}.`,
    { file },
  );

async function readUpTo(limit: number, path: string): Promise<Uint8Array | undefined> {
  try {
    const { size } = await fs.stat(path);
    if (size > limit) throw tooLarge(size, limit, path);
    const { buffer, byteOffset, length } = await fs.readFile(path);
    // A `Buffer` would reach a webview as a plain object.
    return new Uint8Array(buffer, byteOffset, length);
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw explained(error, 'read', path);
  }
}

export const disk: Files = {
  read: (path) => readUpTo(MAX_FILE_BYTES, path),

  async list(path) {
    const entries = await fs.readdir(systemPath(path), { withFileTypes: true }).catch(() => []);
    return Promise.all(
      entries.map((entry) =>
        entry.isSymbolicLink()
          ? linkEntry(path, entry.name)
          : { name: entry.name, isFolder: entry.isDirectory() },
      ),
    );
  },

  realPath,
};

/** For a file to import, which is resampled or converted and so may be larger than any level. */
export const sourceDisk: Files = { ...disk, read: (path) => readUpTo(MAX_SOURCE_BYTES, path) };

export const isFolder = (path: string): Promise<boolean> =>
  fs.stat(path).then(
    (stats) => stats.isDirectory(),
    () => false,
  );

export const exists = (path: string): Promise<boolean> =>
  fs.lstat(path).then(
    () => true,
    () => false,
  );

/** The calls that `writeAtomically` makes, so that a test can make them fail. */
export type WriteCalls = Pick<typeof fs, 'writeFile' | 'rename'>;

/** On Windows, a virus scanner or an indexer holds a new file for a moment. These add up to 2.5 s. */
const WHILE_HELD = {
  retries: 8,
  minTimeout: 10,
  shouldRetry: (error: Error) => ['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error)),
};
const [ANY_WRITE_BIT, OWNER_WRITE_BIT] = [0o222, 0o200];

async function replaceFile(
  target: string,
  name: string,
  content: string | Uint8Array,
  calls: WriteCalls,
): Promise<void> {
  const old = await fs.lstat(target).catch(() => undefined);
  if (old && !old.isFile() && !old.isDirectory() && !old.isSymbolicLink())
    throw new InputError('The file cannot be written: it is a device or a pipe.', { file: name });
  const mode = old?.isFile() ? old.mode : undefined;
  // A rename asks only for the folder's permission, so the file's own is checked here.
  if (mode !== undefined && !(mode & ANY_WRITE_BIT))
    throw new InputError('The file is read-only. Check it out, or make it writable.', {
      file: name,
    });
  const temporary = join(dirname(target), `.hillfort-${randomBytes(6).toString('hex')}.tmp`);
  const stopGuarding = onExit(() => rmSync(temporary, { force: true }));
  try {
    if (mode !== undefined) await fs.access(target, fs.constants.W_OK);
    await fs.mkdir(dirname(target), { recursive: true });
    // Made at once, so that no pending call can make it after Ctrl+C has removed it.
    writeFileSync(temporary, '', { mode: mode && mode | OWNER_WRITE_BIT });
    await calls.writeFile(temporary, content, { flag: 'r+', flush: true });
    // The umask may have narrowed the permissions. Some disks have none to set.
    if (mode !== undefined) await fs.chmod(temporary, mode).catch(() => undefined);
    await retry(() => calls.rename(temporary, target), WHILE_HELD);
  } catch (error) {
    await fs.rm(temporary, { force: true }).catch(() => undefined);
    throw explained(error, 'written', name);
  } finally {
    stopGuarding();
  }
}

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old one whole. A link keeps
 * pointing at its target, and the file keeps its permissions. A read-only file is refused.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  calls: WriteCalls = fs,
): Promise<void> {
  await replaceFile(await fs.realpath(path).catch(() => path), path, content, calls);
}

/**
 * The same for a file whose name the user did not choose, such as a cache. A link in its place is
 * replaced and not followed, since a cloned project could aim one at any file.
 */
export const writeDerived = (path: string, content: string | Uint8Array): Promise<void> =>
  replaceFile(path, path, content, fs);
