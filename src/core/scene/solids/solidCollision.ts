import { scaled, transformPoint, type Transform } from '../../base/math/transform';
import { meshShape, type CollisionShape } from '../entities/collisionShapes';
import type { SceneSolid } from './sceneSolid';
import { sizeInMetres } from './shapes';

/** How a solid collides when it stands at `transform`. A whole convex one is solid inside too. */
export function solidShape(
  { placed, isCut, mesh }: SceneSolid,
  transform: Transform = placed.world,
): CollisionShape {
  const { fields } = placed;
  if (isCut || fields.shape === 'stairs' || fields.shape === 'prism')
    return meshShape(mesh, transform);
  if (fields.shape !== 'box') return meshShape(mesh, transform, 'convex');
  return {
    type: 'box',
    halfExtents: scaled(sizeInMetres(fields, transform.scale), 0.5),
    position: transformPoint(transform, [0, fields.size[1] / 2, 0]),
    quaternion: transform.quaternion,
  };
}
