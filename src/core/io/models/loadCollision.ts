import { InputError } from '../../base/errors';
import { collider } from '../../model/components/builtIn/collider';
import type { Script } from '../../model/nodes/nodeDoc';
import {
  collidesAsHull,
  collidingLooks,
  collidingVisuals,
} from '../../scene/collision/colliderShapes';
import {
  describeHeavyLook,
  lookKey,
  type CollisionModel,
  type CollisionModels,
} from '../../scene/collision/collisionModels';
import type { Look } from '../../scene/entities/visuals';
import { entitiesWith, type Scene } from '../../scene/level/scene';
import type { LoadDraco, ModelContext } from './readModel';

/** Whether scripts can bring in what the level does not place. */
export const canSpawn = (scripts: Iterable<Script>): boolean =>
  [...scripts].some(({ nodes }) => [...nodes].some(([, { type }]) => type.startsWith('spawn')));

export type CollisionContext = Omit<ModelContext, 'loadDraco'> & { readonly loadDraco?: LoadDraco };

export interface CollisionLoading {
  /** Also loads those of the catalog's Objects and prefabs. */
  readonly spawns?: boolean;
  /** By `lookKey`. What is in it is not read again, and what is read is added. */
  readonly cache?: Map<string, Promise<CollisionModel>>;
}

const wantsMesh = (scene: Scene, look: Look): boolean =>
  entitiesWith(scene, collider.type).some(
    ({ archetype }) =>
      archetype
        .ofType(collider)
        .some(({ fields }) => fields.shape === 'mesh' && !collidesAsHull(archetype, fields)) &&
      collidingVisuals(archetype).some((visual) => lookKey(visual) === lookKey(look)),
  );

/** The collision of each look that a scene's `mesh` and `convex` colliders are taken from. */
export async function loadCollisionModels(
  { loadDraco, ...rest }: CollisionContext,
  scene: Scene,
  { spawns, cache = new Map() }: CollisionLoading = {},
): Promise<CollisionModels> {
  const looks = collidingLooks(scene, spawns);
  if (looks.length === 0) return new Map();
  const { readCollision } = await import('./readCollision');
  const read = async (look: Look): Promise<CollisionModel> => {
    let lacksDraco = false;
    const refuse = (): Promise<never> => ((lacksDraco = true), Promise.reject(new InputError('')));
    const model = await readCollision(
      { ...rest, loadDraco: loadDraco ?? refuse },
      scene.catalog,
      look,
    );
    // The model is sound, so a stand-in would be a wrong answer.
    if (lacksDraco)
      throw new InputError(
        `The collision of ${look.name} is compressed with Draco. Bake the level with "hillfort bake", or pass loadDraco.`,
      );
    if (model.excessTriangles && wantsMesh(scene, look))
      rest.warn(describeHeavyLook(look.name, model.excessTriangles));
    return model;
  };
  const entries = looks.map(async (look) => {
    const key = lookKey(look);
    if (!cache.has(key)) cache.set(key, read(look));
    return [key, await cache.get(key)!] as const;
  });
  return new Map(await Promise.all(entries));
}
