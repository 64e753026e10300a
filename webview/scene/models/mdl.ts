import { BufferAttribute, BufferGeometry, MeshLambertMaterial } from 'three';
import { readMdl, readMdlMaterial } from '../../../src/core/io/urho';
import { readBytes, type Files } from '../../../src/core/base';
import type { ModelPart } from './model';
import { loadTexture } from './texture';

/** Reads an Urho3D model. As in that engine, a single material does for all its geometries. */
export function loadMdl(
  files: Files,
  path: string,
  materials: readonly string[] = [],
): Promise<ModelPart[]> {
  const partOf = async (
    { positions, normals, uvs, indices }: ReturnType<typeof readMdl>[number],
    index: number,
  ): Promise<ModelPart> => {
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setIndex(new BufferAttribute(indices, 1));
    if (uvs) geometry.setAttribute('uv', new BufferAttribute(uvs, 2));
    if (normals) geometry.setAttribute('normal', new BufferAttribute(normals, 3));
    else geometry.computeVertexNormals();
    const { color, texture } = await readMdlMaterial(files, path, materials[index] || materials[0]);
    const map = (await loadTexture(files, texture)) ?? null;
    return {
      geometry,
      material: new MeshLambertMaterial({ color, map, alphaTest: map ? 0.5 : 0 }),
    };
  };
  return readBytes(files, path).then((bytes) => Promise.all(readMdl(bytes).map(partOf)));
}
