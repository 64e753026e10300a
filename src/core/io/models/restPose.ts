import type { Accessor, Document, Node, Primitive, Skin } from '@gltf-transform/core';
import type { InstancedMesh, Visibility } from '@gltf-transform/extensions';
import { mat4 } from 'gl-matrix';
import { collisionRoleOf } from './collisionNodes';
import { joined, transformed, trianglesOf, type Geometry, type Surface } from './surface';

/** glTF's numbers for the modes of a primitive that are not points or lines. */
const [TRIANGLES, STRIP, FAN] = [4, 5, 6];
/** What stands for 1 in a normalized accessor, by component type. */
const FULL: Readonly<Record<number, number>> = { 5120: 127, 5121: 255, 5122: 32767, 5123: 65535 };

/** Plain numbers, however they are packed. The result may be the accessor's own array. */
export function floatsOf(accessor: Accessor): Float32Array {
  const array = accessor.getArray()!;
  if (array instanceof Float32Array) return array;
  const floats = new Float32Array(array);
  const full = FULL[accessor.getComponentType()];
  return accessor.getNormalized() ? floats.map((value) => Math.max(value / full, -1)) : floats;
}

/** Points and lines give no triangles. */
export function triangleIndices(primitive: Primitive): Uint32Array {
  const mode = primitive.getMode();
  const positions = primitive.getAttribute('POSITION');
  if (!positions || ![TRIANGLES, STRIP, FAN].includes(mode)) return new Uint32Array();
  const listed = primitive.getIndices()?.getArray();
  const order = listed
    ? new Uint32Array(listed)
    : new Uint32Array(positions.getCount()).map((_, at) => at);
  if (mode === TRIANGLES) return order.subarray(0, order.length - (order.length % 3));
  const corners = [...order.subarray(2).keys()].flatMap((at) =>
    mode === FAN ? [0, at + 1, at + 2] : [at, at + 1 + (at % 2), at + 2 - (at % 2)],
  );
  return Uint32Array.from(corners, (at) => order[at]);
}

/** A primitive's vertices, with its morph targets applied by the given weights. */
export function geometryOf(primitive: Primitive, weights: readonly number[] = []): Geometry {
  const read = (semantic: string): Float32Array | undefined => {
    const accessor = primitive.getAttribute(semantic);
    let values = accessor ? floatsOf(accessor) : undefined;
    primitive.listTargets().forEach((target, index) => {
      const offsets = target.getAttribute(semantic);
      const moves = weights[index] && offsets ? floatsOf(offsets) : undefined;
      if (moves && moves.length === values?.length)
        values = values.map((value, at) => value + weights[index] * moves[at]);
    });
    return values;
  };
  const uvs: Float32Array[] = [];
  for (let set; (set = read(`TEXCOORD_${uvs.length}`));) uvs.push(set);
  const normals = read('NORMAL');
  return {
    positions: read('POSITION') ?? new Float32Array(),
    normals,
    tangents: normals && read('TANGENT'),
    uvs,
    colors: read('COLOR_0'),
    indices: triangleIndices(primitive),
  };
}

/** The matrix of each vertex: those of its joints, blended by its weights. */
function skinning(skin: Skin, primitive: Primitive): (vertex: number) => mat4 {
  const inverses = skin.getInverseBindMatrices();
  const matrices = skin.listJoints().map((joint, index) => {
    const inverse = inverses?.getElement<number[]>(index, []) ?? mat4.create();
    return mat4.multiply([], joint.getWorldMatrix(), inverse);
  });
  const sets = [0, 1].flatMap((set) => {
    const [joints, weights] = ['JOINTS', 'WEIGHTS'].map((name) =>
      primitive.getAttribute(`${name}_${set}`),
    );
    return joints && weights ? { joints: floatsOf(joints), weights: floatsOf(weights) } : [];
  });
  const blend = mat4.create();
  return (vertex) => {
    mat4.multiplyScalar(blend, mat4.identity(blend), 0);
    for (const { joints, weights } of sets)
      for (let at = 4 * vertex; at < 4 * vertex + 4; at++)
        if (weights[at] > 0)
          mat4.multiplyScalarAndAdd(blend, blend, matrices[joints[at]], weights[at]);
    // The last number is the sum of the weights, which exporters do not always make 1.
    return blend[15] > 0 ? mat4.multiplyScalar(blend, blend, 1 / blend[15]) : matrices[0];
  };
}

const instancesOf = (node: Node): InstancedMesh | null =>
  node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');

export const instanceCount = (node: Node): number =>
  instancesOf(node)?.listAttributes()[0]?.getCount() ?? 1;

/** Where a node's mesh is drawn, relative to the node: once, or for each of its instances. */
export function instanceMatrices(node: Node): mat4[] {
  const instances = instancesOf(node);
  return Array.from({ length: instanceCount(node) }, (_, index) => {
    const read = (name: string, otherwise: number[]): number[] =>
      instances?.getAttribute(name)?.getElement<number[]>(index, []) ?? otherwise;
    return mat4.fromRotationTranslationScale(
      [],
      read('ROTATION', [0, 0, 0, 1]),
      read('TRANSLATION', [0, 0, 0]),
      read('SCALE', [1, 1, 1]),
    );
  });
}

/** The visible nodes of a model's scene and its collision nodes, each before its children. */
export function usedNodes(document: Document): Node[] {
  const root = document.getRoot();
  const isShown = (node: Node): boolean =>
    collisionRoleOf(node) !== undefined ||
    node.getExtension<Visibility>('KHR_node_visibility')?.getVisible() !== false;
  const nodes = (root.getDefaultScene() ?? root.listScenes()[0]).listChildren().filter(isShown);
  for (const node of nodes)
    for (const child of node.listChildren()) if (isShown(child)) nodes.push(child);
  return nodes;
}

/** Those that are drawn. */
export const shownNodes = (document: Document): Node[] =>
  usedNodes(document).filter((node) => !collisionRoleOf(node));

export const morphWeightsOf = (node: Node): number[] =>
  node.getWeights().length > 0 ? node.getWeights() : node.getMesh()!.getWeights();

function surfacesOf(node: Node): Surface[] {
  const skin = node.getSkin();
  return (node.getMesh()?.listPrimitives() ?? []).flatMap((primitive) => {
    const geometry = geometryOf(primitive, morphWeightsOf(node));
    if (geometry.indices!.length === 0) return [];
    const surface = { ...geometry, material: primitive.getMaterial()! };
    // A skinned mesh ignores its node.
    if (skin && primitive.getAttribute('JOINTS_0'))
      return transformed(surface, skinning(skin, primitive));
    const world = node.getWorldMatrix();
    return instanceMatrices(node).map((local) =>
      transformed(surface, mat4.multiply(local, world, local)),
    );
  });
}

/** A model as it stands before any animation, with its nodes, instances, skins and morphs applied. */
export const restPose = (document: Document): Surface[] =>
  joined(shownNodes(document).flatMap(surfacesOf));

export interface CollisionPose {
  readonly meshes: readonly Geometry[];
  /** Each stands for the hull around it. */
  readonly convex: readonly Geometry[];
}

/** A model's collision nodes or, without any, all that is drawn. */
export function collisionPose(document: Document): CollisionPose {
  const nodes = usedNodes(document);
  const withRole = (role?: string): Surface[][] =>
    nodes
      .filter((node) => collisionRoleOf(node) === role)
      .map(surfacesOf)
      .filter(({ length }) => length > 0);
  const [meshes, convex] = [withRole('mesh').flat(), withRole('convex').map(trianglesOf)];
  return meshes.length + convex.length > 0
    ? { meshes, convex }
    : { meshes: withRole().flat(), convex };
}
