import { confinedTo, inFile, InputError, withSlashes, type Files } from '../core/base';
import { presetOf, type Preset } from '../core/io/exporting';
import {
  canHash,
  hasAssets,
  hashDependencies,
  readBaked,
  rowsOf,
  sameHash,
  sha256,
  type Baked,
  type Checksum,
} from '../core/io/baked';
import { LoadedLevel } from './loadedLevel';
import { guessRoot, isPath, pathsOf, placesOf, type LevelPaths } from './loadPaths';

/** How `loadLevel` reaches files. Node needs none of it, and a browser only `read`. */
export interface LoadOptions extends Partial<Files> {
  /** The project's folder, in which names are looked up. */
  readonly root?: string;
  /** Finds the project of a level's file, where `root` is not given. */
  rootOf?(file: string): Promise<string>;
  /** Replaces a baked file that was stale. If it fails, the level still loads. */
  write?(path: string, bytes: Uint8Array): Promise<void>;
  /** A faster CRC-32 than the one in JavaScript. */
  readonly checksum?: Checksum;
  /** Starts Draco's decoder, to bake a level whose colliders are taken from compressed models. */
  loadDraco?(): Promise<unknown>;
}

/** Reads files from a web server, relative to the page: `loadLevel('island', { read: fetchFile })`. */
export async function fetchFile(path: string): Promise<Uint8Array | undefined> {
  const response = await fetch(path.replace(/[%?#]/g, encodeURIComponent));
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  // Storage services answer 403 for a file that is not there.
  if (response.status === 404 || response.status === 403) return undefined;
  throw new InputError(`The server answered ${response.status}.`, { file: path });
}

/** The paths of the project's files that a baked file was made from, or looked for. */
export const sourcePathsOf = ({ sections }: Baked): string[] =>
  rowsOf(sections.find(({ kind }) => kind === 'sources')).map(({ path }) => String(path));

/** Whether a baked file is the cache of this text, and of the project's files as they are now. */
export async function isCurrent(
  baked: Baked,
  text: Uint8Array,
  project: Files,
  preset: Preset = 'gltf',
): Promise<boolean> {
  if (!canHash() || presetOf(baked.axes) !== preset) return false;
  const dependencies = sourcePathsOf(baked).map(
    async (path) => [path, await project.read(path)] as const,
  );
  const [levelHash, dependencyHash] = await Promise.all([
    sha256(text),
    Promise.all(dependencies).then(hashDependencies),
  ]);
  return sameHash(levelHash, baked.levelHash) && sameHash(dependencyHash, baked.dependencyHash);
}

/** Gives nothing if there is no such file. */
type ReadBakedFile = (path: string) => Promise<Baked | undefined>;

async function loadFrom(
  paths: LevelPaths,
  files: Files,
  readBakedFile: ReadBakedFile,
  options: LoadOptions,
): Promise<LoadedLevel | undefined> {
  const { checksum } = options;
  const reading = readBakedFile(paths.baked);
  // Its failure is met below, unless something else fails first.
  reading.catch(() => undefined);
  const text = await files.read(paths.text);
  const root = options.root ?? (await options.rootOf?.(paths.text)) ?? guessRoot(paths.text);
  const project = confinedTo(root, files);
  if (!text) {
    const shipped = await reading;
    return shipped && inFile(paths.baked, () => new LoadedLevel(shipped, 'baked', project));
  }

  let baked: Baked | undefined;
  try {
    baked = await reading;
    if (baked && (await isCurrent(baked, text, project)))
      return new LoadedLevel(baked, 'baked', project);
  } catch (error) {
    // A cache that cannot be read is as good as none.
    if (!(error instanceof InputError)) throw error;
  }

  // A game that ships baked files never loads the parser and validator.
  const { bake, readSources } = await import('../core/io/baked/bake');
  const { withCollision } = await import('../core/io/baked/withCollision');
  const sources = await readSources(files, root, paths.text, text);
  const { loadDraco } = options;
  const bytes = await bake(
    await withCollision(sources, { loadDraco, warn() {} }),
    'gltf',
    checksum,
  );
  try {
    // Only `hillfort bake --assets` could put those back.
    if (!baked || !hasAssets(baked)) await options.write?.(paths.baked, bytes);
  } catch {
    // A read-only folder costs only speed.
  }
  return new LoadedLevel(readBaked(bytes, checksum), 'text', project);
}

/** For a host that has a faster way to baked files than `read`. */
export async function loadLevelBy(
  readBakedFile: ReadBakedFile,
  pathOrName: string,
  options: LoadOptions,
): Promise<LoadedLevel> {
  const { read, list = async () => [], realPath } = options;
  if (!read)
    throw new TypeError('loadLevel needs a way to read files, such as { read: fetchFile }.');
  const files: Files = { read, list, realPath };
  const wanted = withSlashes(pathOrName);
  const places = isPath(wanted) ? [pathsOf(wanted)] : placesOf(files, options.root ?? '', wanted);
  for await (const paths of places) {
    const level = await loadFrom(paths, files, readBakedFile, options);
    if (level) return level;
  }
  throw new InputError('There is no such file.', { file: pathOrName });
}

/**
 * Loads a level by its name, its `.level.json` or its `.level.bin`. The baked file is used if it is
 * current, or has no text beside it. Otherwise the text is read, and the baked file refreshed.
 */
export function loadLevel(pathOrName: string, options: LoadOptions = {}): Promise<LoadedLevel> {
  const { read, checksum } = options;
  const readBakedFile: ReadBakedFile = async (path) => {
    const bytes = await read!(path);
    return bytes && inFile(path, () => readBaked(bytes, checksum));
  };
  return loadLevelBy(readBakedFile, pathOrName, options);
}
