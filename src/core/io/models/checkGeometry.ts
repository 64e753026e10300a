import type { Document, Node, Primitive } from '@gltf-transform/core';
import { InputError } from '../../base/errors';
import { damagedModel } from './gltfFile';
import { floatsOf, instanceCount, triangleIndices, usedNodes } from './restPose';

/** With each instance counted. */
export const MAX_VERTICES = 20_000_000;
const WIDTHS: Readonly<Record<string, readonly number[]>> = {
  POSITION: [3],
  NORMAL: [3],
  TANGENT: [4],
  TEXCOORD: [2],
  COLOR: [3, 4],
  JOINTS: [4],
  WEIGHTS: [4],
};

export const tooManyVertices = (): InputError =>
  new InputError(`It has more than ${MAX_VERTICES / 1e6} million vertices. Simplify it.`);

/** Returns how many corners its triangles have. */
function checkPrimitive(primitive: Primitive): number {
  const indices = triangleIndices(primitive);
  if (indices.length === 0) return 0;
  const positions = primitive.getAttribute('POSITION')!;
  const vertices = positions.getCount();
  for (const semantic of primitive.listSemantics()) {
    const accessor = primitive.getAttribute(semantic)!;
    const widths = WIDTHS[semantic.split('_')[0]];
    if (widths && (accessor.getCount() !== vertices || !widths.includes(accessor.getElementSize())))
      throw damagedModel(`its ${semantic} does not fit its vertices`);
  }
  if (!floatsOf(positions).every(Number.isFinite))
    throw damagedModel('a vertex has no finite position');
  if (indices.some((index) => index >= vertices))
    throw damagedModel('a triangle refers to a vertex that is not there');
  return indices.length;
}

function checkSkin(node: Node, primitive: Primitive): void {
  const skin = node.getSkin();
  if (!skin) return;
  const { length } = skin.listJoints();
  const fits = [0, 1].every((set) => {
    const joints = primitive.getAttribute(`JOINTS_${set}`)?.getArray();
    const weights = primitive.getAttribute(`WEIGHTS_${set}`)?.getArray();
    return !joints?.some((joint: number, at: number) => joint >= length && weights?.[at]);
  });
  if (length === 0 || !fits || (skin.getInverseBindMatrices()?.getCount() ?? length) < length)
    throw damagedModel('a skin refers to a joint that is not there');
}

/** Throws unless a model has triangles that can be drawn, and not too many. */
export function checkGeometry(document: Document): void {
  let [vertices, corners] = [0, 0];
  for (const node of usedNodes(document)) {
    const primitives = node.getMesh()?.listPrimitives() ?? [];
    if (primitives.length > 0 && !node.getWorldMatrix().every(Number.isFinite))
      throw damagedModel(`the node "${node.getName()}" has no finite transform`);
    for (const primitive of primitives) {
      const own = checkPrimitive(primitive);
      const count = own && Math.max(primitive.getAttribute('POSITION')!.getCount(), own / 6);
      vertices += instanceCount(node) * count;
      corners += instanceCount(node) * own;
      if (vertices > MAX_VERTICES) throw tooManyVertices();
      checkSkin(node, primitive);
    }
  }
  if (corners === 0) throw new InputError('It has no triangles.');
}
