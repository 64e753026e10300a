import { LoadingManager, MeshLambertMaterial, MeshStandardMaterial, type Material } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import {
  folderOf,
  InputError,
  memoized,
  readBytes,
  resolveWithin,
  type Files,
} from '../../../src/core/base';
import { gltfCompanions, gltfHeader, unescapedUri } from '../../../src/core/io/models';
import { partsOfScene, type ModelPart } from './model';

/** The scene has nothing for metal to reflect, so it would be black. Matte is also cheaper. */
const matte = memoized((material: Material): Material => {
  if (!(material instanceof MeshStandardMaterial)) return material;
  const { color, map, emissive, emissiveMap, emissiveIntensity, normalMap, normalScale } = material;
  const { alphaTest, opacity, transparent, side, vertexColors } = material;
  return new MeshLambertMaterial({
    ...{ color, map, emissive, emissiveMap, emissiveIntensity, normalMap, normalScale },
    ...{ alphaTest, opacity, transparent, side, vertexColors },
  });
});

/** Decoders are large, and are loaded only for a model that needs them. */
async function addDecoders(loader: GLTFLoader, extensions: readonly string[]): Promise<GLTFLoader> {
  if (extensions.includes('KHR_draco_mesh_compression'))
    loader.setDRACOLoader((await import('./draco')).dracoLoader);
  if (extensions.some((name) => name.endsWith('_meshopt_compression')))
    loader.setMeshoptDecoder(
      (await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder,
    );
  return loader;
}

/** Reads a `.gltf` or `.glb`, and the files that it names, through the project. No URL is fetched. */
export async function loadGltf(files: Files, path: string): Promise<ModelPart[]> {
  const bytes = await readBytes(files, path);
  const header = gltfHeader(bytes);
  const urls = new Map<string, string>();
  try {
    for (const uri of new Set(gltfCompanions(header))) {
      const target = resolveWithin(folderOf(path), unescapedUri(uri));
      const content = target === undefined ? undefined : await files.read(target);
      if (content) urls.set(uri.normalize(), URL.createObjectURL(new Blob([content as BlobPart])));
      else if (header.buffers?.some((buffer) => buffer.uri === uri))
        throw new InputError(`It needs "${uri}", which is not in the project.`);
    }
    const manager = new LoadingManager().setURLModifier(
      (url) => urls.get(url.normalize()) ?? (/^(data|blob):/.test(url) ? url : 'data:,'),
    );
    const loader = await addDecoders(new GLTFLoader(manager), header.extensionsUsed ?? []);
    const { scene } = await loader.parseAsync(bytes.slice().buffer, '');
    if (!scene) throw new InputError('It has no scene.');
    return partsOfScene(scene).map(({ geometry, material }) => ({
      geometry,
      material: matte(material),
    }));
  } finally {
    for (const url of urls.values()) URL.revokeObjectURL(url);
  }
}
