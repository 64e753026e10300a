import { Texture } from 'three';
import {
  extensionOf,
  foldName,
  InputError,
  isInside,
  messageOf,
  type Files,
} from '../../../src/core/base';
import { IMAGE_EXTENSIONS, MODEL_EXTENSIONS } from '../../../src/core/io/models';
import { loadCutOut } from './cutOut';
import type { ModelPart } from './model';

type Loader = (files: Files, path: string, materials?: readonly string[]) => Promise<ModelPart[]>;

const gltf = async (): Promise<Loader> => (await import('./gltf')).loadGltf;

/** Each is fetched when it is first needed. */
const LOADERS = new Map<string, () => Promise<Loader>>([
  ['.glb', gltf],
  ['.gltf', gltf],
  ['.obj', async () => (await import('./obj')).loadObj],
  ['.mdl', async () => (await import('./mdl')).loadMdl],
  ...IMAGE_EXTENSIONS.map((extension) => [`.${extension}`, async () => loadCutOut] as const),
]);

export interface ModelFile {
  /** Empty if it could not be read. */
  readonly parts: Promise<readonly ModelPart[]>;
  /** In lower case, the files that it was made from or looked for. */
  readonly sources: Set<string>;
  isStale: boolean;
}

function dispose(parts: readonly ModelPart[]): void {
  for (const { material } of parts) {
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    material.dispose();
  }
}

/** Reads each model or image file once, and again when it or anything that it names has changed. */
export class ModelFiles {
  private readonly known = new Map<string, ModelFile>();

  constructor(
    private readonly files: Files,
    private readonly report: (message: string) => void,
  ) {}

  get(path: string, materials?: readonly string[]): ModelFile {
    const key = JSON.stringify([path, materials]);
    if (!this.known.has(key)) {
      const sources = new Set([foldName(path)]);
      const read: Files['read'] = (file) => (sources.add(foldName(file)), this.files.read(file));
      this.known.set(key, {
        parts: this.read({ ...this.files, read }, path, materials),
        sources,
        isStale: false,
      });
    }
    return this.known.get(key)!;
  }

  /** `changed` may name folders too. */
  forget(changed: readonly string[]): void {
    const paths = changed.map((path) => foldName(path));
    for (const [key, file] of this.known) {
      file.isStale = [...file.sources].some((source) =>
        paths.some((path) => isInside(path, source)),
      );
      if (!file.isStale) continue;
      this.known.delete(key);
      void file.parts.then(dispose);
    }
  }

  private async read(
    files: Files,
    path: string,
    materials?: readonly string[],
  ): Promise<ModelPart[]> {
    try {
      const load = await LOADERS.get(extensionOf(path))?.();
      if (!load) throw new InputError(`A model must be one of: ${MODEL_EXTENSIONS.join(', ')}.`);
      const parts = await load(files, path, materials);
      if (parts.length === 0) throw new InputError('It has no triangles.');
      return parts;
    } catch (error) {
      const reason = error instanceof InputError ? error.reason : messageOf(error);
      this.report(`${path}: ${reason.replace(/\.?$/, '.')} A stand-in is shown.`);
      return [];
    }
  }
}
