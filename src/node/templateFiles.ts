import * as fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { joinPath, pathOnDisk } from '../core/base';
import type { Template } from '../core/edit/templates';
import { prefabPath } from '../core/io/project';
import { findDefinition, findPrefab } from '../core/model/catalog';
import { foldersOf } from '../core/model/config';
import { levelFormat } from '../core/model/level';
import { writeDocument } from '../core/records';
import { disk, explained, writeAtomically } from './disk';
import { projectOfFile } from './recordFiles';

/**
 * Gives a new level's project the prefabs and starter assets of a template, apart from those whose names it has
 * already. `starter` is the folder that the starter assets are built into. Returns the paths added.
 */
export async function addTemplateFiles(
  levelFile: string,
  { prefabs, starterAssets }: Template,
  starter: string,
): Promise<string[]> {
  if (!prefabs && !starterAssets) return [];
  // A folder called Levels marks the project, so it must be there first.
  await fs.mkdir(dirname(levelFile), { recursive: true }).catch((error: unknown) => {
    throw explained(error, 'written', levelFile);
  });
  const { root, catalog } = await projectOfFile(levelFile);
  const added: string[] = [];
  for (const kind of ['object', 'doodad'] as const) {
    const [usual, own] = [{}, catalog.config].map((config) => foldersOf(config)[`${kind}s`]);
    for (const name of starterAssets?.[kind] ?? []) {
      if (findDefinition(catalog, kind, name)) continue;
      const folder = await pathOnDisk(disk, root, joinPath(own, name));
      await fs
        .cp(join(starter, usual, name), folder, { recursive: true, force: false })
        .catch((error: unknown) => {
          throw explained(error, 'written', folder);
        });
      added.push(folder);
    }
  }
  for (const [name, level] of Object.entries(prefabs?.() ?? {})) {
    if (findPrefab(catalog.prefabs, name)) continue;
    const file = await pathOnDisk(disk, root, prefabPath(catalog.config, name));
    await writeAtomically(file, writeDocument(levelFormat, level));
    added.push(file);
  }
  return added;
}
