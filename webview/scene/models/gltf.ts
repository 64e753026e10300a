import { LoadingManager } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { readBytes, type Files } from '../../../src/core/project/files';
import { folderOf, resolveWithin } from '../../../src/core/project/paths';
import { partsOfScene, type ModelPart } from './model';

const GLB_MAGIC = 0x46546c67;

function jsonOf(bytes: Uint8Array): { buffers?: { uri?: string }[]; images?: { uri?: string }[] } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const binary = bytes.length > 20 && view.getUint32(0, true) === GLB_MAGIC;
  return JSON.parse(
    new TextDecoder().decode(binary ? bytes.subarray(20, 20 + view.getUint32(12, true)) : bytes),
  );
}

/** Real files mix escaped and raw characters, and a raw one may be a percent sign. */
const unescaped = (uri: string): string =>
  uri.replace(/(%[0-9a-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => parseInt(hex, 16))),
  );

/** Reads a `.gltf` or `.glb`, and the files that it names, through the project. No URL is fetched. */
export async function loadGltf(files: Files, path: string): Promise<ModelPart[]> {
  const bytes = await readBytes(files, path);
  const { buffers = [], images = [] } = jsonOf(bytes);
  const urls = new Map<string, string>();
  try {
    for (const resource of [...buffers, ...images]) {
      const { uri } = resource;
      if (uri === undefined || uri.startsWith('data:')) continue;
      const target = resolveWithin(folderOf(path), unescaped(uri));
      const content = target === undefined ? undefined : await files.read(target);
      if (content) urls.set(uri, URL.createObjectURL(new Blob([content as BlobPart])));
      else if (buffers.includes(resource))
        throw new Error(`It needs "${uri}", which is not in the project.`);
    }
    const manager = new LoadingManager().setURLModifier(
      (url) => urls.get(url) ?? (/^(data|blob):/.test(url) ? url : 'data:,'),
    );
    return partsOfScene((await new GLTFLoader(manager).parseAsync(bytes.slice().buffer, '')).scene);
  } finally {
    for (const url of urls.values()) URL.revokeObjectURL(url);
  }
}
