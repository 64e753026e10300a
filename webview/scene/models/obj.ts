import { Color, Mesh, MeshLambertMaterial, SRGBColorSpace, type Material } from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { mapFileOf, statementsOf } from '../../../src/core/io/models';
import { folderOf, readBytes, resolveWithin, type Files } from '../../../src/core/base';
import { partsOfScene, type ModelPart } from './model';
import { loadTexture } from './texture';

/** Exporters write comments and names in any encoding, which is no reason to refuse a model. */
const leniently = (bytes: Uint8Array | undefined): string => new TextDecoder().decode(bytes);

async function readMaterial(
  files: Files,
  folder: string,
  block: string,
): Promise<MeshLambertMaterial> {
  const [mapFile] = statementsOf(block, 'map_Kd').map(mapFileOf);
  const map = await loadTexture(files, mapFile && resolveWithin(folder, mapFile));
  // In an OBJ, v runs up the image.
  map?.repeat.set(1, -1);
  const [diffuse = map ? '1' : '0.75'] = statementsOf(block, 'Kd');
  const [red, green = red, blue = red] = diffuse.split(/\s+/).map((word) => Number(word) || 0);
  const color = new Color().setRGB(red, green, blue, SRGBColorSpace);
  return new MeshLambertMaterial({ color, map: map ?? null, alphaTest: map ? 0.5 : 0 });
}

async function readMaterials(
  files: Files,
  folder: string,
  obj: string,
): Promise<Map<string, Material>> {
  const materials = new Map<string, Material>();
  for (const library of statementsOf(obj, 'mtllib')) {
    const path = resolveWithin(folder, library);
    if (path === undefined) continue;
    for (const block of leniently(await files.read(path)).split(/^(?=[ \t]*newmtl\b)/im)) {
      const [name] = statementsOf(block, 'newmtl');
      if (name) materials.set(name, await readMaterial(files, folderOf(path), block));
    }
  }
  return materials;
}

/** Reads an `.obj` with its materials. One that is missing gives a plain colour. */
export async function loadObj(files: Files, path: string): Promise<ModelPart[]> {
  const text = leniently(await readBytes(files, path));
  const materials = await readMaterials(files, folderOf(path), text);
  const scene = new OBJLoader().parse(text);
  const actual = ({ name, vertexColors }: Material): Material =>
    materials.get(name) ??
    new MeshLambertMaterial({ color: vertexColors ? 0xffffff : 0xb8b4aa, vertexColors });
  for (const mesh of scene.children.filter((child) => child instanceof Mesh))
    mesh.material = Array.isArray(mesh.material)
      ? mesh.material.map(actual)
      : actual(mesh.material);
  return partsOfScene(scene);
}
