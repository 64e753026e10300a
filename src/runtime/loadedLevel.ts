import type { Files } from '../core/base';
import type { Axes, Instances } from '../core/io/exporting';
import { numbersIn, rowAt, rowsOf, withExtra, type Baked, type Section } from '../core/io/baked';
import type { Environment, Settings } from '../core/model/level';
import { bakedCollision } from './loadCollision';
import { loadEntities } from './loadEntities';
import type {
  FoundComponent,
  LoadedDefinition,
  LoadedEntity,
  LoadedGraph,
  LoadedNode,
  LoadedScript,
  LoadedTerrain,
  LoadedWall,
  Playable,
  TypedComponents,
  TypedGraph,
} from './loadedTypes';

/** A level as a game sees it. Bulk data lies in the file's own bytes; the rest is decoded on first use. */
export class LoadedLevel {
  readonly axes: Axes;
  /** Everything in the file, as columns. */
  readonly sections: readonly Section[];
  readonly terrain?: LoadedTerrain;
  /** By kind. */
  readonly doodads: ReadonlyMap<string, Instances>;
  readonly #source: 'baked' | 'text';
  readonly #files?: Files;
  #entities?: readonly LoadedEntity[];
  #graphs?: readonly LoadedGraph[];
  #walls?: readonly LoadedWall[];

  constructor({ axes, sections }: Baked, source: 'baked' | 'text', files?: Files) {
    this.#files = files;
    this.axes = axes;
    this.sections = sections;
    this.#source = source;
    this.terrain = this.readTerrain();
    this.doodads = new Map(
      this.sectionsOf('doodads').map((section) => [
        section.name,
        {
          count: section.rows,
          positions: numbersIn(section, 'position', 'f32', 3 * section.rows),
          quaternions: numbersIn(section, 'quaternion', 'f32', 4 * section.rows),
          scales: numbersIn(section, 'scale', 'f32', section.rows),
        },
      ]),
    );
  }

  /** Whether a baked file was used, or the text had to be read. */
  get source(): 'baked' | 'text' {
    return this.#source;
  }

  /** The project's files, by paths from its root, if `loadLevel` gave this. Models and sounds are there. */
  get files(): Files | undefined {
    return this.#files;
  }

  get settings(): Required<Settings> {
    return this.onlyRow('settings');
  }

  /** It has `windStrength` only where that is not the default. */
  get environment(): Environment & Required<Omit<Environment, 'windStrength'>> {
    return this.onlyRow('environment');
  }

  /** Sorted by id. */
  get entities(): readonly LoadedEntity[] {
    return (this.#entities ??= loadEntities(
      this.section('entities'),
      this.sectionsOf('components'),
    ));
  }

  get graphs(): readonly TypedGraph[] {
    return (this.#graphs ??= this.sectionsOf('nodes').flatMap((nodes) => this.readGraphs(nodes)));
  }

  get walls(): readonly LoadedWall[] {
    return (this.#walls ??= rowsOf<LoadedWall>(this.section('walls')));
  }

  /** Those that the level uses, by name. */
  get scripts(): ReadonlyMap<string, LoadedScript> {
    return new Map(
      this.sectionsOf('script').map(({ name }) => [name, this.onlyRow('script', name)]),
    );
  }

  /** The doodads and Objects that the level and its scripts use. */
  get definitions(): readonly LoadedDefinition[] {
    return rowsOf(this.section('definitions'));
  }

  /** In the order of their entities. */
  componentsOfType<Type extends keyof TypedComponents>(
    type: Type,
  ): FoundComponent<TypedComponents[Type]>[] {
    return this.entities.flatMap((entity) =>
      Object.entries(entity.components).flatMap(([id, component]) =>
        component.type === type ? { entity, id, component } : [],
      ),
    );
  }

  section(kind: string, name = ''): Section | undefined {
    return this.sections.find((section) => section.kind === kind && section.name === name);
  }

  sectionsOf(kind: string): Section[] {
    return this.sections.filter((section) => section.kind === kind);
  }

  /** For `Game.start`. It needs no other file. */
  async playable(): Promise<Playable> {
    const { playableOf } = await import('./loadPlayable');
    const playable = playableOf(this.onlyRow('play'), this.scripts);
    return this.section('collisionLooks')
      ? { ...playable, collisionModels: bakedCollision(this) }
      : playable;
  }

  private onlyRow<Row>(kind: string, name = ''): Row {
    return withExtra(rowAt(rowsOf(this.section(kind, name)), 0));
  }

  private readTerrain(): LoadedTerrain | undefined {
    if (!this.section('terrain')) return undefined;
    const grid = this.onlyRow<LoadedTerrain>('terrain');
    const samples = grid.width * grid.depth;
    const weighted = <Row extends { id: string }>(kind: string): Row[] =>
      rowsOf(this.section(`${kind}s`))
        .map(withExtra<Row>)
        .map((row) => ({
          ...row,
          weights: numbersIn(this.section(kind, row.id), 'weight', 'u8', samples),
        }));
    const [water, holes, rim] = ['water', 'holes', 'rim'].map((kind) => this.section(kind));
    return {
      ...grid,
      heights: numbersIn(this.section('ground'), 'height', 'f32', samples),
      water: water && numbersIn(water, 'height', 'f32', samples),
      ...(holes && { holes: numbersIn(holes, 'open', 'u8', samples) }),
      ...(rim && { rim: numbersIn(rim, 'position', 'f32', 3 * rim.rows) }),
      layers: weighted('layer'),
      masks: weighted('mask'),
    };
  }

  private readGraphs(section: Section): LoadedGraph[] {
    const graphs = new Map<unknown, LoadedNode[]>();
    const nodes = rowsOf(section).map(({ nodeId, graphIndex, ...properties }) => {
      const node = withExtra<LoadedNode & { next: string[] }>({
        ...properties,
        id: nodeId,
        next: [],
      });
      if (!graphs.has(graphIndex)) graphs.set(graphIndex, []);
      graphs.get(graphIndex)!.push(node);
      return node;
    });
    for (const { from, to } of rowsOf(this.section('links', section.name)))
      rowAt(nodes, from).next.push(rowAt(nodes, to).id);
    return [...graphs.values()].map((nodes) => ({ kind: section.name, nodes }));
  }
}
