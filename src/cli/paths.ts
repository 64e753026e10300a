import { findFiles, InputError, stepOf, type OnProgress } from '../core/base';
import { corePath, disk, isFolder } from '../node/disk';
import { reportInputError } from './print';
import { withProgress } from './status/withProgress';

/** Linked folders may lead to one file by several paths. The one without a link is kept, or the first. */
async function withoutRepeats(files: readonly string[]): Promise<string[]> {
  const real = await Promise.all(files.map(async (file) => (await disk.realPath!(file)) ?? file));
  const kept = new Map<string, string>();
  files.forEach((file, index) => {
    const place = real[index];
    if (!kept.has(place) || corePath(file) === place) kept.set(place, file);
  });
  return [...kept.values()].sort();
}

/** The named files, and those below the named folders whose names match. */
export async function expandPaths(
  paths: readonly string[],
  pattern: RegExp,
  noun: string,
): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const found = (await isFolder(path))
      ? await withoutRepeats(await findFiles(disk, path, pattern))
      : [path];
    if (found.length === 0)
      throw new InputError(`There is no ${noun} in this folder.`, { file: path });
    files.push(...found);
  }
  return [...new Set(files)];
}

/** Works on each file in turn. A bad one is reported and fails the command, but does not stop it. */
export async function forEachFile(
  files: readonly string[],
  work: (file: string, progress: OnProgress) => Promise<unknown>,
): Promise<void> {
  await withProgress('Reading', async (progress) => {
    for (const [index, file] of files.entries()) {
      const [from, to] = [index / files.length, (index + 1) / files.length];
      await work(file, stepOf(progress, from, to, `Reading ${file}`)).catch(reportInputError);
    }
  });
}
