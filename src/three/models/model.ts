import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Sphere,
  type Material,
  type Matrix4,
  type Mesh,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { vertexCount, type Geometry } from '../../core/io/models';

export interface ModelPart {
  readonly geometry: BufferGeometry;
  readonly material: Material;
}

/** Something that can be drawn many times: one geometry per material, in the model's own axes. */
export interface Model {
  readonly parts: readonly ModelPart[];
  readonly box: Box3;
  readonly sphere: Sphere;
  readonly triangles: number;
  /** Instances farther away are not drawn. */
  readonly drawDistance: number;
  /** It is placed once, and is one part of only positions and normals, so it can share a draw call. */
  readonly isOneOff?: boolean;
}

/** At this many radii away, a model is a couple of pixels across. */
const VISIBLE_RADII = 400;
const UV_SETS = ['uv', 'uv1', 'uv2', 'uv3'];
const ATTRIBUTES = ['position', 'normal', 'color', ...UV_SETS];

/** Joins the parts that share a material, so that each costs one draw call. */
export function modelOf(pieces: readonly ModelPart[], drawDistance = 0): Model {
  const groups = new Map<string, ModelPart[]>();
  for (const piece of pieces) {
    const layout = ATTRIBUTES.map((name) => piece.geometry.getAttribute(name)?.itemSize);
    const key = `${piece.material.uuid} ${layout} ${piece.geometry.index !== null}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(piece);
  }
  const parts = [...groups.values()].map((group) => ({
    geometry:
      group.length === 1
        ? group[0].geometry
        : mergeGeometries(group.map(({ geometry }) => geometry)),
    material: group[0].material,
  }));
  const box = new Box3();
  let corners = 0;
  for (const { geometry } of parts) {
    geometry.computeBoundingBox();
    box.union(geometry.boundingBox!);
    corners += (geometry.index ?? geometry.getAttribute('position')).count;
  }
  const sphere = box.getBoundingSphere(new Sphere());
  return {
    parts,
    box,
    sphere,
    triangles: corners / 3,
    drawDistance: drawDistance || sphere.radius * VISIBLE_RADII,
  };
}

/** A copy of a part, moved by a matrix. A mirrored one has its triangles turned back outward. */
export function transformedPart({ geometry, material }: ModelPart, matrix: Matrix4): ModelPart {
  const moved = geometry.clone().applyMatrix4(matrix);
  if (matrix.determinant() < 0) {
    const order = moved.index
      ? [...moved.index.array]
      : [...Array(moved.getAttribute('position').count).keys()];
    moved.setIndex(order.reverse());
  }
  return { geometry: moved, material };
}

/** `extend` may add attributes of its own, before any vertices are split to shade them flat. */
export function bufferGeometryOf(
  source: Geometry,
  extend?: (geometry: BufferGeometry) => void,
): BufferGeometry {
  const { positions, normals, colors, uvs = [], indices } = source;
  const geometry = new BufferGeometry().setIndex(indices ? new BufferAttribute(indices, 1) : null);
  [positions, normals, colors, ...uvs.slice(0, UV_SETS.length)].forEach((values, index) => {
    if (!values) return;
    const attribute = new BufferAttribute(values, values.length / vertexCount(source));
    geometry.setAttribute(ATTRIBUTES[index], attribute);
  });
  extend?.(geometry);
  if (normals) return geometry;
  const flat = indices ? geometry.toNonIndexed() : geometry;
  flat.computeVertexNormals();
  return flat;
}

/** For a mesh that shares neither its geometry nor its material. */
export function disposeMesh(mesh: Mesh): void {
  mesh.removeFromParent().geometry.dispose();
  for (const material of [mesh.material, mesh.customDepthMaterial].flat()) material?.dispose();
}
