import { zipSync } from 'fflate';
import { InputError } from '../../base/errors';
import { companionsOf, findCompanion } from '../models/companions';
import { readMdlMaterial } from '../models/mdlMaterial';
import { CONFIG_FILE } from '../../model/config/config';
import { readBytes, spelledAsOnDisk, type Files } from '../../base/files';
import { extensionOf, folderOf, foldName, isLevelPath, resolveWithin } from '../../base/paths';
import { compareText, encodeText } from '../../base/text';
import { NAMED_FILES, pathOfName } from '../../model/references/namedFiles';
import { readSources, type Sources } from '../exporting/sources';
import { findClash, isAllowedOnWindows, isSafePath, MAX_FILES } from './entryNames';
import { withoutCode } from './withoutCode';

/** The earliest that a zip can hold. A fixed date makes the same level give the same archive. */
const DATE = new Date(1980, 0, 2);

/** It marks the unpacked folder as a project. */
const sharedConfig = ({ dependencies }: Sources): Uint8Array =>
  withoutCode(dependencies.get(CONFIG_FILE) ?? encodeText('{}\n'));

/** The material files and textures of the Urho3D models, which name them by convention. */
async function urhoMaterials({ files, catalog, uses }: Sources): Promise<string[]> {
  const found: string[] = [];
  const noting: Files = {
    ...files,
    read: (path) => files.read(path).then((bytes) => (bytes && found.push(path), bytes)),
  };
  const materials = new Map<string, string[]>();
  for (const part of catalog.definitions.flatMap(({ parts }) => parts))
    if (part.type === 'model')
      materials.set(part.src, [
        ...new Set([...(materials.get(part.src) ?? []), ...(part.materials ?? [''])]),
      ]);
  for (const model of uses.model.filter((path) => extensionOf(path) === '.mdl')) {
    const named = materials.get(model) ?? [];
    for (const material of named.length > 0 ? named : ['']) {
      const { texture } = await readMdlMaterial(noting, model, material);
      if (texture !== undefined) found.push(texture);
    }
  }
  return found;
}

/** The sender can rename a file, and whoever gets the archive cannot. */
function checkNames(paths: readonly string[], warn: (message: string) => void): void {
  const refuse = (file: string | undefined, cause: string): void => {
    if (file) throw new InputError(`${cause}, so nothing is packed. Rename the file.`, { file });
  };
  refuse(
    paths.find((path) => !isSafePath(path)),
    'This name is not safe on every system',
  );
  refuse(findClash(paths), 'Some disks cannot tell this name from another in the archive');
  if (paths.length > MAX_FILES)
    throw new InputError(`The level uses ${paths.length} files, and the limit is ${MAX_FILES}.`);
  for (const path of paths.filter((path) => !isAllowedOnWindows(path)))
    warn(`${path}: Windows does not allow this name, so the archive cannot be unpacked there.`);
}

/** Adds the files that one level uses. */
async function addUsedFiles(
  packed: Map<string, Uint8Array>,
  sources: Sources,
  warn: (message: string) => void,
): Promise<void> {
  const { files, catalog, uses, dependencies } = sources;
  const wanted = new Set([
    ...[...dependencies].flatMap(([path, bytes]) => (bytes && path !== CONFIG_FILE ? path : [])),
    ...catalog.definitions.flatMap(({ thumbnail }) => thumbnail ?? []),
    ...uses.model,
    ...uses.image,
    ...uses.asset,
    ...(await urhoMaterials(sources)),
  ]);
  const missing = new Set<string>();
  const isModel = new Set(uses.model);
  const models: string[] = [];
  for (const written of wanted) {
    let isPacked = false;
    try {
      const bytes = await readBytes(files, written);
      const path = await spelledAsOnDisk(files, '', resolveWithin('', written)!);
      if (!packed.has(path)) packed.set(path, bytes);
      isPacked = true;
      for (const companion of companionsOf(path, bytes)) {
        const found = await findCompanion(files, path, companion).catch(() => undefined);
        if (!found) missing.add(`"${companion}"`);
        const target = found?.path ?? resolveWithin(folderOf(path), companion);
        if (target === undefined)
          warn(`${path}: "${companion}" is outside the project, so it is not packed.`);
        else wanted.add(target);
      }
      if (isModel.has(written)) models.push(written);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`${written}: ${error.reason}${isPacked ? '' : ' It is not packed.'}`);
    }
  }
  const { modelProblems } = await import('../models/readModel');
  for (const model of models) {
    // A file that is missing has had its warning.
    for (const problem of await modelProblems(files, model))
      if (!problem.match(/"[^"]*"/g)?.some((name) => missing.has(name))) warn(problem);
  }
}

/** A level and all that can be reached from it, by path. One that cannot be played is thrown. */
async function levelsFrom(
  first: Sources,
  firstPath: string,
  warn: (message: string) => void,
): Promise<Map<string, Sources>> {
  const { files, catalog } = first;
  const levels = new Map([[firstPath, first]]);
  const seen = new Set([foldName(firstPath)]);
  for (const { uses } of levels.values()) {
    for (const name of uses.level) {
      const written = pathOfName(catalog.config, NAMED_FILES.level, name);
      if (written && seen.has(foldName(written))) continue;
      const bytes = written && (await files.read(written));
      if (!bytes) {
        warn(`The project has no level "${name}".`);
        continue;
      }
      seen.add(foldName(written));
      const path = await spelledAsOnDisk(files, '', written);
      const next = await readSources(files, '', path, bytes);
      for (const warning of next.warnings)
        if (!first.warnings.includes(warning)) warn(`${path}: ${warning}`);
      levels.set(path, next);
    }
  }
  return levels;
}

/**
 * A level, those that it leads to and exactly the files that they use, by their paths in the project.
 * It comes before the other levels and the prefabs, since `unpack` opens the first.
 */
export async function filesToPack(
  sources: Sources,
  levelPath: string,
  warn: (message: string) => void,
): Promise<Map<string, Uint8Array>> {
  const warnings = new Set<string>();
  const note = (message: string): void => void warnings.add(message);
  const packed = new Map([[CONFIG_FILE, sharedConfig(sources)]]);
  for (const [path, level] of await levelsFrom(sources, levelPath, note)) {
    packed.set(path, level.bytes);
    await addUsedFiles(packed, level, note);
  }
  for (const warning of warnings) warn(warning);
  const paths = [...packed.keys()].sort(compareText);
  checkNames(paths, warn);
  const ordered = new Set(paths.flatMap((path) => (isLevelPath(path) ? [levelPath, path] : path)));
  return new Map([...ordered].map((path) => [path, packed.get(path)!]));
}

export const zipOf = (files: ReadonlyMap<string, Uint8Array>): Uint8Array =>
  zipSync(Object.fromEntries(files), { mtime: DATE });
