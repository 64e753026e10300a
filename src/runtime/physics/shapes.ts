import type Rapier from '@dimforge/rapier3d-compat';
import type { collider } from '../../core/model/components';
import { wallSegments } from '../../core/scene/links';
import type { Level } from '../../core/model/level';
import { DEGREES, quaternionOf, type Transform } from '../../core/base';
import { gridOf, xOf, zOf } from '../../core/model/heightfield';
import { readGround } from '../../core/scene/terrain';
import { asRotation, type Engine } from './engine';

export type Shape = (typeof collider)['fields']['static'];

const FLOOR_REACH = 2000;
/** How far a wall reaches into the ground, so that nothing slips under it on a slope. */
const FOOTING = 1;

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

export const wallColliders = ({ ColliderDesc }: Engine, level: Level): Rapier.ColliderDesc[] =>
  wallSegments(level).map(({ from, to, height, thickness }) => {
    const [dx, dz] = [to[0] - from[0], to[2] - from[2]];
    const [bottom, top] = [Math.min(from[1], to[1]) - FOOTING, (from[1] + to[1]) / 2 + height];
    return ColliderDesc.cuboid(
      thickness / 2,
      (top - bottom) / 2,
      (Math.hypot(dx, dz) + thickness) / 2,
    )
      .setTranslation(from[0] + dx / 2, (top + bottom) / 2, from[2] + dz / 2)
      .setRotation(asRotation(quaternionOf([0, Math.atan2(dx, dz) * DEGREES, 0])));
  });

export function shapeCollider(
  { ColliderDesc }: Engine,
  { shape, size, radius, height }: Shape,
  { position, quaternion, scale }: Transform,
): Rapier.ColliderDesc {
  const [wide, tall, deep] = scale.map(Math.abs);
  const across = radius * Math.max(wide, deep);
  const [x, y, z] = size.map(Math.abs);
  const shapes = {
    box: () => ColliderDesc.cuboid((x * wide) / 2, (y * tall) / 2, (z * deep) / 2),
    sphere: () => ColliderDesc.ball(radius * Math.max(wide, tall, deep)),
    capsule: () => ColliderDesc.capsule(Math.max(0, (height * tall) / 2 - across), across),
    cylinder: () => ColliderDesc.cylinder((height * tall) / 2, across),
  };
  return shapes[shape]()
    .setTranslation(...position)
    .setRotation(asRotation(quaternion));
}
