import type { TSchema } from '@sinclair/typebox';
import { clamp } from '../../base/math/scalar';
import { own, sameValue, withValueAt, type JsonObject } from '../../records/json';
import { withoutDefaults } from '../../records/schema';
import { Table } from '../../records/table';
import {
  endOf,
  pinAt,
  pinsOf,
  SIDES,
  wireBetween,
  wiresAt,
  wiresOf,
  type Graph,
} from '../../model/nodes/graph';
import { idsIn, refOf, rounded, type Item, type Point } from './items';
import { nodeValue } from '../../model/nodes/nodeDefinition';
import { CommentBox, NodeRecord, type NodeDoc } from '../../model/nodes/nodeDoc';
import { reroute } from '../../model/nodes/reroute';
import { connect, disconnect, wireProblem } from '../../model/nodes/wires';

const withNode = <D extends NodeDoc>(doc: D, id: string, node: NodeRecord): D => ({
  ...doc,
  nodes: doc.nodes.set(id, withoutDefaults(NodeRecord, node)),
});

export const addNode = <D extends NodeDoc>(
  doc: D,
  id: string,
  { type, values }: { type: string; values?: JsonObject },
  position: Point,
): D => withNode(doc, id, { type, position: rounded(position), values });

/** Adds a comment, or changes some of its fields. */
export const withComment = <D extends NodeDoc>(doc: D, id: string, fields: CommentBox): D => ({
  ...doc,
  comments: doc.comments.set(
    id,
    withoutDefaults(CommentBox, { ...doc.comments.get(id), ...fields }),
  ),
});

export function moveItems<D extends NodeDoc>(doc: D, places: Iterable<readonly [Item, Point]>): D {
  let moved = doc;
  for (const [item, point] of places) {
    const { table, id } = refOf(item);
    if (!doc[table].has(id)) continue;
    const position = rounded(point);
    if (table === 'comments') moved = withComment(moved, id, { position });
    if (table === 'nodes') moved = withNode(moved, id, { ...doc.nodes.get(id)!, position });
  }
  return moved;
}

/** A node takes its wires with it. */
export function removeItems<D extends NodeDoc>(doc: D, items: readonly Item[]): D {
  const without = <T>(table: Table<T>, ids: readonly string[]): Table<T> =>
    table.with(ids.map((id) => [id, undefined]));
  const nodes = idsIn(items, 'nodes');
  const attached = nodes.flatMap((node) =>
    SIDES.flatMap((side) => wiresOf(doc, node, side).map(([id]) => id)),
  );
  return {
    ...doc,
    nodes: without(doc.nodes, nodes),
    wires: without(doc.wires, [...idsIn(items, 'wires'), ...attached]),
    comments: without(doc.comments, idsIn(items, 'comments')),
  };
}

/** Clears the canvas. A script's variables stay, as levels may set them. */
export const resetGraph = <D extends NodeDoc>(doc: D): D => ({
  ...doc,
  nodes: Table.of(),
  wires: Table.of(),
  comments: Table.of(),
});

function valueSchema(graph: Graph, id: string, name: string): TSchema | undefined {
  const settings = graph.library.get(graph.doc.nodes.get(id)!.type)?.settings;
  return (
    own<TSchema>(settings?.properties, name) ??
    pinAt(graph, { node: id, side: 'inputs', name })?.schema
  );
}

/** Sets a setting or an unwired input. Its default is not written. */
export function setValue<D extends NodeDoc>(
  graph: Graph<D>,
  id: string,
  name: string,
  value: unknown,
): D {
  const node = graph.doc.nodes.get(id);
  if (!node) return graph.doc;
  const isDefault = sameValue(value, valueSchema(graph, id, name)?.default);
  return withNode(
    graph.doc,
    id,
    withValueAt(node, ['values', name], isDefault ? undefined : value),
  );
}

/** Adds pins to a node such as Sequence or, with a negative `step`, removes them with their wires. */
export function changePinCount<D extends NodeDoc>(graph: Graph<D>, id: string, step: number): D {
  const node = graph.doc.nodes.get(id);
  const setting = node && graph.library.get(node.type)?.pinCount;
  if (!setting) return graph.doc;
  const schema = valueSchema(graph, id, setting)!;
  const wanted = (nodeValue(node, setting, schema) as number) + step;
  let doc = setValue(graph, id, setting, clamp(wanted, schema.minimum ?? 1, schema.maximum ?? 64));
  const [before, after] = [pinsOf(graph, id), pinsOf({ ...graph, doc }, id)];
  for (const side of SIDES) {
    for (const { name } of before[side]) {
      if (after[side].some((pin) => pin.name === name)) continue;
      doc = disconnect(doc, { node: id, side, name });
      if (side === 'inputs') doc = setValue({ ...graph, doc }, id, name, undefined);
    }
  }
  return doc;
}

/** Leads a wire through a new reroute. */
export function insertReroute<D extends NodeDoc>(
  graph: Graph<D>,
  wireId: string,
  id: string,
  position: Point,
): D {
  const wire = graph.doc.wires.get(wireId)!;
  const cut = { ...graph.doc, wires: graph.doc.wires.set(wireId, undefined) };
  const halves = [
    { ...wire, to: id, input: 'in' },
    { ...wire, from: id, output: 'out' },
  ];
  return halves.reduce(
    (doc, half) => connect({ ...graph, doc }, half),
    addNode(cut, id, reroute, position),
  );
}

/** Removes items, but where one is a reroute, joins what it connected. */
export function dissolveItems<D extends NodeDoc>(graph: Graph<D>, items: readonly Item[]): D {
  let { doc } = graph;
  const others = items.filter((item) => {
    const { table, id } = refOf(item);
    return table !== 'nodes' || doc.nodes.get(id)?.type !== reroute.type;
  });
  doc = removeItems(doc, others);
  for (const item of items.filter((item) => !others.includes(item))) {
    const { id } = refOf(item);
    const joins = wiresAt(doc, { node: id, side: 'inputs', name: 'in' }).flatMap(([, entering]) =>
      wiresOf(doc, id, 'outputs').map(([, leaving]) =>
        wireBetween(endOf(entering, 'outputs'), endOf(leaving, 'inputs')),
      ),
    );
    doc = removeItems(doc, [item]);
    for (const wire of joins) {
      if (!wireProblem(doc, graph.library, graph.catalog, wire))
        doc = connect({ ...graph, doc }, wire);
    }
  }
  return doc;
}
