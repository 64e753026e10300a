import type { Files } from '../../base/files';
import { compareText } from '../../base/text';
import type { CollisionModels } from '../../scene/collision/collisionModels';
import type { Sources } from '../exporting/sources';
import { loadCollisionModels, type CollisionContext } from '../models/loadCollision';
import type { Section } from './section';

export interface BakeSources extends Sources {
  /** `bake` reads them if they are absent, but then without Draco or warnings. */
  readonly collisionModels?: CollisionModels;
  /** Those that `withAssets` has made. */
  readonly assetSections?: readonly Section[];
  /** Hears of what is left out. */
  readonly warn?: (message: string) => void;
}

/** The project's files, and the level's dependencies with all that has been read through them. */
export function recordingReads(sources: Sources): {
  files: Files;
  dependencies(): Sources['dependencies'];
} {
  const snapshot = new Map(sources.dependencies);
  const read: Files['read'] = async (path) => {
    if (!snapshot.has(path)) snapshot.set(path, await sources.files.read(path));
    return snapshot.get(path);
  };
  return {
    files: { ...sources.files, read },
    dependencies: () => new Map([...snapshot].sort(([a], [b]) => compareText(a, b))),
  };
}

/** Reads the models that a level's colliders are taken from. They join its dependencies. */
export async function withCollision(
  sources: Sources,
  context: Omit<CollisionContext, 'files'>,
): Promise<BakeSources> {
  const { files, dependencies } = recordingReads(sources);
  const collisionModels = await loadCollisionModels({ ...context, files }, sources.scene, {
    spawns: true,
  });
  return { ...sources, collisionModels, dependencies: dependencies() };
}
