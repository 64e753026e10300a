import { InputError } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import type { Level } from '../../model/level/level';
import { clamp } from '../../base/math/scalar';
import { nodeTitle } from '../../model/nodes/graph';
import { nodesTopDown, type NodeDoc } from '../../model/nodes/nodeDoc';
import { constraintWeights } from '../../scene/terrain/constraint';
import type { Constraint } from '../../model/terrain/constraint';
import type { Catalog } from '../../model/catalog/catalog';
import { gridOf, type Region } from '../../model/heightfield/grid';
import { writeSharedBands, type BandExchange } from './bandExchange';
import { bandAt, countBands } from './bands';
import type { Bound, Result, Writer } from './generatorNode';
import { generatorGraph, Pass, type GeneratorGraph, type OnError } from './pass';

/** The output nodes in the order they run: from the top of the canvas down. */
export const outputsOf = ({ doc, library }: GeneratorGraph): string[] =>
  nodesTopDown(doc)
    .filter(([, { type }]) => library.get(type)?.writer)
    .map(([id]) => id);

/** The rows that an output node writes from. */
export const resultRows = (node: Bound): Float32Array[] => ['value', 'amount'].map(node.input);

/** A sample whose value is not a number is left alone. `amounts` is used up. */
export function resultOf(
  region: Region,
  values: Float32Array,
  amounts: Float32Array,
  allowed?: Float32Array,
): Result {
  for (let i = 0; i < values.length; i++) {
    const sound = Number.isFinite(values[i]) && amounts[i] > 0;
    amounts[i] = sound ? clamp(amounts[i], 0, 1) * (allowed ? allowed[i] : 1) : 0;
  }
  return { region, values, shares: amounts };
}

export interface RunOptions {
  readonly seed: number;
  readonly catalog?: Catalog;
  readonly constraint?: Constraint;
  readonly progress?: OnProgress;
  /** One for each output, if another thread is doing the same run. */
  readonly exchanges?: readonly BandExchange[];
}

/**
 * Runs a sound generator on a level with terrain. Each output sees the level as those before it
 * have left it, so rock can be painted on slopes that the same generator has made.
 */
export function generate(
  original: Level,
  generator: NodeDoc,
  { seed, catalog, constraint = {}, progress, exchanges }: RunOptions,
): Level {
  const graph = generatorGraph(generator, catalog);
  const outputs = outputsOf(graph);
  if (outputs.length === 0)
    throw new InputError('The generator writes nothing. Add an output node, such as Write Height.');
  const refuse: OnError = (id, { message }) => {
    throw new InputError(`${nodeTitle(graph, id)} (node "${id}"): ${message}`);
  };
  const grid = gridOf(original)!;
  const bands = countBands(grid);
  const allowed: Float32Array[] = [];
  return outputs.reduce((before, id, index) => {
    const pass = new Pass(graph, [id], before, seed, refuse);
    const node = pass.bind(id);
    const [rows, writer] = [resultRows(node), writerOf(graph, id, node, refuse)!];
    function writeBand(level: Level, band: number): Level {
      progress?.((index + band / bands) / outputs.length);
      const region = bandAt(grid, band);
      const [values, amounts] = pass.run(rows, region);
      allowed[band] ??= constraintWeights(original, constraint, region);
      return writer.write(level, resultOf(region, values, amounts, allowed[band]));
    }
    if (exchanges)
      return writeSharedBands(exchanges[index], writer.level, writer.channel, writeBand);
    return Array.from({ length: bands }, (_, band) => band).reduce(writeBand, writer.level);
  }, original);
}

/** `undefined` if the node cannot write to this level, and `onError` returns. */
export function writerOf(
  { doc, library }: GeneratorGraph,
  id: string,
  node: Bound,
  onError: OnError,
): Writer | undefined {
  try {
    return library.get(doc.nodes.get(id)!.type)!.writer!(node);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return void onError(id, error);
  }
}
