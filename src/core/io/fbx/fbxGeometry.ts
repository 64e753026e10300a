import type { Material, Primitive } from '@gltf-transform/core';
import { BufferAttribute, BufferGeometry } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { ModelBuilder } from '../models/modelBuilder';
import { setUnit } from '../models/surface';

/** The corners that each material draws. The loader gives each corner a vertex of its own. */
export function cornersByMaterial({ groups, attributes }: BufferGeometry): Map<number, number[]> {
  const whole = { start: 0, count: attributes.position?.count ?? 0, materialIndex: 0 };
  const corners = new Map<number, number[]>();
  for (const { start, count, materialIndex = 0 } of groups.length > 0 ? groups : [whole]) {
    if (count > 0 && !corners.has(materialIndex)) corners.set(materialIndex, []);
    for (let at = start; at < start + count; at++) corners.get(materialIndex)!.push(at);
  }
  return corners;
}

/** Some corners of a geometry, with those that are the same joined. */
function welded(whole: BufferGeometry, corners: number[]): BufferGeometry {
  const part = new BufferGeometry().setIndex(corners);
  const morphs = whole.morphAttributes.position ?? [];
  // As plain attributes, so that corners which morph differently stay apart.
  morphs.forEach((morph, index) => part.setAttribute(`morph${index}`, morph));
  for (const [name, attribute] of Object.entries(whole.attributes))
    part.setAttribute(
      name,
      new BufferAttribute(new Float32Array(attribute.array), attribute.itemSize),
    );
  return mergeVertices(part, 1e-6);
}

/** glTF wants weights that add up to 1, and joint 0 wherever the weight is 0. */
function addSkin(
  builder: ModelBuilder,
  primitive: Primitive,
  joints: Float32Array,
  weights: Float32Array,
): void {
  for (let at = 0; at < weights.length; at += 4) {
    const own = weights.subarray(at, at + 4);
    const sum = own[0] + own[1] + own[2] + own[3];
    own.set(sum > 0 ? own.map((weight) => weight / sum) : [1, 0, 0, 0]);
  }
  const used = Uint16Array.from(joints, (joint, at) => (weights[at] > 0 ? joint : 0));
  primitive
    .setAttribute('JOINTS_0', builder.accessor('VEC4', used))
    .setAttribute('WEIGHTS_0', builder.accessor('VEC4', weights));
}

export function convertPrimitive(
  builder: ModelBuilder,
  whole: BufferGeometry,
  corners: number[],
  material: Material,
): Primitive {
  const part = welded(whole, corners);
  const read = (name: string): Float32Array | undefined =>
    part.getAttribute(name)?.array as Float32Array | undefined;
  const normals = read('normal');
  for (let at = 0; normals && at < normals.length; at += 3)
    setUnit(normals, at, normals[at], normals[at + 1], normals[at + 2]);
  // In an FBX, v runs up the image.
  const uvs = ['uv', 'uv1'].flatMap(
    (name) => read(name)?.map((value, at) => (at % 2 ? 1 - value : value)) ?? [],
  );
  const positions = read('position')!;
  if (uvs.length === 0) uvs.push(new Float32Array((2 * positions.length) / 3));
  const indices = new Uint32Array(part.index!.array);
  const primitive = builder.primitive(
    { positions, normals, uvs, colors: read('color'), indices },
    material,
  );
  const [joints, weights] = [read('skinIndex'), read('skinWeight')];
  if (joints && weights) addSkin(builder, primitive, joints, weights);
  whole.morphAttributes.position?.forEach(({ name }, index) => {
    const offsets = builder.accessor('VEC3', read(`morph${index}`)!);
    primitive.addTarget(
      builder.document.createPrimitiveTarget(name).setAttribute('POSITION', offsets),
    );
  });
  return primitive;
}
