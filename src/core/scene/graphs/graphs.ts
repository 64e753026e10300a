import type { TObject, TProperties } from '@sinclair/typebox';
import { incremental } from '../../base/memo';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import { withoutDefaults } from '../../records/schema';
import { Table, type Difference } from '../../records/table';
import { TableIndex } from '../../records/tableIndex';
import { compareText } from '../../base/text';
import type { GraphKind } from '../../model/graphs/graphKind';
import { GraphNode, kindOfNode } from '../../model/graphs/graphNode';

export type Link = readonly [from: string, to: string];

/** A connected set of nodes. It is never stored, so linking merges and deleting splits for free. */
export interface Graph {
  readonly kind: string;
  /** Sorted. Where nodes disagree on a graph-wide property, the first one wins. */
  readonly nodes: readonly string[];
  readonly links: readonly Link[];
}

const byTarget = new TableIndex<GraphNode>(({ next }) => next ?? []);

/** The nodes that this one links to, without any that are missing. */
export const successorsOf = (nodes: Table<GraphNode>, id: string): string[] =>
  [...new Set(nodes.get(id)?.next)].filter((target) => nodes.has(target));

export const predecessorsOf = (nodes: Table<GraphNode>, id: string): string[] =>
  [...byTarget.find(nodes, id)].sort(compareText);

export const neighboursOf = (nodes: Table<GraphNode>, id: string): string[] => [
  ...new Set([...successorsOf(nodes, id), ...predecessorsOf(nodes, id)]),
];

/** The given nodes, and those that are one link away from any of them. */
export const withNeighbours = (nodes: Table<GraphNode>, ids: Iterable<string>): Set<string> =>
  new Set([...ids].flatMap((id) => [id, ...neighboursOf(nodes, id)]));

/** The graph that a node belongs to. */
export function graphAround(nodes: Table<GraphNode>, id: string): Graph {
  const members = new Set([id]);
  for (const member of members)
    for (const neighbour of neighboursOf(nodes, member)) members.add(neighbour);
  const sorted = [...members].sort(compareText);
  return {
    kind: kindOfNode(nodes.get(sorted[0])!),
    nodes: sorted,
    links: sorted.flatMap((from) => successorsOf(nodes, from).map((to): Link => [from, to])),
  };
}

/** Whether a node's edit can change which graphs there are. */
export const rewires = ({ before, after }: Difference<GraphNode>): boolean =>
  !before || !after || before.kind !== after.kind || !sameValue(before.next, after.next);

interface Partition {
  readonly nodes: Table<GraphNode>;
  readonly graphs: readonly Graph[];
  readonly byNode: Table<Graph>;
}

/** Finds again only the graphs that were rewired, so that the others stay the same objects. */
function repartition(old: Partition, nodes: Table<GraphNode>): Partition {
  const rewired = old.nodes.diff(nodes).filter(rewires);
  if (rewired.length === 0) return { ...old, nodes };
  const touched = withNeighbours(
    nodes,
    rewired.map(({ id }) => id),
  );
  const stale = new Set([...touched].flatMap((id) => old.byNode.get(id) ?? []));
  const graphs = old.graphs.filter((graph) => !stale.has(graph));
  const found = new Map<string, Graph | undefined>();
  for (const id of [...touched, ...[...stale].flatMap((graph) => graph.nodes)]) {
    if (found.has(id)) continue;
    const graph = nodes.has(id) ? graphAround(nodes, id) : undefined;
    for (const member of graph?.nodes ?? [id]) found.set(member, graph);
    if (graph) graphs.push(graph);
  }
  graphs.sort((a, b) => compareText(a.nodes[0], b.nodes[0]));
  return { nodes, graphs, byNode: old.byNode.with(found) };
}

const NO_GRAPHS: Partition = { nodes: Table.of(), graphs: [], byNode: Table.of() };

const partitionOf = incremental<Table<GraphNode>, Partition>(
  ({ lineage }) => lineage,
  (nodes, last = NO_GRAPHS) => repartition(last, nodes),
);

/** In the order of their first nodes. */
export const graphsOf = (level: Level): readonly Graph[] => partitionOf(level.graphNodes).graphs;

/** The graphs that some nodes belong to, each once. */
export function graphsHolding(level: Level, ids: Iterable<string>): Graph[] {
  const { byNode } = partitionOf(level.graphNodes);
  return [...new Set([...ids].flatMap((id) => byNode.get(id) ?? []))];
}

/** A graph's properties, as its first node has them. */
export const graphFields = <P extends TProperties>(
  level: Level,
  graph: Graph,
  kind: GraphKind<P>,
): TObject<P>['static'] => fieldsOf(kind, level.graphNodes.get(graph.nodes[0])!);

/** Adds, replaces or removes nodes, leaving out what is default. */
export function withNodes(
  level: Level,
  nodes: Iterable<readonly [string, GraphNode | undefined]>,
): Level {
  const tidy = [...nodes].map(([id, node]) => [id, withoutDefaults(GraphNode, node)] as const);
  return { ...level, graphNodes: level.graphNodes.with(tidy) };
}
