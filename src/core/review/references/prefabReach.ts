import { folderOf, isLevelPath } from '../../base/paths';
import { compareText } from '../../base/text';
import { prefabNameOf } from '../../io/project/scanPrefabs';
import { NAMED_FILES, nameOfPath } from '../../model/references/namedFiles';
import { LIBRARY_FILE } from '../context/fileKinds';
import type { ReferenceIndex } from './referenceIndex';

/**
 * The references through which a level can contain a prefab. One to another level is not among
 * them.
 */
const TAKEN_IN = ['prefab', 'script', 'object'];

/**
 * The names of the levels that a change to a prefab shows in: those that place or spawn it, also
 * through other prefabs, scripts and Objects. Nothing, if the file is not a prefab.
 */
export async function levelsReachedBy(
  index: ReferenceIndex,
  file: string,
): Promise<string[] | undefined> {
  const { config } = index.project.catalog;
  if (prefabNameOf(config, file) === undefined) return undefined;
  const [used, levels] = [new Set([file]), new Set<string>()];
  for (const path of used) {
    for (const { space, file: user } of await index.referencesInto([path])) {
      if (!TAKEN_IN.includes(space)) continue;
      if (isLevelPath(user) && prefabNameOf(config, user) === undefined)
        levels.add(nameOfPath(config, NAMED_FILES.level, user)!);
      else used.add(LIBRARY_FILE.test(user) ? folderOf(user) : user);
    }
  }
  return [...levels].sort(compareText);
}
