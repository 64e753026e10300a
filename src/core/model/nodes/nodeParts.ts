import { Type } from '@sinclair/typebox';
import type { Part } from '../../records/references';
import { pinsOf, type Graph } from './graph';
import { NodeRecord } from './nodeDoc';

/** A node, and then its values under the schema that its type and its pins give them. */
export function nodeParts(graph: Graph, id: string, node: NodeRecord): Part[] {
  const definition = graph.library.get(node.type);
  const parts: Part[] = [{ path: [], schema: NodeRecord, value: node }];
  if (!definition) return parts;
  const inputs = pinsOf(graph, id).inputs.filter(({ type }) => type !== 'exec');
  const properties = {
    ...Object.fromEntries(inputs.map((pin) => [pin.name, pin.schema ?? Type.Unknown()])),
    ...definition.settings?.properties,
  };
  const values = Type.Unsafe({ type: 'object', properties });
  return [...parts, { path: ['values'], schema: values, value: node.values ?? {}, isTyped: true }];
}
