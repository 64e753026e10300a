import type { TObject, TProperties } from '@sinclair/typebox';
import { fieldsOf } from '../components/resolve';
import { liftedByGround } from '../level/entities';
import type { Level } from '../level/level';
import { transformOf, type Transform } from '../math/transform';
import { memoized } from '../memo';
import { withoutDefaults } from '../records/schema';
import type { Table } from '../records/table';
import { TableIndex } from '../records/tableIndex';
import { compareText } from '../text';
import type { GraphKind } from './graphKind';
import { GraphNode, kindOfNode } from './graphNode';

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

const graphsIn = memoized((nodes: Table<GraphNode>): readonly Graph[] => {
  const seen = new Set<string>();
  return nodes.sorted().flatMap(([id]) => {
    if (seen.has(id)) return [];
    const graph = graphAround(nodes, id);
    for (const member of graph.nodes) seen.add(member);
    return graph;
  });
});

export const graphsOf = (level: Level): readonly Graph[] => graphsIn(level.graphNodes);

/** A graph's properties, as its first node has them. */
export const graphFields = <P extends TProperties>(
  level: Level,
  graph: Graph,
  kind: GraphKind<P>,
): TObject<P>['static'] => fieldsOf(kind, level.graphNodes.get(graph.nodes[0])!);

export const nodeTransform = (level: Level, id: string): Transform =>
  liftedByGround(level, transformOf(level.graphNodes.get(id)!));

/** Adds, replaces or removes nodes, leaving out what is default. */
export function withNodes(
  level: Level,
  nodes: Iterable<readonly [string, GraphNode | undefined]>,
): Level {
  const tidy = [...nodes].map(([id, node]) => [id, withoutDefaults(GraphNode, node)] as const);
  return { ...level, graphNodes: level.graphNodes.with(tidy) };
}
