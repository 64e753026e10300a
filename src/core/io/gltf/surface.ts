import { mat3, mat4, vec3 } from 'gl-matrix';
import { newVec3, subtract, type Vec3 } from '../../base/math/transform';

export const TEXTURE_SLOTS = [
  'BaseColor',
  'MetallicRoughness',
  'Normal',
  'Occlusion',
  'Emissive',
] as const;

/** A material, whichever format it came from. */
export interface Paint {
  readonly name: string;
  /** Linear red, green, blue and opacity. */
  readonly color: readonly [number, number, number, number];
  readonly images?: Partial<Record<(typeof TEXTURE_SLOTS)[number], Uint8Array>>;
  readonly metallic?: number;
  readonly roughness?: number;
  readonly emissive?: Vec3;
  readonly alphaMode?: 'OPAQUE' | 'MASK' | 'BLEND';
  readonly doubleSided?: boolean;
}

/** Triangles of one material, anticlockwise from the front. */
export interface Surface {
  readonly positions: Float32Array;
  readonly normals?: Float32Array;
  readonly uvs?: Float32Array;
  /** Linear red, green and blue. */
  readonly colors?: Float32Array;
  readonly indices?: Uint32Array;
  readonly paint: Paint;
}

function unit(vector: Vec3): Vec3 {
  const length = vec3.length(vector);
  return length > 1e-20 && length < Infinity
    ? (vec3.scale(vector, vector, 1 / length) as Vec3)
    : [0, 1, 0];
}

/** From the corners of its triangles, three at a time. */
export function flatSurface(corners: readonly Vec3[], paint: Paint): Surface {
  const [positions, normals] = [0, 1].map(() => new Float32Array(3 * corners.length));
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = corners.slice(first, first + 3);
    const normal = unit(vec3.cross(newVec3(), subtract(b, a), subtract(c, a)) as Vec3);
    positions.set([...a, ...b, ...c], 3 * first);
    normals.set([...normal, ...normal, ...normal], 3 * first);
  }
  return { positions, normals, paint };
}

function mapVectors(
  values: Float32Array,
  change: (vector: Vec3) => ArrayLike<number>,
): Float32Array {
  const changed = new Float32Array(values.length);
  for (let at = 0; at < values.length; at += 3)
    changed.set(change([values[at], values[at + 1], values[at + 2]]), at);
  return changed;
}

/** Also turns the triangles round if the matrix mirrors them, so that they still face outwards. */
export function transformed(surface: Surface, matrix: readonly number[]): Surface {
  const forNormals = mat3.normalFromMat4(new Array<number>(9), matrix) ?? mat3.create();
  let { indices } = surface;
  if (mat4.determinant(matrix) < 0) {
    const order = indices ?? new Uint32Array(surface.positions.length / 3).map((_, at) => at);
    indices = order.map((_, at) => order[at - (at % 3) + ((3 - (at % 3)) % 3)]);
  }
  return {
    ...surface,
    indices,
    positions: mapVectors(surface.positions, (point) => vec3.transformMat4(point, point, matrix)),
    normals:
      surface.normals &&
      mapVectors(surface.normals, (normal) =>
        unit(vec3.transformMat3(normal, normal, forNormals) as Vec3),
      ),
  };
}
