import type { TSchema } from '@sinclair/typebox';
import { titleOf } from '../../base/words';
import {
  endOf,
  nodeTitle,
  opposite,
  pinsOf,
  typeAt,
  wiresOf,
  type Graph,
  type Side,
} from './graph';
import { nodeValue, type PinType } from './nodeDefinition';

export interface ValueFace {
  readonly name: string;
  readonly title: string;
  readonly schema?: TSchema;
  readonly value?: unknown;
}

export interface PinFace extends ValueFace {
  readonly type: PinType;
  readonly wired: boolean;
  /** The node does not have it. It is shown so that its wire can be seen and removed. */
  readonly lost?: boolean;
}

/** All that a node shows. It is plain data, so a view can tell whether it has changed. */
export interface NodeFace extends Record<Side, readonly PinFace[]> {
  readonly title: string;
  /** Absent for a stand-in. */
  readonly category?: string;
  readonly description: string;
  readonly settings: readonly ValueFace[];
  /** For a node such as Sequence. */
  readonly pinCount?: { readonly canAdd: boolean; readonly canRemove: boolean };
}

function pinFaces(graph: Graph, id: string, side: Side): PinFace[] {
  const node = graph.doc.nodes.get(id)!;
  const wires = new Map(
    wiresOf(graph.doc, id, side).map(([, wire]) => [endOf(wire, side).name, wire]),
  );
  const declared = pinsOf(graph, id)[side].map(
    ({ name, type, title = titleOf(name), schema }): PinFace => ({
      name,
      title,
      type: type === 'pass' ? typeAt(graph, { node: id, side, name }) : type,
      wired: wires.delete(name),
      ...(side === 'inputs' && { schema, value: nodeValue(node, name, schema) }),
    }),
  );
  const lost = [...wires].map(([name, wire]) => {
    const type = typeAt(graph, endOf(wire, opposite(side)));
    return { name, title: name, type, wired: true, lost: true };
  });
  return [...declared, ...lost];
}

export function faceOf(graph: Graph, id: string): NodeFace | undefined {
  const node = graph.doc.nodes.get(id);
  if (!node) return undefined;
  const definition = graph.library.get(node.type);
  const settings = Object.entries<TSchema>(definition?.settings?.properties ?? {}).map(
    ([name, schema]) => ({
      name,
      title: schema.title ?? titleOf(name),
      schema,
      value: nodeValue(node, name, schema),
    }),
  );
  const count = settings.find(({ name }) => name === definition?.pinCount);
  return {
    title: nodeTitle(graph, id),
    category: definition?.category,
    description:
      definition?.description ?? 'An unknown kind of node. It stays in the file as it is.',
    inputs: pinFaces(graph, id, 'inputs'),
    outputs: pinFaces(graph, id, 'outputs'),
    settings: settings.filter((setting) => setting !== count && setting.schema.widget !== 'hidden'),
    pinCount: count && {
      canAdd: count.value !== count.schema.maximum,
      canRemove: count.value !== (count.schema.minimum ?? 1),
    },
  };
}
