import { InputError } from '../../base/errors';
import { findFiles, readText, type Files } from '../../base/files';
import { joinPath, pathWithin } from '../../base/paths';
import type { Prefab } from '../../model/catalog/prefab';
import { foldersOf, ProjectConfig } from '../../model/config/config';
import { emptyLevel, levelFormat } from '../../model/level/level';
import { prefabOf } from '../../model/level/prefabOf';
import { finishedLevel } from '../../model/level/usable';
import { readRecordText } from '../../records/validate';

const SUFFIX = '.level.json';

export const prefabPath = (config: ProjectConfig, name: string): string =>
  joinPath(foldersOf(config).prefabs, name + SUFFIX);

/** The name of the prefab that a file is, if it is one. `path` is relative to the project's root. */
export function prefabNameOf(config: ProjectConfig, path: string): string | undefined {
  const within = pathWithin(foldersOf(config).prefabs, path);
  return within?.endsWith(SUFFIX) ? within.slice(0, -SUFFIX.length) : undefined;
}

async function readPrefab(files: Files, path: string, name: string): Promise<Prefab> {
  try {
    return prefabOf(name, finishedLevel(readRecordText(levelFormat, await readText(files, path))));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = error.place.line === undefined ? '' : `, line ${error.place.line}`;
    return { ...prefabOf(name, emptyLevel), problem: `${path}${line}: ${error.reason}` };
  }
}

/** A broken one says why, and is a problem only for the levels that place it. */
export async function scanPrefabs(files: Files, folder: string): Promise<Prefab[]> {
  const paths = await findFiles(files, folder, SUFFIX);
  return Promise.all(
    paths.map((path) => readPrefab(files, path, path.slice(folder.length + 1, -SUFFIX.length))),
  );
}
