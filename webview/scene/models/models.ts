import { signal } from '@preact/signals';
import { InputError, messageOf } from '../../../src/core/errors';
import type { Look } from '../../../src/core/level/visuals';
import type { Part } from '../../../src/core/library/definition';
import { findDefinition, type Catalog } from '../../../src/core/project/catalog';
import type { Files } from '../../../src/core/project/files';
import { loadGltf } from './gltf';
import { modelOf, transformedPart, type Model, type ModelPart } from './model';
import { markerModel, matrixOfPlaced, shapePart, standInPart } from './shapeParts';

/** The models of a project, each loaded once. Whatever cannot be loaded gets a stand-in and a report. */
export class Models {
  /** Goes up when models have arrived or changed, so that whatever draws them asks again. */
  readonly version = signal(0);
  readonly marker = markerModel();
  private readonly loading = new Map<string, Promise<Model>>();
  private readonly loaded = new Map<string, Model>();
  private readonly filesRead = new Set<string>();

  constructor(
    private readonly files: Files,
    private catalog: Catalog,
    private readonly report: (message: string) => void,
  ) {}

  get isIdle(): boolean {
    return this.loading.size === this.loaded.size;
  }

  /** `undefined` until it has loaded, at which `version` goes up. */
  get(look: Look): Model | undefined {
    const model = this.loaded.get(keyOf(look));
    if (!model) void this.load(look);
    return model;
  }

  load(look: Look): Promise<Model> {
    const key = keyOf(look);
    if (!this.loading.has(key)) {
      const loading: Promise<Model> = this.build(look).then((model) => {
        if (this.loading.get(key) !== loading) return model;
        this.loaded.set(key, model);
        if (this.isIdle) this.version.value++;
        return model;
      });
      this.loading.set(key, loading);
    }
    return this.loading.get(key)!;
  }

  /** Forgets what may have changed. */
  refresh(catalog: Catalog, changedFiles: readonly string[]): void {
    const read = [...this.filesRead];
    const affected = changedFiles.some((file) =>
      read.some((path) => path.startsWith(file.toLowerCase())),
    );
    if (catalog === this.catalog && !affected) return;
    this.catalog = catalog;
    for (const { parts } of this.loaded.values())
      for (const { geometry } of parts) geometry.dispose();
    for (const cache of [this.loading, this.loaded, this.filesRead]) cache.clear();
    this.version.value = this.version.peek() + 1;
  }

  private async build({ source, name }: Look): Promise<Model> {
    if (source === 'standIn') return modelOf([standInPart()]);
    if (source === 'file') return modelOf(await this.readFile(name));
    const definition = findDefinition(this.catalog, source, name);
    if (!definition) this.report(`The project has no ${source} "${name}". A stand-in is shown.`);
    const parts = (
      await Promise.all(definition?.parts.map((part) => this.buildPart(part)) ?? [])
    ).flat();
    return modelOf(parts.length > 0 ? parts : [standInPart()], definition?.drawDistance);
  }

  private async buildPart(part: Part): Promise<ModelPart[]> {
    if (part.type !== 'model' && part.type !== 'image') return [shapePart(part)];
    return (await this.readFile(part.src)).map((piece) =>
      transformedPart(piece, matrixOfPlaced(part)),
    );
  }

  private async readFile(path: string): Promise<ModelPart[]> {
    const read: Files['read'] = (file) => (
      this.filesRead.add(file.toLowerCase()),
      this.files.read(file)
    );
    try {
      return await loadGltf({ ...this.files, read }, path);
    } catch (error) {
      this.report(
        `${path}: ${error instanceof InputError ? error.reason : messageOf(error)} A stand-in is shown.`,
      );
      return [standInPart()];
    }
  }
}

const keyOf = ({ source, name }: Look): string => `${source}:${name}`;
