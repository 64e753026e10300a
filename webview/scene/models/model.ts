import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Matrix4,
  InstancedMesh,
  Mesh,
  SkinnedMesh,
  Sphere,
  Vector3,
  type Material,
  type Object3D,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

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
}

/** At this many radii away, a model is a couple of pixels across. */
const VISIBLE_RADII = 400;
const ATTRIBUTES = ['position', 'normal', 'uv', 'color'];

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
    geometry: mergeGeometries(group.map(({ geometry }) => geometry)),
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

/** Plain floats, whatever packing the file used, with any skin in its rest pose. */
function unpacked(mesh: Mesh): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(mesh.geometry.index);
  for (const name of ATTRIBUTES) {
    const source = mesh.geometry.getAttribute(name);
    if (!source) continue;
    const { count, itemSize } = source;
    const values = new Float32Array(count * itemSize).map((_, i) =>
      source.getComponent(Math.floor(i / itemSize), i % itemSize),
    );
    geometry.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  const positions = geometry.getAttribute('position');
  const point = new Vector3();
  for (let i = 0; i < positions.count; i++)
    positions.setXYZ(i, ...mesh.getVertexPosition(i, point).toArray());
  if (!geometry.hasAttribute('normal') || mesh instanceof SkinnedMesh)
    geometry.computeVertexNormals();
  return geometry;
}

function byMaterial(mesh: Mesh): ModelPart[] {
  const [whole, { material }] = [unpacked(mesh), mesh];
  if (!Array.isArray(material)) return [{ geometry: whole, material }];
  return mesh.geometry.groups.map(({ start, count, materialIndex = 0 }) => {
    const corners = Array.from(
      { length: count },
      (_, at) => mesh.geometry.index?.getX(start + at) ?? start + at,
    );
    return { geometry: whole.setIndex(corners).toNonIndexed(), material: material[materialIndex] };
  });
}

function placesOf(mesh: Mesh): Matrix4[] {
  if (!(mesh instanceof InstancedMesh)) return [mesh.matrixWorld];
  return Array.from({ length: mesh.count }, (_, index) =>
    new Matrix4().fromArray(mesh.instanceMatrix.array, index * 16).premultiply(mesh.matrixWorld),
  );
}

/** The meshes of a loaded scene, with their nodes' transforms baked in. */
export function partsOfScene(scene: Object3D): ModelPart[] {
  const parts: ModelPart[] = [];
  scene.updateMatrixWorld(true);
  scene.traverse((node) => {
    if (!(node instanceof Mesh) || !node.geometry.hasAttribute('position')) return;
    for (const piece of byMaterial(node))
      for (const matrix of placesOf(node)) parts.push(transformedPart(piece, matrix));
  });
  return parts;
}
