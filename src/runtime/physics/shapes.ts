import type Rapier from '@dimforge/rapier3d-compat';
import type { collider } from '../../core/model/components';
import type { Level } from '../../core/model/level';
import { gridOf, xOf, zOf } from '../../core/model/heightfield';
import { scaledMesh, type CollisionShape, type ShapeGeometry } from '../../core/scene/entities';
import { readGround } from '../../core/scene/terrain';
import { asRotation, type Engine } from './engine';

export type Shape = (typeof collider)['fields']['static'];

const FLOOR_REACH = 2000;

/** The terrain or, without one, the endless floor if there is one. */
export function groundCollider(
  { ColliderDesc }: Engine,
  level: Level,
  floor: number | undefined,
): Rapier.ColliderDesc | undefined {
  const grid = gridOf(level);
  if (!grid) {
    if (floor === undefined) return undefined;
    // As a heightfield: against a box this large, contacts lose the precision that walking needs.
    const cells = 125;
    return ColliderDesc.heightfield(cells, cells, new Float32Array((cells + 1) ** 2), {
      x: 2 * FLOOR_REACH,
      y: 1,
      z: 2 * FLOOR_REACH,
    }).setTranslation(0, floor, 0);
  }
  const { width, depth, spacing } = grid;
  const rows = readGround(level);
  // Rapier wants the heights column by column.
  const columns = new Float32Array(rows.length).map(
    (_, i) => rows[(i % depth) * width + Math.floor(i / depth)],
  );
  const size = { x: (width - 1) * spacing, y: 1, z: (depth - 1) * spacing };
  return ColliderDesc.heightfield(depth - 1, width - 1, columns, size).setTranslation(
    xOf(grid, (width - 1) / 2),
    0,
    zOf(grid, (depth - 1) / 2),
  );
}

function describe({ ColliderDesc }: Engine, shape: ShapeGeometry): Rapier.ColliderDesc {
  if (shape.type === 'box') return ColliderDesc.cuboid(...shape.halfExtents);
  if (shape.type === 'sphere') return ColliderDesc.ball(shape.radius);
  if ('mesh' in shape) {
    const { positions, indices } = scaledMesh(shape);
    return shape.type === 'convex'
      ? ColliderDesc.convexHull(positions)!
      : ColliderDesc.trimesh(positions, indices);
  }
  return ColliderDesc[shape.type](shape.halfHeight, shape.radius);
}

export const shapeCollider = (engine: Engine, shape: CollisionShape): Rapier.ColliderDesc =>
  describe(engine, shape)
    .setTranslation(...shape.position)
    .setRotation(asRotation(shape.quaternion));
