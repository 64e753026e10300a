import { findFiles, type Files } from '../../base/files';
import { foldName, isInside, joinPath, resolveWithin } from '../../base/paths';
import { own } from '../../records/json';
import { foldersOf, type ProjectConfig } from '../config/config';

/** How a reference names one of the project's files or folders. */
export interface NamedFile {
  /** What messages call it. */
  readonly noun: string;
  /** The key in `folders` that its name is a path within. Without one, the name is a whole path. */
  readonly folder?: keyof ReturnType<typeof foldersOf>;
  /** What its name leaves out. A thing that has a `folder` and no suffix is a folder itself. */
  readonly suffix?: string;
  /** A name that ends in the suffix is a whole path, so the file may be anywhere in the project. */
  readonly takesPath?: boolean;
}

/**
 * By a schema's `refersTo`. An entry here is all that a new kind needs to be checked, found,
 * renamed, moved and packed.
 */
export const NAMED_FILES = {
  doodad: { noun: 'doodad', folder: 'doodads' },
  object: { noun: 'Object', folder: 'objects' },
  script: { noun: 'script', folder: 'scripts', suffix: '.script.json' },
  generator: { noun: 'generator', folder: 'generators', suffix: '.generator.json' },
  prefab: { noun: 'prefab', folder: 'prefabs', suffix: '.level.json' },
  level: { noun: 'level', folder: 'levels', suffix: '.level.json', takesPath: true },
  model: { noun: 'model' },
  image: { noun: 'image' },
  material: { noun: 'material' },
  asset: { noun: 'file' },
} as const satisfies Readonly<Record<string, NamedFile>>;

export const namedFileOf = (space: string): NamedFile | undefined =>
  own<NamedFile>(NAMED_FILES, space);

const endsWith = (text: string, end: string): boolean => text.toLowerCase().endsWith(end);

export const isWholePath = ({ folder, suffix, takesPath }: NamedFile, name: string): boolean =>
  !folder || (takesPath === true && endsWith(name, suffix!));

/** A name with its folder and suffix. It may lead outside, which the project's `Files` then refuse. */
export const uncheckedPathOf = (config: ProjectConfig, kind: NamedFile, name: string): string =>
  isWholePath(kind, name)
    ? name
    : joinPath(foldersOf(config)[kind.folder!], name + (kind.suffix ?? ''));

/** The file or folder that a name stands for, from the project's root. Nothing, if it leads outside. */
export const pathOfName = (
  config: ProjectConfig,
  kind: NamedFile,
  name: string,
): string | undefined => resolveWithin('', uncheckedPathOf(config, kind, name));

/** The project's files that end in one of some extensions or, given none, all of them. */
export const findAssets = async (
  files: Files,
  extensions: readonly string[] = [],
): Promise<string[]> =>
  (await findFiles(files, '', '')).filter(
    (path) => extensions.length === 0 || extensions.some((each) => endsWith(path, `.${each}`)),
  );

/** The name of a file or folder. Nothing, if it is not where things of its kind must be. */
export function nameOfPath(
  config: ProjectConfig,
  { folder, suffix = '', takesPath }: NamedFile,
  path: string,
): string | undefined {
  if (!folder) return path;
  if (!endsWith(path, suffix)) return undefined;
  const home = foldersOf(config)[folder];
  const steps = home === '.' ? [] : home.split('/');
  const name = path
    .slice(0, path.length - suffix.length)
    .split('/')
    .slice(steps.length)
    .join('/');
  if (name !== '' && (home === '.' || isInside(foldName(home), foldName(path))))
    return name.normalize();
  return takesPath ? path : undefined;
}
