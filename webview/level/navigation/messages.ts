import type { Vec3 } from '../../../src/core/base';
import type { Catalog } from '../../../src/core/model/catalog';
import type { Obstacle } from '../../../src/core/scene/collision';
import type { Doors, Route, Traveller } from '../../../src/core/scene/navigation';

export interface SceneUpdate {
  /** An encoded Change from the level that was sent last. */
  readonly change: string;
  /** Absent if it is the one that was sent last. */
  readonly catalog?: Catalog;
  readonly obstacles: readonly Obstacle[];
  readonly doors: Doors;
}

/** What the colours of the mesh stand for. */
export const SURFACES = {
  ground: { title: 'Walkable', color: '#19c3d6' },
  road: { title: 'Road, preferred', color: '#b6f5ff' },
  swamp: { title: 'Swamp, avoided', color: '#d8c22a' },
  water: { title: 'Deep water, player only', color: '#3150e8' },
  island: { title: 'Out of reach', color: '#ff3d5e' },
} as const;
export type SurfaceName = keyof typeof SURFACES;

export interface TilePicture {
  /** Three numbers for each corner of each triangle. */
  readonly positions: Float32Array;
  /** For each triangle. */
  readonly surfaces: readonly SurfaceName[];
  /** The ends of the lines where the mesh stops. */
  readonly rim: Float32Array;
}

export interface WorkerMethods {
  update(update: SceneUpdate): void;
  /** Sends the tiles around a point that differ from those sent before. A later call cuts it short. */
  draw(focus: Vec3): void;
  /** Its waypoints follow the ground. `undefined` from a place off the mesh. */
  probe(from: Vec3, to: Vec3, traveller: Traveller): Route | undefined;
}

export interface PageMethods {
  /** Without a picture, the tile is gone. */
  showTile(key: number, picture: TilePicture | undefined): void;
  /** The two ends of each link. */
  showLinks(links: readonly (readonly [Vec3, Vec3])[]): void;
}
