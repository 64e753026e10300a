import { signal } from '@preact/signals-core';
import { IDENTITY, messageOf, type Files } from '../../core/base';
import type { Look } from '../../core/scene/entities';
import {
  basicShapeOf,
  findDefinition,
  KIND_NAMES,
  modelPart,
  partsOf,
  type Catalog,
  type Part,
} from '../../core/model/catalog';
import { sameValue } from '../../core/records';
import { cutOutGeometry, STAND_IN, type LoadDraco, type Surface } from '../../core/io/models';
import { lookKey } from '../../core/scene/collision';
import type { ModelNode } from '../../core/edit/kits';
import { nodeChoiceOf, type NodeChoice } from '../../core/model/components';
import type { Preferences } from '../../core/protocol';
import type { AnimatedModel } from './animatedModel';
import { Weather } from '../lighting/weather';
import { disposeMaterial, Materials } from './materials';
import { bufferGeometryOf, modelOf, transformedPart, type Model, type ModelPart } from './model';
import { ModelFiles, type ModelFile } from './modelFiles';
import { markerModel, matrixOfPlaced, shapePart, standInPart } from './shapeParts';

/** All that decides a model, apart from the content of files. `undefined` for what is missing. */
type Recipe =
  | { readonly parts: readonly Part[]; readonly drawDistance?: number; readonly sways?: boolean }
  | undefined;

/** The tags of what the wind moves. */
const SWAYING_TAG = /^(tree|plant|wind)$/i;

interface Entry {
  readonly look: Look;
  readonly recipe: Recipe;
  readonly files: ModelFile[];
  readonly loading: Promise<Model>;
  model?: Model;
}

/** The models of a project, each loaded once. Whatever cannot be loaded gets a stand-in and a report. */
export class Models {
  /** Goes up when models have arrived or changed, so that whatever draws them asks again. */
  readonly version = signal(0);
  readonly marker = markerModel();
  readonly weather = new Weather();
  private readonly entries = new Map<string, Entry>();
  private readonly files: ModelFiles;
  private readonly awaited = new WeakSet<Promise<unknown>>();
  private pending = 0;
  private readonly idlers: (() => void)[] = [];
  /** Something asked for a model that was not there yet. */
  private isAwaited = false;

  constructor(
    readonly projectFiles: Files,
    private catalog: Catalog,
    readonly report: (message: string) => void,
    private readonly quality: Preferences['quality'] = 'high',
    loadDraco: LoadDraco = () => Promise.reject(new Error('No Draco decoder was given.')),
    /** What `bake --assets` has in place of the files of models that do not move. */
    private readonly baked?: { surfacesOf(look: Look): Surface[] | undefined },
  ) {
    this.files = new ModelFiles(
      projectFiles,
      report,
      new Materials(quality, this.weather),
      loadDraco,
    );
  }

  get isIdle(): boolean {
    return this.pending === 0;
  }

  /** Settles once all that has been asked for has arrived, and all that was asked for in turn. */
  async untilIdle(): Promise<void> {
    while (!this.isIdle) await new Promise<void>((wake) => this.idlers.push(wake));
  }

  /** `undefined` until it has loaded, at which `version` goes up. */
  get(look: Look): Model | undefined {
    const { model } = this.entryOf(look);
    this.isAwaited ||= !model;
    return model;
  }

  /** The same promise for as long as the model stays the same. */
  load(look: Look): Promise<Model> {
    return this.entryOf(look).loading;
  }

  /** Makes `version` go up once something else that drawing needs has loaded. */
  awaitAlso(loading: Promise<unknown>): void {
    if (this.awaited.has(loading)) return;
    this.awaited.add(loading);
    this.pending++;
    this.isAwaited = true;
    void loading.catch((error) => this.report(messageOf(error))).then(() => this.arrived());
  }

  /** Forgets what has changed. */
  refresh(catalog: Catalog, changedFiles: readonly string[]): void {
    this.catalog = catalog;
    this.files.forget(changedFiles);
    const stale = [...this.entries].filter(
      ([, { look, recipe, files }]) =>
        files.some(({ isStale }) => isStale) || !sameValue(recipe, this.recipeOf(look)),
    );
    for (const [key, { model }] of stale) {
      this.entries.delete(key);
      if (model !== this.marker) for (const { geometry } of model?.parts ?? []) geometry.dispose();
    }
    if (stale.length > 0) this.version.value = this.version.peek() + 1;
  }

  /** The geometry of one part, placed. The files that it was read from are added to `used`. */
  async piecesOf(part: Part, used: ModelFile[] = []): Promise<ModelPart[]> {
    if (part.type !== 'model' && part.type !== 'image') return [shapePart(part)];
    const file =
      part.type === 'model'
        ? this.files.get(part.src, part.materials, nodeChoiceOf(part))
        : this.files.get(part.src);
    used.push(file);
    let pieces = (await file.loading).parts;
    if (part.type === 'image')
      pieces = pieces.map(({ material }) => ({
        geometry: bufferGeometryOf(cutOutGeometry(part)),
        material,
      }));
    return (pieces.length > 0 ? pieces : [standInPart()]).map((piece) =>
      transformedPart(piece, matrixOfPlaced(part)),
    );
  }

  /** A new copy of a model file that can be posed. `undefined` if it has no skin or animation. */
  async animated(path: string): Promise<AnimatedModel | undefined> {
    if (this.baked && !(await this.projectFiles.read(path))) return undefined;
    const { animated } = await this.files.get(path).loading;
    return animated && (await import('./animatedModel')).AnimatedModel.of(animated);
  }

  dispose(): void {
    for (const { loading } of this.entries.values()) {
      void loading.then(({ parts }) => {
        for (const { geometry, material } of parts) {
          geometry.dispose();
          disposeMaterial(material);
        }
      });
    }
    this.entries.clear();
  }

  private arrived(): void {
    if (--this.pending > 0) return;
    for (const wake of this.idlers.splice(0)) wake();
    if (!this.isAwaited) return;
    this.isAwaited = false;
    this.version.value++;
  }

  /** The nodes of a model file that draw something. */
  async nodesOf(path: string, choice?: NodeChoice): Promise<readonly ModelNode[]> {
    return (await this.files.get(path, undefined, choice).loading).nodes;
  }

  private entryOf({ source, name, nodes }: Look): Entry {
    const look = { source, name, nodes };
    const key = lookKey(look);
    const known = this.entries.get(key);
    if (known) return known;
    const [recipe, files] = [this.recipeOf(look), []];
    if (!recipe && (source === 'doodad' || source === 'object'))
      this.report(`The project has no ${KIND_NAMES[source]} "${name}". A stand-in is shown.`);
    this.pending++;
    const loading = this.build(look, recipe, files).then((built) => {
      const model = (entry.model = recipe?.sways ? this.swaying(built) : built);
      this.arrived();
      return model;
    });
    const entry: Entry = { look, recipe, files, loading };
    this.entries.set(key, entry);
    return entry;
  }

  private recipeOf({ source, name, nodes }: Look): Recipe {
    if (source === 'standIn') {
      const parts = basicShapeOf(name);
      return parts && { parts };
    }
    if (source === 'file') return { parts: [modelPart(name, IDENTITY, nodes)] };
    const definition = findDefinition(this.catalog, source, name);
    const isBroken = this.catalog.problems.some(
      ({ file, severity }) => !severity && file.startsWith(`${definition?.folder}/`),
    );
    const parts = definition && partsOf(definition);
    if (!parts || (parts.length === 0 && isBroken)) return definition && { parts: [STAND_IN] };
    const isPlant = parts.length > 0 && definition.tags.some((tag) => SWAYING_TAG.test(tag));
    return {
      parts,
      drawDistance: definition.drawDistance,
      sways: isPlant && this.quality === 'high',
    };
  }

  private swaying(model: Model): Model {
    const parts = model.parts.map(({ geometry, material: still }) => {
      const material = this.weather.swaying(still, Math.max(model.box.max.y, 0.1));
      geometry.addEventListener('dispose', () => material.dispose());
      return { geometry, material };
    });
    return { ...model, parts };
  }

  private async build(look: Look, recipe: Recipe, used: ModelFile[]): Promise<Model> {
    if (!recipe) return modelOf([standInPart()]);
    if (recipe.parts.length === 0) return this.marker;
    if (this.baked && recipe.parts.some(({ type }) => type === 'model')) {
      const parts = await this.files.fromBaked(look.name, () => this.baked!.surfacesOf(look));
      if (parts) return modelOf(parts.length > 0 ? parts : [standInPart()], recipe.drawDistance);
    }
    const pieces = await Promise.all(recipe.parts.map((part) => this.piecesOf(part, used)));
    return modelOf(pieces.flat(), recipe.drawDistance);
  }
}
