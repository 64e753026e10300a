import type { TSchema } from '@sinclair/typebox';
import { InputError } from '../../base/errors';
import type { Level } from '../../model/level/level';
import { dependenciesOf } from '../../model/nodes/cycles';
import { pinAt, wiresAt, type Graph } from '../../model/nodes/graph';
import { nodeValue, type NodeLibrary } from '../../model/nodes/nodeDefinition';
import type { NodeDoc } from '../../model/nodes/nodeDoc';
import { reroute } from '../../model/nodes/reroute';
import { emptyCatalog, type Catalog } from '../../model/catalog/catalog';
import { own } from '../../records/json';
import { gridOf, xOf, zOf, type Grid, type Region } from '../../model/heightfield/grid';
import { registryOf } from '../../model/config/config';
import type { Bound, Domain, GeneratorNode, RowStep } from './generatorNode';
import { generatorNodes } from './registry';

export type Row = Float32Array | Domain;

export interface GeneratorGraph extends Graph {
  readonly library: NodeLibrary<GeneratorNode>;
}

export const generatorGraph = (doc: NodeDoc, catalog: Catalog = emptyCatalog): GeneratorGraph => ({
  doc,
  library: generatorNodes(registryOf(catalog.config)),
  catalog,
});

/** Hears that a node cannot work on this level. If it returns, the node's outputs stay at zero. */
export type OnError = (node: string, error: InputError) => void;

/**
 * Some nodes and all that they need, ready to run over a terrain. Each node has a typed array for
 * each output, and fills it a row at a time, so the graph is walked once a row and not once a sample.
 */
export class Pass {
  /** In the order they run. */
  readonly nodes: readonly string[];
  private readonly grid: Grid;
  private readonly places: Domain;
  private readonly rows = new Map<string, Row>();
  private readonly steps = new Map<string, RowStep>();

  constructor(
    private readonly graph: GeneratorGraph,
    roots: readonly string[],
    private readonly level: Level,
    private readonly seed: number,
    private readonly onError: OnError,
  ) {
    this.grid = gridOf(level)!;
    this.places = { x: this.newRow().map((_, column) => xOf(this.grid, column)), z: this.newRow() };
    this.nodes = dependenciesOf(graph, roots).order;
    for (const id of this.nodes) this.attempt(id, () => this.prepare(id));
  }

  rowOf(node: string, output: string): Row | undefined {
    return this.rows.get(`${node}/${output}`);
  }

  bind(id: string): Bound {
    const { graph, level, grid, seed } = this;
    const node = graph.doc.nodes.get(id)!;
    const settings = graph.library.get(node.type)!.settings;
    const make = <R extends Row>(output: string, row: R): R => {
      this.rows.set(`${id}/${output}`, row);
      return row;
    };
    return {
      level,
      grid,
      seed,
      setting: <T>(name: string) =>
        nodeValue(node, name, own<TSchema>(settings?.properties, name)) as T,
      isWired: (input) => this.sourceOf(id, input) !== undefined,
      input: (name) => {
        const source = this.sourceOf(id, name);
        if (source instanceof Float32Array) return source;
        const { schema } = pinAt(graph, { node: id, side: 'inputs', name })!;
        return this.newRow().fill(nodeValue(node, name, schema) as number);
      },
      domain: () => {
        const source = this.sourceOf(id, 'domain');
        return source && 'x' in source ? source : this.places;
      },
      output: (name = 'value') => make(name, this.newRow()),
      outputDomain: () => make('domain', { x: this.newRow(), z: this.newRow() }),
    };
  }

  /** Runs over the terrain or a band of it, and gives all that some rows have held, row by row. */
  run(wanted: readonly Float32Array[], band: Region = this.grid): Float32Array[] {
    const { width, depth } = band;
    const results = wanted.map(() => new Float32Array(width * depth));
    for (let row = 0; row < depth; row++) {
      this.places.z.fill(zOf(this.grid, band.row + row));
      for (const [id, step] of this.steps) this.attempt(id, () => step(band.row + row));
      wanted.forEach((values, index) => results[index].set(values, row * width));
    }
    return results;
  }

  private attempt(id: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.steps.delete(id);
      this.onError(id, error);
    }
  }

  private prepare(id: string): void {
    const { type } = this.graph.doc.nodes.get(id)!;
    const passed = type === reroute.type && this.sourceOf(id, 'in');
    if (passed) this.rows.set(`${id}/out`, passed);
    const definition = this.graph.library.get(type);
    if (!definition) throw new InputError('This kind of node is not known.');
    const step = definition.prepare?.(this.bind(id));
    if (step) this.steps.set(id, step);
  }

  private sourceOf(node: string, name: string): Row | undefined {
    const wire = wiresAt(this.graph.doc, { node, side: 'inputs', name })[0]?.[1];
    return wire && this.rowOf(wire.from, wire.output);
  }

  private newRow(): Float32Array {
    return new Float32Array(this.grid.width);
  }
}
