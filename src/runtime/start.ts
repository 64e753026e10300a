import { playerStart } from '../core/model/components';
import { componentsOfType, fieldsOf, resolveComponents, type Catalog } from '../core/model/catalog';
import { worldTransform } from '../core/scene/entities';
import type { Level } from '../core/model/level';
import { compose, eulerOf, IDENTITY, quaternionOf, type Transform, type Vec3 } from '../core/base';
import { gridOf, xOf, zOf } from '../core/model/heightfield';
import { groundHeight } from '../core/scene/terrain';

export interface Start {
  readonly transform: Transform;
  readonly health: number;
}

/** The level's player start. Of several, the one with the lowest id counts. */
export function findPlayerStart(level: Level, catalog: Catalog): Start | undefined {
  for (const [id, entity] of level.entities.sorted()) {
    const [start] = componentsOfType(resolveComponents(catalog, entity), playerStart);
    if (start)
      return {
        transform: compose(worldTransform(level, id), start.transform),
        health: start.fields.health,
      };
  }
  return undefined;
}

/** Clear of the ground on any slope that can be walked. */
const CLEARANCE = 0.2;

/** Upright and never under the ground: at `at`, else at the player start, else in the middle. */
export function startOf(level: Level, catalog: Catalog, floor?: number, at?: Vec3): Start {
  const found = findPlayerStart(level, catalog);
  const grid = gridOf(level);
  const middle: Vec3 = grid
    ? [xOf(grid, (grid.width - 1) / 2), -Infinity, zOf(grid, (grid.depth - 1) / 2)]
    : [0, 0, 0];
  const [x, y, z] = at ?? found?.transform.position ?? middle;
  const ground = grid ? groundHeight(level, x, z) : (floor ?? -Infinity);
  const [, yaw] = eulerOf(found?.transform.quaternion ?? IDENTITY.quaternion);
  return {
    transform: {
      ...IDENTITY,
      position: [x, Math.max(y, ground) + CLEARANCE, z],
      quaternion: quaternionOf([0, yaw, 0]),
    },
    health: found?.health ?? fieldsOf(playerStart, {}).health,
  };
}
