import type { Document, Material as GltfMaterial } from '@gltf-transform/core';
import type { Material } from 'three';
import { foldName, isInside, type Files } from '../../core/base';
import {
  describeModelError,
  drawnNodes,
  isImage,
  restPose,
  type LoadDraco,
  type Surface,
} from '../../core/io/models';
import type { ModelNode } from '../../core/edit/kits';
import type { NodeChoice } from '../../core/model/components';
import { disposeMaterial, type Materials } from './materials';
import { bufferGeometryOf, type ModelPart } from './model';

/** The three.js material that stands for one of a document's, with or without vertex colours. */
export type MaterialOf = (source: GltfMaterial, vertexColors: boolean) => Promise<Material>;

export interface LoadedModel {
  /** In its rest pose. */
  readonly parts: readonly ModelPart[];
  readonly nodes: readonly ModelNode[];
  /** Kept only for a model with skins or animations, to make an `AnimatedModel` of. */
  readonly animated?: { readonly document: Document; readonly materialOf: MaterialOf };
}

export interface ModelFile {
  /** Without parts if it could not be read. */
  readonly loading: Promise<LoadedModel>;
  /** As `foldName` gives them, the files that it was made from or looked for. */
  readonly sources: Set<string>;
  isStale: boolean;
}

const partsOf = (surfaces: readonly Surface[], materialOf: MaterialOf): Promise<ModelPart[]> =>
  Promise.all(
    surfaces.map(async (surface) => ({
      geometry: bufferGeometryOf(surface),
      material: await materialOf(surface.material, surface.colors !== undefined),
    })),
  );

/** Reads each model or image file once, and again when it or anything that it names has changed. */
export class ModelFiles {
  private readonly known = new Map<string, ModelFile>();
  /** By path, since many models name one atlas. */
  private readonly images = new Map<string, Promise<Uint8Array | undefined>>();

  constructor(
    private readonly files: Files,
    private readonly report: (message: string) => void,
    private readonly materials: Materials,
    private readonly loadDraco: LoadDraco,
  ) {}

  get(path: string, materials?: readonly string[], nodes?: NodeChoice): ModelFile {
    const key = JSON.stringify([path, materials, nodes]);
    if (!this.known.has(key)) {
      const sources = new Set([foldName(path)]);
      const read: Files['read'] = (file) => {
        sources.add(foldName(file));
        if (!isImage(file)) return this.files.read(file);
        if (!this.images.has(file)) this.images.set(file, this.files.read(file));
        return this.images.get(file)!;
      };
      const loading = this.load({ ...this.files, read }, path, materials, nodes);
      this.known.set(key, { loading, sources, isStale: false });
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
      this.images.clear();
      this.materials.forgetImages();
      void file.loading.then(({ parts }) =>
        parts.forEach((part) => disposeMaterial(part.material)),
      );
    }
  }

  /** The parts of a look that was baked, if it was. There are none if it is damaged. */
  async fromBaked(
    name: string,
    read: () => Surface[] | undefined,
  ): Promise<ModelPart[] | undefined> {
    try {
      const surfaces = read();
      return surfaces && (await partsOf(surfaces, this.materialsFor(name)));
    } catch (error) {
      this.report(`${describeModelError(name, error)} A stand-in is shown.`);
      return [];
    }
  }

  private materialsFor(model: string): MaterialOf {
    const made = [false, true].map(() => new Map<GltfMaterial, Promise<Material>>());
    return (source, vertexColors) => {
      const known = made[Number(vertexColors)];
      const warn = (message: string): void => this.report(`${model}: ${message}`);
      if (!known.has(source)) known.set(source, this.materials.create(source, vertexColors, warn));
      return known.get(source)!;
    };
  }

  private async load(
    files: Files,
    path: string,
    materials?: readonly string[],
    nodes?: NodeChoice,
  ): Promise<LoadedModel> {
    const materialOf = this.materialsFor(path);
    try {
      const context = { files, loadDraco: this.loadDraco, skipsPixelScan: true, warn: this.report };
      const { readModel } = await import('../../core/io/models/readModel');
      const document = await readModel(context, path, materials, nodes);
      const parts = await partsOf(restPose(document), materialOf);
      const root = document.getRoot();
      const moves = root.listAnimations().length + root.listSkins().length > 0;
      return {
        parts,
        nodes: drawnNodes(document),
        animated: moves ? { document, materialOf } : undefined,
      };
    } catch (error) {
      this.report(`${describeModelError(path, error)} A stand-in is shown.`);
      return { parts: [], nodes: [] };
    }
  }
}
