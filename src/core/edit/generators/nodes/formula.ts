import type { Pin } from '../../../model/nodes/nodeDefinition';
import { defineNode, type GeneratorNode } from '../generatorNode';

/**
 * Makes the nodes of one category whose value is a formula of their inputs, in order. Each formula
 * has its own loop: a shared one that called it for each sample would be several times slower.
 */
export const formulasOf =
  (category: string) =>
  (
    type: string,
    title: string,
    description: string,
    inputs: readonly Pin[],
    fill: (out: Float32Array, ...rows: Float32Array[]) => void,
  ): GeneratorNode =>
    defineNode({
      type,
      title,
      category,
      description,
      inputs,
      prepare(node) {
        const [out, rows] = [node.output(), inputs.map(({ name }) => node.input(name))];
        return () => fill(out, ...rows);
      },
    });
