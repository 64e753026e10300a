import { vec3 } from 'gl-matrix';
import { matrixOf, IDENTITY, type Vec3 } from '../../base/math/transform';
import {
  scaledMesh,
  type CollisionMesh,
  type CollisionShape,
  type ShapeGeometry,
} from '../entities/collisionShapes';

const SIDES = 16;
/** The rings from a round shape's pole to its equator. */
const RINGS = 4;

/** A corner's bits pick the high x, y and z. */
const BOX_TRIANGLES = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
].flatMap(([a, b, c, d]) => [a, b, c, a, c, d]);

export const boxMesh = (min: Vec3, max: Vec3): CollisionMesh => ({
  positions: new Float32Array(24).map(
    (_, at) => ((Math.floor(at / 3) >> (at % 3)) & 1 ? max : min)[at % 3],
  ),
  indices: new Uint32Array(BOX_TRIANGLES),
});

/** Turns an outline of `[radius, y]`, from the bottom pole to the top one, about y. */
function lathe(outline: readonly (readonly [number, number])[]): CollisionMesh {
  const [positions, indices]: number[][] = [[], []];
  outline.forEach(([radius, y], ring) => {
    for (let side = 0; side < SIDES; side++) {
      const angle = (2 * Math.PI * side) / SIDES;
      positions.push(Math.sin(angle) * radius, y, Math.cos(angle) * radius);
      const [a, b] = [side, (side + 1) % SIDES].map((at) => ring * SIDES + at);
      if (ring > 1) indices.push(a - SIDES, b - SIDES, b);
      if (ring > 0 && ring < outline.length - 1) indices.push(a - SIDES, b, a);
    }
  });
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}

/** A shape's triangles in its own axes. */
export function geometryMesh(shape: ShapeGeometry): CollisionMesh {
  if ('mesh' in shape) return scaledMesh(shape);
  if (shape.type === 'box')
    return boxMesh(shape.halfExtents.map((half) => -half) as Vec3, shape.halfExtents);
  const half = shape.type === 'sphere' ? 0 : shape.halfHeight;
  const top = Array.from({ length: shape.type === 'cylinder' ? 2 : RINGS + 1 }, (_, ring) => {
    if (shape.type === 'cylinder') return [ring ? 0 : shape.radius, half] as const;
    const angle = (Math.PI * ring) / (2 * RINGS);
    return [Math.cos(angle) * shape.radius, half + Math.sin(angle) * shape.radius] as const;
  });
  const bottom = top.map(([radius, y]) => [radius, -y] as const).reverse();
  return lathe([...bottom, ...top.slice(half > 0 ? 0 : 1)]);
}

/** A shape's triangles where it stands. */
export function shapeMesh(shape: CollisionShape): CollisionMesh {
  const { positions, indices } = geometryMesh(shape);
  const matrix = matrixOf({ ...IDENTITY, position: shape.position, quaternion: shape.quaternion });
  for (let at = 0; at < positions.length; at += 3) {
    const vertex = positions.subarray(at, at + 3);
    vec3.transformMat4(vertex, vertex, matrix);
  }
  return { positions, indices };
}
