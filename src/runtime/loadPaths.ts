import {
  decodeText,
  didYouMean,
  findFiles,
  folderOf,
  foldName,
  inFile,
  InputError,
  joinPath,
  resolveWithin,
  stemOf,
  withSuffix,
  type Files,
} from '../core/base';
import { BAKED_SUFFIX } from '../core/io/baked';
import { readJson, valueAt } from '../core/records';

const LEVEL_FILE = /\.level\.(json|bin)$/i;

/** The cache beside a level's text. */
export const bakedPathOf = (file: string): string =>
  file.replace(/(\.level)?\.json$/i, '') + BAKED_SUFFIX;

export const isPath = (pathOrName: string): boolean => /\.(json|bin)$/i.test(pathOrName);

export interface LevelPaths {
  readonly text: string;
  readonly baked: string;
}

export const pathsOf = (file: string): LevelPaths =>
  /\.bin$/i.test(file)
    ? { text: withSuffix(file, '.bin', '.json'), baked: file }
    : { text: file, baked: bakedPathOf(file) };

/** For a host that cannot list folders: the folder above `Levels/`, else the file's own. */
export const guessRoot = (file: string): string =>
  /^(|.*\/)levels\//i.exec(file)?.[1].replace(/(?<=.)\/$/, '') ?? folderOf(file);

async function levelsFolder(files: Files, root: string): Promise<string> {
  const file = joinPath(root, 'hillfort.json');
  const bytes = await files.read(file);
  const config = bytes && inFile(file, () => readJson(decodeText(bytes).trim() || '{}'));
  const folder = valueAt(config, ['folders', 'levels']);
  return joinPath(
    root,
    typeof folder === 'string' ? (resolveWithin('', folder) ?? folder) : 'Levels',
  );
}

/**
 * Where a level of this name may be, best first: in the levels folder, at the root, and then
 * anywhere below the levels folder in any letter case. If none is taken, it throws.
 */
export async function* placesOf(
  files: Files,
  root: string,
  name: string,
): AsyncGenerator<LevelPaths> {
  const folder = await levelsFolder(files, root);
  const stem = name.replace(/\.level$/i, '');
  for (const base of [folder, root]) yield pathsOf(joinPath(base, `${stem}.level.json`));

  const listed = (await files.list(root)).find(
    (entry) => foldName(joinPath(root, entry.name)) === foldName(folder),
  );
  const known = await findFiles(files, listed ? joinPath(root, listed.name) : folder, LEVEL_FILE);
  const matches = known
    .map((file) => file.replace(LEVEL_FILE, ''))
    .filter((file) => foldName(file).endsWith(`/${foldName(stem)}`));
  const [match, rival] = new Set(matches);
  if (rival) throw new InputError(`"${name}" could be ${match} or ${rival}. Give its path.`);
  if (match) yield pathsOf(known.find((file) => file.replace(LEVEL_FILE, '') === match)!);
  throw new InputError(
    `There is no level named "${name}" here.${didYouMean(stem, known.map(stemOf))}`,
    { file: folder },
  );
}
