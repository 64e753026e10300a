import { resolveWithin, type Files } from '../core/base';
import { disk } from '../node/disk';

/**
 * A project's files, and the one that `--generator` names. That path is the user's own word, not a
 * file's, so it counts from the working folder and may lead outside the project.
 */
export const withGeneratorFile = (files: Files, { generator }: { generator?: unknown }): Files => ({
  ...files,
  async read(path) {
    if (path !== generator) return files.read(path);
    const named = await disk.read(path);
    return named || resolveWithin('', path) === undefined ? named : files.read(path);
  },
});
