import type { Document, Material } from '@gltf-transform/core';
import { stemOf } from '../../base/paths';
import { linearOfHex } from '../exporting/colors';
import { readMdl } from '../urho/mdl';
import { readMdlMaterial } from './mdlMaterial';
import { ModelBuilder } from './modelBuilder';
import type { ModelSource } from './readModel';
import { isCutOut, readTexture } from './readTexture';
import type { Surface } from './surface';

/** Reads an Urho3D model. As in that engine, a single material does for all its geometries. */
export async function readMdlModel(source: ModelSource): Promise<Document> {
  const { files, path, bytes, materials } = source;
  const builder = new ModelBuilder();

  async function materialOf(file = ''): Promise<Material> {
    const { color, texture } = await readMdlMaterial(files, path, file);
    const material = builder.material(stemOf(file || path), linearOfHex(color));
    const image = texture && (await readTexture(source, '', texture));
    if (!image) return material;
    return material
      .setBaseColorTexture(builder.texture(image, stemOf(texture)))
      .setAlphaMode(isCutOut(source, image) ? 'MASK' : 'OPAQUE');
  }

  const known = new Map<string, Material>();
  const surfaces: Surface[] = [];
  for (const [index, { uvs, ...geometry }] of readMdl(bytes).entries()) {
    const file = materials[index] || materials[0];
    if (!known.has(file)) known.set(file, await materialOf(file));
    surfaces.push({ ...geometry, uvs: uvs && [uvs], material: known.get(file)! });
  }
  return builder.finish(stemOf(path), surfaces);
}
