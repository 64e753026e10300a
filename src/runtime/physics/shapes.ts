import type Rapier from '@dimforge/rapier3d-compat';
import type { CollisionShape, ShapeGeometry } from '../../core/scene/entities';
import { asRotation, type Engine } from './engine';
import { SharedMeshes } from './sharedMeshes';

function describe(
  { ColliderDesc }: Engine,
  shape: ShapeGeometry,
  meshes: SharedMeshes,
): Rapier.ColliderDesc {
  // With a density, Rapier would weigh the triangles of every placement. A rigid body sets its own mass.
  if ('mesh' in shape) return new ColliderDesc(meshes.shapeOf(shape)).setDensity(0);
  if (shape.type === 'box') return ColliderDesc.cuboid(...shape.halfExtents);
  if (shape.type === 'sphere') return ColliderDesc.ball(shape.radius);
  return ColliderDesc[shape.type](shape.halfHeight, shape.radius);
}

export const shapeCollider = (
  engine: Engine,
  shape: CollisionShape,
  meshes: SharedMeshes,
): Rapier.ColliderDesc =>
  describe(engine, shape, meshes)
    .setTranslation(...shape.position)
    .setRotation(asRotation(shape.quaternion));
