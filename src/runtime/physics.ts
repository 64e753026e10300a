import type Rapier from '@dimforge/rapier3d-compat';
import type { collider } from '../core/components/builtIn/collider';
import type { FieldsOf } from '../core/components/componentType';
import type { Level } from '../core/level/level';
import type { Transform } from '../core/math/transform';
import { gridOf, xOf, zOf } from '../core/terrain/grid';
import { readGround } from '../core/terrain/ground';

export type Engine = typeof Rapier;

let loading: Promise<Engine> | undefined;

/** Rapier is megabytes of WebAssembly, so it is loaded when it is first needed. */
export function loadEngine(): Promise<Engine> {
  return (loading ??= import('@dimforge/rapier3d-compat').then(async ({ default: engine }) => {
    await engine.init();
    return engine;
  }));
}

const FLOOR_REACH = 2000;

export function groundCollider({ ColliderDesc }: Engine, level: Level): Rapier.ColliderDesc {
  const grid = gridOf(level);
  if (!grid) return ColliderDesc.cuboid(FLOOR_REACH, 1, FLOOR_REACH).setTranslation(0, -1, 0);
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

export function shapeCollider(
  { ColliderDesc }: Engine,
  { shape, size, radius, height }: FieldsOf<typeof collider>,
  { position, quaternion: [x, y, z, w], scale }: Transform,
): Rapier.ColliderDesc {
  const [wide, tall, deep] = scale.map(Math.abs);
  const across = radius * Math.max(wide, deep);
  const shapes = {
    box: () =>
      ColliderDesc.cuboid((size[0] * wide) / 2, (size[1] * tall) / 2, (size[2] * deep) / 2),
    sphere: () => ColliderDesc.ball(radius * Math.max(wide, tall, deep)),
    capsule: () => ColliderDesc.capsule(Math.max(0, (height * tall) / 2 - across), across),
    cylinder: () => ColliderDesc.cylinder((height * tall) / 2, across),
  };
  return shapes[shape]()
    .setTranslation(...position)
    .setRotation({ x, y, z, w });
}
