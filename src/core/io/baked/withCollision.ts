import type { Files } from '../../base/files';
import { compareText } from '../../base/text';
import type { CollisionModels } from '../../scene/collision/collisionModels';
import type { Sources } from '../exporting/sources';
import { loadCollisionModels, type CollisionContext } from '../models/loadCollision';

export interface BakeSources extends Sources {
  /** `bake` reads them if they are absent, but then without Draco or warnings. */
  readonly collisionModels?: CollisionModels;
}

/** Reads the models that a level's colliders are taken from. They join its dependencies. */
export async function withCollision(
  sources: Sources,
  context: Omit<CollisionContext, 'files'>,
): Promise<BakeSources> {
  const snapshot = new Map(sources.dependencies);
  const read: Files['read'] = async (path) => {
    if (!snapshot.has(path)) snapshot.set(path, await sources.files.read(path));
    return snapshot.get(path);
  };
  const files = { ...sources.files, read };
  const collisionModels = await loadCollisionModels({ ...context, files }, sources.scene, {
    spawns: true,
  });
  const dependencies = new Map([...snapshot].sort(([a], [b]) => compareText(a, b)));
  return { ...sources, collisionModels, dependencies };
}
