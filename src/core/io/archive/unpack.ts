import { inFile, InputError } from '../../base/errors';
import { megabytes } from '../../base/limits';
import { baseName, foldName, isLevelPath, resolveWithin, withSlashes } from '../../base/paths';
import { CONFIG_FILE } from '../../model/config/config';
import { findClash, isAllowedOnWindows, isSafePath, MAX_FILES } from './entryNames';
import { readZip, type ZipEntry } from './readZip';
import { withoutCode } from './withoutCode';

export const MAX_UNPACKED_BYTES = 500_000_000;

/** What macOS adds to an archive. */
const CLUTTER = /^__MACOSX\/|(^|\/)\.DS_Store$/;

function safePath({ name, isLink }: ZipEntry, platform?: string): string {
  const refuse = (cause: string): never => {
    throw new InputError(
      `The archive's entry ${JSON.stringify(name.slice(0, 200))} ${cause}, so nothing is unpacked.`,
    );
  };
  if (isLink) refuse('is a link');
  const path = resolveWithin('', name) || refuse('leads outside its folder');
  if (platform === 'win32' && !isAllowedOnWindows(path))
    refuse('has a name that Windows does not allow');
  return isSafePath(path) ? path : refuse('has a name that is not safe on every system');
}

/**
 * The files of a packed level by relative path, once all of them are known to be whole and safe to
 * write. `platform` is as Node names it.
 */
export async function unpack(
  zip: Uint8Array,
  limit = MAX_UNPACKED_BYTES,
  platform?: string,
): Promise<Map<string, Uint8Array>> {
  const entries = (await readZip(zip)).filter(
    ({ name }) => !withSlashes(name).endsWith('/') && !CLUTTER.test(name),
  );
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  if (size > limit)
    throw new InputError(
      `The archive expands to ${megabytes(size)}, and the limit is ${megabytes(limit)}.`,
    );
  if (entries.length > MAX_FILES)
    throw new InputError(`The archive has ${entries.length} files, and the limit is ${MAX_FILES}.`);
  const paths = entries.map((entry) => safePath(entry, platform));
  const clash = findClash(paths);
  if (clash) throw new InputError(`The archive has "${clash}" twice, so nothing is unpacked.`);
  if (!paths.some(isLevelPath))
    throw new InputError('The archive holds no level. `hillfort pack` makes one that does.');
  const files = new Map<string, Uint8Array>();
  for (const [index, entry] of entries.entries()) {
    const [path, bytes] = [paths[index], await entry.read()];
    const isConfig = foldName(baseName(path)) === CONFIG_FILE;
    files.set(path, isConfig ? inFile(path, () => withoutCode(bytes)) : bytes);
  }
  return files;
}
