import { mat4, vec3 } from 'gl-matrix';
import { matrixOf, newVec3, subtract, type Vec3 } from '../../base/math/transform';
import type { CollisionMesh } from '../entities/collisionShapes';
import type { PlacedSolid } from './placedSolid';
import { uncutMesh } from './shapes';

/**
 * Faces nearer than this, in metres, are meant to be flush. A level rounds to 0.1 mm, and an exact
 * boolean would leave that error as a film across a doorway.
 */
const FLUSH = 0.0004;

/** Gives coordinates that are flush the value of the first of them. */
function coordinateWelder(): (value: number) => number {
  const known = new Map<number, number>();
  return (value) => {
    const slot = Math.round(value / FLUSH);
    for (let near = slot - 1; near <= slot + 1; near++) {
      const first = known.get(near);
      if (first !== undefined && Math.abs(first - value) <= FLUSH) return first;
    }
    known.set(slot, value);
    return value;
  };
}

interface Plane {
  readonly normal: Vec3;
  readonly offset: number;
}

/** The planes of the faces that lie along no axis. */
function slantedPlanes({ positions, indices }: CollisionMesh): Plane[] {
  const planes: Plane[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map(
      (corner) => positions.subarray(3 * indices[at + corner]) as unknown as Vec3,
    );
    const normal = vec3.cross(newVec3(), subtract(b, a), subtract(c, a)) as Vec3;
    vec3.normalize(normal, normal);
    if (normal.filter((part) => part !== 0).length > 1)
      planes.push({ normal, offset: vec3.dot(normal, a) });
  }
  return planes;
}

/** No float lies exactly on a slanted face, so a point that is flush with one goes just outside it. */
function clearOf(planes: readonly Plane[], point: Vec3): void {
  for (const { normal, offset } of planes) {
    const height = vec3.dot(normal, point) - offset;
    if (Math.abs(height) < FLUSH) vec3.scaleAndAdd(point, point, normal, FLUSH - height);
  }
}

/** A solid and then its cutters, in its own axes but in metres, with what is flush made exactly so. */
export function operandsOf(target: PlacedSolid, cutters: readonly PlacedSolid[]): CollisionMesh[] {
  const { scale } = target.world;
  const frame = matrixOf({ ...target.world, scale: scale.map(Math.sign) as Vec3 });
  mat4.invert(frame, frame);
  const welders = [0, 1, 2].map(coordinateWelder);
  const whole = uncutMesh(target.fields, scale);
  whole.positions.forEach((value, at) =>
    welders[at % 3]((whole.positions[at] = Math.fround(value * Math.abs(scale[at % 3])))),
  );
  const { shape } = target.fields;
  const planes = shape === 'box' || shape === 'stairs' ? [] : slantedPlanes(whole);
  const point = newVec3();
  const placed = cutters.map(({ fields, world }) => {
    const { positions, indices } = uncutMesh(fields, world.scale);
    const matrix = matrixOf(world);
    mat4.multiply(matrix, frame, matrix);
    for (let at = 0; at < positions.length; at += 3) {
      vec3.set(point, positions[at], positions[at + 1], positions[at + 2]);
      vec3.transformMat4(point, point, matrix);
      clearOf(planes, point);
      // Rounded, so that a building is cut the same wherever it stands.
      for (let axis = 0; axis < 3; axis++)
        positions[at + axis] = welders[axis](Math.round(point[axis] * 1e6) / 1e6 + 0);
    }
    return { positions, indices: mat4.determinant(matrix) < 0 ? indices.reverse() : indices };
  });
  return [whole, ...placed];
}
