import type { Catalog } from '../../model/catalog/catalog';
import { roadKind } from '../../model/graphs/kinds';
import { isRowKind } from '../../model/graphs/rowKind';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import type { Table } from '../../records/table';
import { sizeOfBridges, type BridgePlan } from '../bridges/bridgePieces';
import { courseIndexOf } from '../graphs/courseIndex';
import { graphFields, graphsHolding, withNeighbours, type Graph } from '../graphs/graphs';
import { planRow, rowStyleOf, type RowPlan } from '../rows/rowPlan';
import { heightFinderOf } from '../terrain/ground';
import { counterOf, COUNTLESS } from './repeatedPrefab';

/** What one graph node is to put into the level. */
export type Plan = RowPlan | BridgePlan;

export function sizeOfPlan(catalog: Catalog, plan: Plan | undefined): number {
  if (!plan) return 0;
  const size = plan.kind === 'row' ? counterOf(catalog).ofRow(plan).records : sizeOfBridges(plan);
  return size < COUNTLESS ? size : COUNTLESS;
}

interface Planner {
  readonly style?: Plan['style'];
  planOf(node: string): Plan | undefined;
}

export function plannerOf(level: Level, { config }: Catalog, graph: Graph): Planner {
  const nodes = level.graphNodes;
  if (isRowKind(config, graph.kind)) {
    const style = rowStyleOf(nodes, graph, heightFinderOf(level));
    const planOf = (node: string): Plan | undefined =>
      nodes.get(node)!.kind === graph.kind ? planRow(nodes, node, style) : undefined;
    return { style, planOf };
  }
  const { bridges, deck, rail, pier, rails, pieceLength } = graphFields(level, graph, roadKind);
  if (graph.kind !== roadKind.kind || !bridges) return { planOf: () => undefined };
  const style = { deck, rail, pier, rails, pieceLength };
  const planOf = (node: string): Plan | undefined => {
    const spans = courseIndexOf(level).spans.get(node);
    return spans && { kind: 'bridge', node, style, spans };
  };
  return { style, planOf };
}

/** The plans that differ after an edit. `onMovedGround` are nodes, whose rows may be level with them. */
export function changedPlans(
  last: { readonly base: Level; readonly plans: Table<Plan> },
  level: Level,
  catalog: Catalog,
  onMovedGround: readonly string[],
): [string, Plan | undefined][] {
  const [old, nodes] = [last.base.graphNodes, level.graphNodes];
  const edited = old.diff(nodes).map(({ id }) => id);
  const respanned = courseIndexOf(last.base).spans.diff(courseIndexOf(level).spans, Object.is);
  // A node bends the links of its neighbours, and some of those leave from one step farther off.
  const near = withNeighbours(nodes, withNeighbours(nodes, withNeighbours(old, edited)));
  for (const { id } of respanned) near.add(id);

  const plans = new Map<string, Plan | undefined>(Array.from(near, (id) => [id, undefined]));
  for (const graph of graphsHolding(level, [...near, ...onMovedGround])) {
    const { style, planOf } = plannerOf(level, catalog, graph);
    for (const id of graph.nodes)
      if (near.has(id) || !sameValue(style, last.plans.get(id)?.style)) plans.set(id, planOf(id));
  }
  return [...plans].filter(([id, plan]) => !sameValue(plan, last.plans.get(id)));
}
