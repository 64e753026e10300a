import type { Material } from '@gltf-transform/core';
import { mat3, mat4, vec3 } from 'gl-matrix';
import { newVec3, subtract, type Vec3 } from '../../base/math/transform';
import { concatenated } from '../../base/typedArrays';

/** Triangles, anticlockwise from the front. */
export interface Geometry {
  readonly positions: Float32Array;
  /** Without them, it is shaded flat. */
  readonly normals?: Float32Array;
  /** Four numbers each, as in glTF. */
  readonly tangents?: Float32Array;
  /** Each set of texture coordinates, with v running down the image. */
  readonly uvs?: readonly Float32Array[];
  /** Linear red, green and blue, with or without alpha. */
  readonly colors?: Float32Array;
  readonly indices?: Uint32Array;
}

export interface Surface extends Geometry {
  readonly material: Material;
}

/** A shape without its looks, for collision and navigation. */
export interface Triangles {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
  readonly bounds: { readonly min: Vec3; readonly max: Vec3 };
}

export const vertexCount = ({ positions }: Geometry): number => positions.length / 3;

export const indicesOf = (geometry: Geometry): Uint32Array =>
  geometry.indices ?? new Uint32Array(vertexCount(geometry)).map((_, at) => at);

/** Writes a direction at length 1. One that has no length points up. */
export function setUnit(target: Float32Array, at: number, x: number, y: number, z: number): void {
  const length = Math.sqrt(x * x + y * y + z * z);
  const isUsable = length > 1e-20 && length < Infinity;
  target[at] = isUsable ? x / length : 0;
  target[at + 1] = isUsable ? y / length : 1;
  target[at + 2] = isUsable ? z / length : 0;
}

/** From the corners of its triangles, three at a time. */
export function flatGeometry(corners: readonly Vec3[]): Geometry {
  const [positions, normals] = [0, 1].map(() => new Float32Array(3 * corners.length));
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = corners.slice(first, first + 3);
    const normal = vec3.cross(newVec3(), subtract(b, a), subtract(c, a)) as Vec3;
    positions.set([...a, ...b, ...c], 3 * first);
    for (const corner of [0, 1, 2]) setUnit(normals, 3 * (first + corner), ...normal);
  }
  return { positions, normals };
}

/** A copy moved by a matrix, or by one for each vertex. A mirrored one still faces outwards. */
export function transformed<G extends Geometry>(
  geometry: G,
  matrix: mat4 | ((vertex: number) => mat4),
): G {
  const matrixAt = typeof matrix === 'function' ? matrix : () => matrix;
  const positions = geometry.positions.slice();
  const [normals, tangents] = [geometry.normals?.slice(), geometry.tangents?.slice()];
  const isMirrored = mat4.determinant(matrixAt(0)) < 0;
  const n = mat3.create();
  for (let vertex = 0, at = 0; at < positions.length; vertex++, at += 3) {
    const m = matrixAt(vertex);
    const [x, y, z] = [positions[at], positions[at + 1], positions[at + 2]];
    for (let axis = 0; axis < 3; axis++)
      positions[at + axis] = m[axis] * x + m[axis + 4] * y + m[axis + 8] * z + m[axis + 12];
    if (vertex === 0 || m !== matrix) mat3.normalFromMat4(n, m);
    if (normals) turn(normals, at, n, 3);
    if (!tangents) continue;
    turn(tangents, 4 * vertex, m, 4);
    tangents[4 * vertex + 3] = tangents[4 * vertex + 3] < 0 === isMirrored ? 1 : -1;
  }
  const indices = isMirrored ? indicesOf(geometry).toReversed() : geometry.indices;
  return { ...geometry, positions, normals, tangents, indices };
}

/** Multiplies a direction in place by a matrix whose columns are `step` numbers apart. */
function turn(values: Float32Array, at: number, m: ArrayLike<number>, step: number): void {
  const [x, y, z] = [values[at], values[at + 1], values[at + 2]];
  setUnit(
    values,
    at,
    m[0] * x + m[step] * y + m[2 * step] * z,
    m[1] * x + m[step + 1] * y + m[2 * step + 1] * z,
    m[2] * x + m[step + 2] * y + m[2 * step + 2] * z,
  );
}

function joinedIndices(geometries: readonly Geometry[]): Uint32Array {
  const lists = geometries.map(indicesOf);
  const all = new Uint32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let [to, first] = [0, 0];
  lists.forEach((list, index) => {
    for (const vertex of list) all[to++] = first + vertex;
    first += vertexCount(geometries[index]);
  });
  return all;
}

/** Joins the surfaces that have the same material and attributes, so that each is one draw call. */
export function joined(surfaces: readonly Surface[]): Surface[] {
  const materials = new Map<Material, number>();
  const groups = new Map<string, Surface[]>();
  for (const surface of surfaces) {
    const { material, normals, tangents, uvs, colors } = surface;
    if (!materials.has(material)) materials.set(material, materials.size);
    const colorWidth = colors && colors.length / vertexCount(surface);
    const key = [materials.get(material), !normals, !tangents, uvs?.length, colorWidth].join();
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(surface);
  }
  return [...groups.values()].map((group) => {
    const [first] = group;
    if (group.length === 1) return first;
    const all = (pick: (surface: Surface) => Float32Array | undefined): Float32Array | undefined =>
      pick(first) &&
      concatenated(
        Float32Array,
        group.map((surface) => pick(surface)!),
      );
    return {
      material: first.material,
      positions: all(({ positions }) => positions)!,
      normals: all(({ normals }) => normals),
      tangents: all(({ tangents }) => tangents),
      colors: all(({ colors }) => colors),
      uvs: first.uvs?.map((_, set) => all(({ uvs }) => uvs![set])!),
      indices: joinedIndices(group),
    };
  });
}

/** All the triangles of a model in one list, with the box around them. */
export function trianglesOf(geometries: readonly Geometry[]): Triangles {
  const positions = concatenated(
    Float32Array,
    geometries.map(({ positions }) => positions),
  );
  const indices = joinedIndices(geometries);
  const [min, max] = [Infinity, -Infinity].map((value): Vec3 => [value, value, value]);
  for (const vertex of indices) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], positions[3 * vertex + axis]);
      max[axis] = Math.max(max[axis], positions[3 * vertex + axis]);
    }
  }
  return { positions, indices, bounds: { min, max } };
}
