import { effect } from '@preact/signals';
import { foldName, isInside, memoized, type Files } from '../../../src/core/base';
import { loadCollisionModels } from '../../../src/core/io/models';
import type { CollisionModel, CollisionModels } from '../../../src/core/scene/collision';
import type { Scene } from '../../../src/core/scene/level';
import { loadDraco } from './loadDraco';
import { projectFiles } from '../../shell/host';
import { log } from '../../shell/log';
import { changedFiles } from '../../shell/view';

/** Each catalog's collision, and as `foldName` gives them the files that it was read from. */
const loadedFor = memoized((_: Scene['catalog']) => ({
  cache: new Map<string, Promise<CollisionModel>>(),
  sources: new Set<string>(),
}));
let latest: ReturnType<typeof loadedFor> | undefined;

effect(() => {
  const changed = changedFiles.value.map((path) => foldName(path));
  if ([...(latest?.sources ?? [])].some((source) => changed.some((path) => isInside(path, source))))
    latest!.cache.clear();
});

/** What a scene's `mesh` and `convex` colliders are taken from. A model is read again only once it has changed. */
export function collisionModelsOf(scene: Scene, spawns = false): Promise<CollisionModels> {
  const { cache, sources } = (latest = loadedFor(scene.catalog));
  const read: Files['read'] = (path) => (sources.add(foldName(path)), projectFiles.read(path));
  const warn = (message: string): void => log('warning', message);
  const context = { files: { ...projectFiles, read }, loadDraco, warn };
  return loadCollisionModels(context, scene, { spawns, cache });
}
