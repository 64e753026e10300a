import {
  compose,
  relativeTo,
  IDENTITY,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { collider } from '../../model/components/builtIn/collider';
import { solid } from '../../model/components/builtIn/solid';
import { gridOf } from '../../model/heightfield/grid';
import { isPrimitive } from '../entities/collisionShapes';
import { entitiesWith, type Scene } from '../level/scene';
import { groundHeight } from '../terrain/ground';
import { colliderShapes } from './colliderShapes';
import { NO_COLLISION_MODELS, type CollisionModels } from './collisionModels';
import { shapeMesh } from './shapeMesh';

/** In metres. Feet are never this far below ground that they stand on, even on a cliff. */
const SUNK = 0.5;
/** In metres. Stored heights are rounded, and a start may be set a little into its floor. */
const SLACK = 0.3;

/** Whether feet are beneath the terrain, where its lakes and swamps do not reach. */
export const isUnderground = ({ level }: Pick<Scene, 'level'>, [x, y, z]: Vec3): boolean =>
  gridOf(level) !== undefined && y < groundHeight(level, x, z) - SUNK;

function isOverSolid(size: Vec3, transform: Transform, point: Vec3): boolean {
  const [x, y, z] = relativeTo(transform, { ...IDENTITY, position: point }).position;
  return Math.abs(x) <= size[0] / 2 && Math.abs(z) <= size[2] / 2 && y >= -SLACK;
}

/** By the box around them. A mesh may be hollow, but in any other shape the point would be stuck. */
function isOverVertices(positions: Float32Array, isHollow: boolean, point: Vec3): boolean {
  const [min, max] = [Infinity, -Infinity].map((start) => [start, start, start]);
  positions.forEach((value, at) => {
    min[at % 3] = Math.min(min[at % 3], value);
    max[at % 3] = Math.max(max[at % 3], value);
  });
  const isWithin = [0, 2].every((axis) => min[axis] <= point[axis] && point[axis] <= max[axis]);
  return isWithin && point[1] >= (isHollow ? min : max)[1] - SLACK;
}

/**
 * Whether a solid or a collider lies below a point, so that one who starts there under the ground is
 * in a cellar, and not buried. Without `models`, a mesh collider counts if it is under the ground too.
 */
export function hasFloorBelow(scene: Scene, point: Vec3, models?: CollisionModels): boolean {
  const hasSolid = entitiesWith(scene, solid.type).some(({ archetype, world }) =>
    archetype
      .ofType(solid)
      .some(
        ({ fields, transform }) =>
          fields.operation === 'add' && isOverSolid(fields.size, compose(world, transform), point),
      ),
  );
  return (
    hasSolid ||
    entitiesWith(scene, collider.type).some(({ archetype, world }) =>
      archetype.ofType(collider).some(({ fields, transform }) => {
        const placed = compose(world, transform);
        if (!models && !isPrimitive(fields))
          return placed.position[1] <= point[1] + SLACK && isUnderground(scene, placed.position);
        return colliderShapes(archetype, fields, placed, models ?? NO_COLLISION_MODELS).some(
          (shape) => isOverVertices(shapeMesh(shape).positions, shape.type === 'mesh', point),
        );
      }),
    )
  );
}
