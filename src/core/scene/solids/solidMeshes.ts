import { mat4, vec3 } from 'gl-matrix';
import { IDENTITY, matrixOf, newVec3, type Vec3 } from '../../base/math/transform';
import { sameValue } from '../../records/json';
import type { CollisionMesh } from '../entities/collisionShapes';
import type { Scene } from '../level/scene';
import { flatMesh, type TriangleMesh } from '../../base/math/triangleMesh';
import type { SceneSolid } from './sceneSolid';

const vertexAt = (values: Float32Array, index: number): Vec3 => [
  values[3 * index],
  values[3 * index + 1],
  values[3 * index + 2],
];

/** A solid's mesh in the axes of its entity rather than its component. */
export function meshOnEntity({ entities }: Scene, { mesh, placed }: SceneSolid): CollisionMesh {
  if (sameValue(placed.local, IDENTITY)) return mesh;
  const matrix = matrixOf(entities.get(placed.entity)!.world);
  mat4.multiply(matrix, mat4.invert(matrix, matrix)!, matrixOf(placed.world));
  const positions = mesh.positions.slice();
  for (let at = 0; at < positions.length; at += 3)
    positions.set(vec3.transformMat4(newVec3(), vertexAt(positions, at / 3), matrix), at);
  return {
    positions,
    indices: mat4.determinant(matrix) < 0 ? mesh.indices.toReversed() : mesh.indices,
  };
}

/** With three vertices of its own for each triangle, so that its edges are sharp. */
export const faceted = ({ positions, indices }: CollisionMesh): TriangleMesh =>
  flatMesh(Array.from(indices, (index) => vertexAt(positions, index)));

/**
 * Texture coordinates for a faceted mesh that `matrix` puts in the world, with a repeat every `size`
 * metres. On a floor they follow x and z, and on any other face u is level. The view's shader does the same.
 */
export function worldUvs({ positions }: TriangleMesh, matrix: mat4, size: number): Float32Array {
  const count = positions.length / 3;
  const points = Array.from(
    { length: count },
    (_, at) => vec3.transformMat4(newVec3(), vertexAt(positions, at), matrix) as Vec3,
  );
  const { normals } = flatMesh(points);
  const facing = Math.sign(mat4.determinant(matrix));
  const uvs = new Float32Array(2 * count);
  points.forEach((point, at) => {
    const normal = vertexAt(normals, at).map((part) => part * facing) as Vec3;
    const isFloor = Math.abs(normal[1]) > 0.999;
    const across = isFloor ? [1, 0, 0] : vec3.normalize(newVec3(), [normal[2], 0, -normal[0]]);
    const down = vec3.cross(newVec3(), across, normal);
    uvs.set([vec3.dot(point, across) / size, vec3.dot(point, down) / size], 2 * at);
  });
  return uvs;
}
