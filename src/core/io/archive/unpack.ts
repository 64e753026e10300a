import { InputError } from '../../base/errors';
import { megabytes } from '../../base/limits';
import { folderOf, isLevelPath, resolveWithin, withSlashes } from '../../base/paths';
import { readZip, type ZipEntry } from './readZip';

export const MAX_UNPACKED_BYTES = 500_000_000;
const MAX_FILES = 20_000;
const MAX_PATH_LENGTH = 1024;

/** Names that Windows treats as devices or streams or trims, and Git's own folder, whose hooks it runs. */
const UNSAFE_STEP = /[:*?"<>|\p{Cc}]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^(\.git|git~\d)$/iu;
/** What macOS adds to an archive. */
const CLUTTER = /^__MACOSX\/|(^|\/)\.DS_Store$/;

function safePath({ name, isLink }: ZipEntry): string {
  const refuse = (cause: string): never => {
    throw new InputError(
      `The archive's entry ${JSON.stringify(name.slice(0, 200))} ${cause}, so nothing is unpacked.`,
    );
  };
  if (isLink) refuse('is a link');
  const path = resolveWithin('', name) || refuse('leads outside its folder');
  const isSafe =
    path.length <= MAX_PATH_LENGTH && !path.split('/').some((step) => UNSAFE_STEP.test(step));
  return isSafe ? path : refuse('has a name that is not safe on every system');
}

/** Some disks do not tell letter cases apart. */
function assertDistinct(paths: readonly string[]): void {
  const folded = paths.map((path) => path.normalize().toLowerCase());
  const taken = new Set<string>();
  for (const path of folded)
    for (let folder = folderOf(path); folder && !taken.has(folder); folder = folderOf(folder))
      taken.add(folder);
  const clash = folded.findIndex((path) => taken.size === taken.add(path).size);
  if (clash >= 0)
    throw new InputError(`The archive has "${paths[clash]}" twice, so nothing is unpacked.`);
}

/** The files of a packed level by relative path, once all of them are known to be whole and safe to write. */
export function unpack(zip: Uint8Array, limit = MAX_UNPACKED_BYTES): Map<string, Uint8Array> {
  const entries = readZip(zip).filter(
    ({ name }) => !withSlashes(name).endsWith('/') && !CLUTTER.test(name),
  );
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  if (size > limit)
    throw new InputError(
      `The archive expands to ${megabytes(size)}, and the limit is ${megabytes(limit)}.`,
    );
  if (entries.length > MAX_FILES)
    throw new InputError(`The archive has ${entries.length} files, and the limit is ${MAX_FILES}.`);
  const paths = entries.map(safePath);
  assertDistinct(paths);
  if (!paths.some(isLevelPath))
    throw new InputError('The archive holds no level. `hillfort pack` makes one that does.');
  return new Map(entries.map((entry, index) => [paths[index], entry.read()]));
}
