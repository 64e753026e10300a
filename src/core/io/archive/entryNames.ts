import { folderOf, foldName } from '../../base/paths';

// The rules that `pack` and `unpack` share, so that what one writes the other reads.

export const MAX_FILES = 20_000;
const MAX_PATH_LENGTH = 1024;

/** Names that Windows treats as devices or streams or trims, and Git's own folder, whose hooks it runs. */
const UNSAFE_STEP = /[:\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^(\.git|git~\d)$/iu;

export const isSafePath = (path: string): boolean =>
  path.length <= MAX_PATH_LENGTH && !path.split('/').some((step) => UNSAFE_STEP.test(step));

/** These characters do no harm, and other systems allow them. */
export const isAllowedOnWindows = (path: string): boolean => !/[*?"<>|]/.test(path);

/** The first path that some disks cannot tell from an earlier one, or from a folder. */
export function findClash(paths: readonly string[]): string | undefined {
  const folded = paths.map(foldName);
  const taken = new Set<string>();
  for (const path of folded)
    for (let folder = folderOf(path); folder && !taken.has(folder); folder = folderOf(folder))
      taken.add(folder);
  return paths[folded.findIndex((path) => taken.size === taken.add(path).size)];
}
