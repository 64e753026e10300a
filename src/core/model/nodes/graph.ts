import { memoized } from '../../base/memo';
import type { Table } from '../../records/table';
import type { NodeContext, NodeLibrary, Pin, Pins, PinType } from './nodeDefinition';
import type { NodeDoc, Wire } from './nodeDoc';

/** A script or generator, with what it takes to know its nodes' pins. */
export interface Graph<D extends NodeDoc = NodeDoc> extends NodeContext {
  readonly doc: D;
  readonly library: NodeLibrary;
}

export type Side = keyof Pins;

export interface PinRef {
  readonly node: string;
  readonly side: Side;
  readonly name: string;
}

export const SIDES: readonly Side[] = ['inputs', 'outputs'];
export const opposite = (side: Side): Side => (side === 'inputs' ? 'outputs' : 'inputs');

export const endOf = (wire: Wire, side: Side): PinRef =>
  side === 'inputs'
    ? { node: wire.to, side, name: wire.input }
    : { node: wire.from, side, name: wire.output };

/** The wire that joins an input and an output, given in either order. */
export function wireBetween(a: PinRef, b: PinRef): Wire {
  const [output, input] = a.side === 'outputs' ? [a, b] : [b, a];
  return { from: output.node, output: output.name, to: input.node, input: input.name };
}

const wiresByNode = memoized((wires: Table<Wire>) => {
  const index = new Map<string, Record<Side, [string, Wire][]>>();
  for (const entry of wires.sorted()) {
    for (const side of SIDES) {
      const { node } = endOf(entry[1], side);
      if (!index.has(node)) index.set(node, { inputs: [], outputs: [] });
      index.get(node)![side].push(entry);
    }
  }
  return index;
});

/** The wires at one side of a node, sorted by id. */
export const wiresOf = (doc: NodeDoc, node: string, side: Side): readonly [string, Wire][] =>
  wiresByNode(doc.wires).get(node)?.[side] ?? [];

export const wiresAt = (doc: NodeDoc, { node, side, name }: PinRef): [string, Wire][] =>
  wiresOf(doc, node, side).filter(([, wire]) => endOf(wire, side).name === name);

/** None for a node that is missing or of an unknown type. */
export function pinsOf(graph: Graph, id: string): Pins {
  const node = graph.doc.nodes.get(id);
  const definition = node && graph.library.get(node.type);
  return definition?.pins(node!, graph) ?? { inputs: [], outputs: [] };
}

export const pinAt = (graph: Graph, { node, side, name }: PinRef): Pin | undefined =>
  pinsOf(graph, node)[side].find((pin) => pin.name === name);

export function nodeTitle({ doc, library }: Graph, id: string): string {
  const node = doc.nodes.get(id);
  if (!node) return id;
  const definition = library.get(node.type);
  return definition?.titleOf?.(node) ?? definition?.title ?? node.type;
}

/** A pin's type or, for a reroute, the types of the pins at the far ends of its wires. */
export function typesBeyond(graph: Graph, start: PinRef, ways: readonly Side[]): PinType[] {
  const types: PinType[] = [];
  const passed = new Set<string>();
  const queue = [start];
  for (const end of queue) {
    const type = pinAt(graph, end)?.type;
    if (type && type !== 'pass') types.push(type);
    if (type !== 'pass' || passed.has(end.node)) continue;
    passed.add(end.node);
    for (const side of ways) {
      for (const [, wire] of wiresOf(graph.doc, end.node, side))
        queue.push(endOf(wire, opposite(side)));
    }
  }
  return types;
}

/** What a pin carries. A reroute takes the type of its source, else of what it feeds, else stays `pass`. */
export const typeAt = (graph: Graph, pin: PinRef): PinType =>
  typesBeyond(graph, pin, ['inputs'])[0] ?? typesBeyond(graph, pin, SIDES)[0] ?? 'pass';

export function wireType(graph: Graph, wire: Wire): PinType {
  const type = typeAt(graph, endOf(wire, 'outputs'));
  return type === 'pass' ? typeAt(graph, endOf(wire, 'inputs')) : type;
}
