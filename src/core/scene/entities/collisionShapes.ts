import { times, type Transform, type Vec3 } from '../../base/math/transform';
import { collider } from '../../model/components/builtIn/collider';
import type { FieldsOf } from '../../model/components/componentType';

export type ColliderFields = FieldsOf<typeof collider>;

/** What a physics engine needs of a shape, in metres. Capsules and cylinders stand along y. */
export type ShapeGeometry =
  | { readonly type: 'box'; readonly halfExtents: Vec3 }
  | { readonly type: 'sphere'; readonly radius: number }
  /** For a capsule, `halfHeight` is that of the straight part. */
  | { readonly type: 'capsule' | 'cylinder'; readonly radius: number; readonly halfHeight: number };

/** It has no scale, since engines want that in the geometry. */
export type CollisionShape = ShapeGeometry & Pick<Transform, 'position' | 'quaternion'>;

/** How a shape grows with a scale. A round one stays round, so of uneven factors it takes the largest. */
export function shapeScale(shape: ColliderFields['shape'], scale: Vec3): Vec3 {
  const [x, y, z] = scale.map(Math.abs);
  if (shape === 'box') return [x, y, z];
  const across = Math.max(x, z, shape === 'sphere' ? y : 0);
  return [across, shape === 'sphere' ? across : y, across];
}

export function shapeGeometryOf(
  { shape, size, radius, height }: ColliderFields,
  scale: Vec3,
): ShapeGeometry {
  const [wide, tall] = shapeScale(shape, scale);
  const across = radius * wide;
  const half = (height * tall) / 2;
  switch (shape) {
    case 'box':
      return {
        type: shape,
        halfExtents: times(size, scale).map((side) => Math.abs(side) / 2) as Vec3,
      };
    case 'sphere':
      return { type: shape, radius: across };
    case 'capsule':
      return { type: shape, radius: across, halfHeight: Math.max(0, half - across) };
    case 'cylinder':
      return { type: shape, radius: across, halfHeight: half };
  }
}

/** The shape of a collider or trigger that stands at `transform`. */
export const collisionShapeOf = (
  fields: ColliderFields,
  { position, quaternion, scale }: Transform,
): CollisionShape => ({ ...shapeGeometryOf(fields, scale), position, quaternion });
