import { Accessor, GLB_BUFFER, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { MAX_VERTICES, tooManyVertices } from './checkGeometry';
import { damagedModel } from './gltfFile';

const MAX_DEPTH = 1000;

function checkRanges({ json, resources }: JSONDocument): void {
  const { buffers = [], bufferViews = [], accessors = [] } = json;
  for (const view of bufferViews) {
    const packed = view.extensions?.EXT_meshopt_compression as GLTF.IBufferView | undefined;
    const { buffer, byteOffset = 0, byteLength } = packed ?? view;
    const uri = buffers[buffer]?.uri;
    if (byteOffset >= 0 && byteOffset + byteLength <= resources[uri ?? GLB_BUFFER]?.length)
      continue;
    throw damagedModel(`${uri && !uri.startsWith('data:') ? `"${uri}"` : 'its data'} is cut short`);
  }
  for (const { bufferView, byteOffset = 0, count, type, componentType } of accessors) {
    if (count > 6 * MAX_VERTICES || (bufferView === undefined && count > MAX_VERTICES))
      throw tooManyVertices();
    if (bufferView === undefined) continue;
    const size = Accessor.getElementSize(type) * Accessor.getComponentSize(componentType);
    const { byteLength = 0, byteStride = size } = bufferViews[bufferView] ?? {};
    if (!(byteOffset >= 0 && byteOffset + (count - 1) * byteStride + size <= byteLength))
      throw damagedModel('an accessor reaches past its data');
  }
}

function checkIndices(json: GLTF.IGLTF): void {
  const exist = (kind: string, list: unknown[] = [], indices: (number | undefined)[]): void => {
    const absent = indices.find((index) => index !== undefined && !list[index]);
    if (absent !== undefined) throw damagedModel(`it has no ${kind} ${absent}`);
  };
  for (const { children = [], mesh, skin } of json.nodes ?? []) {
    exist('node', json.nodes, children);
    exist('mesh', json.meshes, [mesh]);
    exist('skin', json.skins, [skin]);
  }
  for (const { primitives = [] } of json.meshes ?? []) {
    for (const { attributes = {}, indices, material } of primitives) {
      exist('accessor', json.accessors, [indices, ...Object.values(attributes)]);
      exist('material', json.materials, [material]);
    }
  }
  for (const { nodes = [] } of json.scenes ?? []) exist('node', json.nodes, nodes);
  for (const { source } of json.textures ?? []) exist('image', json.images, [source]);
}

function checkHierarchy({ nodes = [] }: GLTF.IGLTF): void {
  const parents = new Map<number, number>();
  nodes.forEach(({ children = [] }, parent) => {
    for (const child of children) {
      if (parents.has(child)) throw damagedModel(`node ${child} has two parents`);
      parents.set(child, parent);
    }
  });
  for (const child of parents.keys()) {
    let depth = 0;
    for (let at: number | undefined = child; at !== undefined; at = parents.get(at))
      if (++depth > MAX_DEPTH)
        throw damagedModel(`its nodes form a cycle, or are nested more than ${MAX_DEPTH} deep`);
  }
}

/** Throws for the faults that the library would pass over, giving a wrong model or none. */
export function checkGltf(file: JSONDocument): void {
  checkRanges(file);
  checkIndices(file.json);
  checkHierarchy(file.json);
}
