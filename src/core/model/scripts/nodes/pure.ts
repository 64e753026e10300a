import type { Pin, PinType } from '../../nodes/nodeDefinition';
import type { Json } from '../../../records/json';
import { result } from '../pins';
import { defineNode, type ScriptNode } from '../scriptNode';

type Formula = (...values: never[]) => Json;

/** Makes the nodes of one category that are a formula of their inputs, in order. */
export const formulasOf =
  (category: string) =>
  (
    type: string,
    title: string,
    description: string,
    inputs: readonly Pin[],
    gives: PinType,
    formula: Formula,
  ): ScriptNode =>
    defineNode({
      type,
      title,
      category,
      description,
      inputs,
      outputs: [result(gives)],
      compute: (node) => formula(...inputs.map(({ name }) => node.input<never>(name))),
    });
