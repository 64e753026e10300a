import { vec3 } from 'gl-matrix';
import { newVec3, scaled, subtract, type Vec3 } from './transform';

/** Triangles in world space, anticlockwise from the front. Without indices, every three vertices make one. */
export interface TriangleMesh {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs?: Float32Array;
  readonly indices?: Uint32Array;
}

/** From the corners of its triangles, three at a time, each shaded flat. */
export function flatMesh(corners: readonly Vec3[]): TriangleMesh {
  const [positions, normals] = [0, 1].map(() => new Float32Array(3 * corners.length));
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = corners.slice(first, first + 3);
    const cross = vec3.cross(newVec3(), subtract(b, a), subtract(c, a)) as Vec3;
    const length = vec3.length(cross);
    const normal = length > 1e-20 && length < Infinity ? scaled(cross, 1 / length) : [0, 1, 0];
    positions.set([...a, ...b, ...c], 3 * first);
    normals.set([...normal, ...normal, ...normal], 3 * first);
  }
  return { positions, normals };
}

/** For as many numbers of positions. */
export const upwardNormals = (length: number): Float32Array =>
  new Float32Array(length).map((_, at) => Number(at % 3 === 1));

/** Quads that are lit as if level, from four corners each: north-west, north-east, south-west and south-east. */
export function flatQuads(
  corners: readonly number[],
): Omit<TriangleMesh, 'uvs'> & { indices: Uint32Array } {
  const indices: number[] = [];
  for (let at = 0; at < corners.length / 3; at += 4)
    indices.push(at, at + 2, at + 1, at + 1, at + 2, at + 3);
  return {
    positions: new Float32Array(corners),
    normals: upwardNormals(corners.length),
    indices: new Uint32Array(indices),
  };
}
