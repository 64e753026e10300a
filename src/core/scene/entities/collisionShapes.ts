import { IDENTITY, times, type Transform, type Vec3 } from '../../base/math/transform';
import type { collider } from '../../model/components/builtIn/collider';
import type { trigger } from '../../model/components/builtIn/trigger';
import type { FieldsOf } from '../../model/components/componentType';

export type ColliderFields = FieldsOf<typeof collider>;
/** Those of a trigger, or of a collider that is not taken from a look. */
export type PrimitiveFields = FieldsOf<typeof trigger>;

export const isPrimitive = (fields: ColliderFields): fields is PrimitiveFields =>
  fields.shape !== 'mesh' && fields.shape !== 'convex';

/** Triangles, anticlockwise from outside. Share the object, and physics builds it only once. */
export interface CollisionMesh {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
}

/** A `mesh` collides by its triangles. A `convex` one is a closed hull, and solid inside. */
export interface MeshGeometry {
  readonly type: 'mesh' | 'convex';
  readonly mesh: CollisionMesh;
  readonly scale: Vec3;
}

/** In metres. Capsules and cylinders stand along y. */
export type PrimitiveGeometry =
  | { readonly type: 'box'; readonly halfExtents: Vec3 }
  | { readonly type: 'sphere'; readonly radius: number }
  /** For a capsule, `halfHeight` is that of the straight part. */
  | { readonly type: 'capsule' | 'cylinder'; readonly radius: number; readonly halfHeight: number };

/** What a physics engine needs of a shape. */
export type ShapeGeometry = PrimitiveGeometry | MeshGeometry;

/** Its scale is part of the geometry, where engines want it. */
export type CollisionShape = ShapeGeometry & Pick<Transform, 'position' | 'quaternion'>;

/** How a shape grows with a scale. A round one stays round, so of uneven factors it takes the largest. */
export function shapeScale(shape: PrimitiveFields['shape'], scale: Vec3): Vec3 {
  const [x, y, z] = scale.map(Math.abs);
  if (shape === 'box') return [x, y, z];
  const across = Math.max(x, z, shape === 'sphere' ? y : 0);
  return [across, shape === 'sphere' ? across : y, across];
}

export function shapeGeometryOf(
  { shape, size, radius, height }: PrimitiveFields,
  scale: Vec3,
): PrimitiveGeometry {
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
  fields: PrimitiveFields,
  { position, quaternion, scale }: Transform,
): CollisionShape => Object.assign(shapeGeometryOf(fields, scale), { position, quaternion });

/** A mesh that stands at `transform`. Without one, its vertices are in world space. */
export const meshShape = (
  mesh: CollisionMesh,
  transform: Transform = IDENTITY,
  type: MeshGeometry['type'] = 'mesh',
): CollisionShape => ({ type, mesh, ...transform });

/** A mesh's vertices and triangles at a scale. A mirrored one still faces outwards. */
export const scaledMesh = ({ mesh, scale }: MeshGeometry): CollisionMesh => ({
  positions: mesh.positions.map((value, at) => value * scale[at % 3]),
  indices: scale[0] * scale[1] * scale[2] < 0 ? mesh.indices.toReversed() : mesh.indices,
});
