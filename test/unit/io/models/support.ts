import assert from 'node:assert/strict';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { encode } from 'fast-png';
import { vec3 } from 'gl-matrix';
import validator from 'gltf-validator';
import { confinedTo } from '../../../../src/core/base/files';
import { readModel } from '../../../../src/core/io/models/readModel';
import { restPose } from '../../../../src/core/io/models/restPose';
import { trianglesOf } from '../../../../src/core/io/models/surface';
import { disk } from '../../../../src/node/disk';
import { folderWith } from '../../../support/files';

export const filesWith = (files) => confinedTo(folderWith(files), disk);

/** Reads the first of the files as a model. */
export async function read(files) {
  const warnings = [];
  const context = { files: filesWith(files), warn: (message) => warnings.push(message) };
  const document = await readModel(context, Object.keys(files)[0]);
  const surfaces = restPose(document);
  return { document, surfaces, material: surfaces[0].material, warnings, ...trianglesOf(surfaces) };
}

/** A glb that Khronos's validator passes, as a document. */
export async function validDocument(glb) {
  const { issues } = await validator.validateBytes(new Uint8Array(glb));
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity === 0),
    [],
  );
  return new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(new Uint8Array(glb));
}

/** For each triangle, its normal at the length of its area. */
export function areasOf({ positions, indices }) {
  const corner = (at) => positions.subarray(3 * indices[at], 3 * indices[at] + 3);
  return Array.from({ length: indices.length / 3 }, (_, triangle) => {
    const [a, b, c] = [0, 1, 2].map((at) => corner(3 * triangle + at));
    return vec3.cross([], vec3.sub([], b, a), vec3.sub([], c, a)).map((value) => value / 2 + 0);
  });
}

export const areaOf = (triangles) =>
  areasOf(triangles).reduce((sum, area) => sum + vec3.length(area), 0);

/** One row of pixels, each of red, green, blue and alpha. */
export const pngOf = (...pixels) =>
  encode({ width: pixels.length, height: 1, data: new Uint8Array(pixels.flat()) });

/** The text of a glTF with one triangle, after `change` has had its JSON and a way to add accessors. */
export function gltfWith(change = () => {}) {
  const json = { asset: { version: '2.0' }, buffers: [], bufferViews: [], accessors: [] };
  const add = (type, values, Packed = Float32Array) => {
    const bytes = Buffer.from(new Packed(values).buffer);
    const [uri, byteLength] = [`data:;base64,${bytes.toString('base64')}`, bytes.length];
    const buffer = json.buffers.push({ uri, byteLength }) - 1;
    const bufferView = json.bufferViews.push({ buffer, byteLength }) - 1;
    const count = values.length / ({ SCALAR: 1, MAT4: 16 }[type] ?? Number(type[3]));
    const componentType = Packed === Float32Array ? 5126 : 5121;
    return json.accessors.push({ bufferView, type, count, componentType }) - 1;
  };
  const primitive = { attributes: { POSITION: add('VEC3', [0, 0, 0, 1, 0, 0, 0, 1, 0]) } };
  Object.assign(json, {
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [primitive] }],
  });
  change(json, { add, primitive });
  return JSON.stringify(json);
}
