import { InputError } from '../../base/errors';
import type { OnProgress } from '../../base/progress';
import type { Level } from '../../model/level/level';
import { clamp } from '../../base/math/scalar';
import { nodeTitle } from '../../model/nodes/graph';
import { nodesTopDown, type NodeDoc } from '../../model/nodes/nodeDoc';
import { constraintWeights } from '../../scene/terrain/constraint';
import type { Constraint } from '../../model/terrain/constraint';
import type { Catalog } from '../../model/catalog/catalog';
import type { Bound, Result } from './generatorNode';
import { generatorGraph, Pass, type GeneratorGraph, type OnError } from './pass';

/** The output nodes in the order they run: from the top of the canvas down. */
export const outputsOf = ({ doc, library }: GeneratorGraph): string[] =>
  nodesTopDown(doc)
    .filter(([, { type }]) => library.get(type)?.write)
    .map(([id]) => id);

/** The rows that an output node writes from. */
export const resultRows = (node: Bound): Float32Array[] => ['value', 'amount'].map(node.input);

/** A sample whose value is not a number is left alone. `amounts` is used up. */
export function resultOf(
  values: Float32Array,
  amounts: Float32Array,
  allowed?: Float32Array,
): Result {
  for (let i = 0; i < values.length; i++) {
    const sound = Number.isFinite(values[i]) && amounts[i] > 0;
    amounts[i] = sound ? clamp(amounts[i], 0, 1) * (allowed ? allowed[i] : 1) : 0;
  }
  return { values, shares: amounts };
}

export interface RunOptions {
  readonly seed: number;
  readonly catalog?: Catalog;
  readonly constraint?: Constraint;
  readonly progress?: OnProgress;
}

/**
 * Runs a sound generator on a level with terrain. Each output sees the level as those before it
 * have left it, so rock can be painted on slopes that the same generator has made.
 */
export function generate(
  original: Level,
  generator: NodeDoc,
  { seed, catalog, constraint = {}, progress }: RunOptions,
): Level {
  const graph = generatorGraph(generator, catalog);
  const outputs = outputsOf(graph);
  if (outputs.length === 0)
    throw new InputError('The generator writes nothing. Add an output node, such as Write Height.');
  const refuse: OnError = (id, { message }) => {
    throw new InputError(`${nodeTitle(graph, id)} (node "${id}"): ${message}`);
  };
  const allowed = constraintWeights(original, constraint);
  return outputs.reduce((level, id, index) => {
    const pass = new Pass(graph, [id], level, seed, refuse);
    const node = pass.bind(id);
    const [values, amounts] = pass.run(resultRows(node), (share) =>
      progress?.((index + share) / outputs.length),
    );
    return writeOutput(graph, id, node, resultOf(values, amounts, allowed), refuse);
  }, original);
}

export function writeOutput(
  { doc, library }: GeneratorGraph,
  id: string,
  node: Bound,
  result: Result,
  onError: OnError,
): Level {
  try {
    return library.get(doc.nodes.get(id)!.type)!.write!(node, result);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    onError(id, error);
    return node.level;
  }
}
