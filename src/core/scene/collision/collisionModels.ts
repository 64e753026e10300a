import { MAX_COLLISION_TRIANGLES } from '../../base/limits';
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
  /** How many triangles it has, if they are too many for `mesh`. Its hull is then among the pieces. */
  readonly excessTriangles?: number;
}

/** By `lookKey`. Model files are read asynchronously, so a host loads these beside the Scene. */
export type CollisionModels = ReadonlyMap<string, CollisionModel>;

export const NO_COLLISION_MODELS: CollisionModels = new Map();

export const lookKey = ({ source, name, nodes }: Look): string =>
  `${source}:${name}${nodes ? JSON.stringify(nodes) : ''}`;

export const describeHeavyLook = (name: string, triangles: number): string =>
  `${name} has ${triangles.toLocaleString('en-US')} triangles, and a mesh collider can have ${MAX_COLLISION_TRIANGLES.toLocaleString('en-US')}. It collides as its convex hull. Give the model simpler UCX_ or -colonly nodes.`;
