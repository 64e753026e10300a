import type { CollisionMesh } from '../entities/collisionShapes';
import type { Look } from '../entities/visuals';

/** How a look collides, in its own axes. */
export interface CollisionModel {
  /** What a `mesh` collider takes: the look's triangles, or the model's own collision nodes. */
  readonly mesh?: CollisionMesh;
  /** The convex pieces that a `mesh` collider has besides. */
  readonly pieces: readonly CollisionMesh[];
  /** What a `convex` collider takes. */
  readonly hulls: readonly CollisionMesh[];
}

/** By `lookKey`. Model files are read asynchronously, so a host loads these beside the Scene. */
export type CollisionModels = ReadonlyMap<string, CollisionModel>;

export const NO_COLLISION_MODELS: CollisionModels = new Map();

export const lookKey = ({ source, name }: Look): string => `${source}:${name}`;
