import { InputError } from '../../base/errors';
import { findFiles, readBytes, type Files } from '../../base/files';
import { MAX_NESTING } from '../../base/limits';
import { memoized } from '../../base/memo';
import { nameWithin } from '../../base/paths';
import { decodeText } from '../../base/text';
import type { Prefab } from '../../model/catalog/prefab';
import { ProjectConfig } from '../../model/config/config';
import { emptyLevel, levelFormat } from '../../model/level/level';
import { prefabOf } from '../../model/level/prefabOf';
import { finishedLevel } from '../../model/level/usable';
import {
  NAMED_FILES,
  nameOfPath,
  pathOfName,
  uncheckedPathOf,
} from '../../model/references/namedFiles';
import { readRecordText } from '../../records/validate';

const SUFFIX = NAMED_FILES.prefab.suffix;

/** A bake opens its project several times, and is given the same bytes each time. */
const levelIn = memoized((bytes: Uint8Array) =>
  finishedLevel(readRecordText(levelFormat, decodeText(bytes))),
);

export const prefabPath = (config: ProjectConfig, name: string): string =>
  uncheckedPathOf(config, NAMED_FILES.prefab, name);

/** The name of the prefab that a file is, if it is one. `path` is relative to the project's root. */
export function prefabNameOf(config: ProjectConfig, path: string): string | undefined {
  return nameOfPath(config, NAMED_FILES.prefab, path);
}

async function readPrefab(files: Files, path: string, name: string): Promise<Prefab> {
  try {
    return prefabOf(name, levelIn(await readBytes(files, path)));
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
    paths.map((path) => readPrefab(files, path, nameWithin(folder, path, SUFFIX)!)),
  );
}

/** Reads some prefabs and those nested in them, to one level past the limit. */
export async function readNestedPrefabs(
  files: Files,
  config: ProjectConfig,
  names: readonly string[],
): Promise<void> {
  const depths = new Map(names.map((name) => [name, 0]));
  for (const [name, depth] of depths) {
    const path = pathOfName(config, NAMED_FILES.prefab, name);
    if (path === undefined || depth > MAX_NESTING) continue;
    for (const { prefab } of Object.values((await readPrefab(files, path, name)).entities))
      if (prefab !== undefined && !depths.has(prefab)) depths.set(prefab, depth + 1);
  }
}
