import { boundsOf, lengthOf, overlap, type MapBounds } from '../../base/math/plane';
import type { Transform } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import { mapPointOf } from '../../model/graphs/graphNode';
import { graphKinds } from '../../model/graphs/kinds';
import type { Level } from '../../model/level/level';
import { own } from '../../records/json';
import { graphsHolding, graphsOf, type Graph } from '../graphs/graphs';
import { nodeTransform } from './nodePlace';

/** How far a curve may swing out of the box around its nodes, as a share of that box's diagonal. */
const SWING = 0.2;

/** It stays the same object until its nodes, or the ground under it, change. */
export interface SceneGraph extends Graph {
  /** Around all that it puts on the map. */
  readonly area: MapBounds;
}

export interface PlacedNode {
  readonly id: string;
  readonly world: Transform;
  /** The node's own, with the graph-wide ones as the first node has them. */
  readonly properties: Readonly<Record<string, unknown>>;
}

function sceneGraph(level: Level, graph: Graph): SceneGraph {
  const points = graph.nodes.map((id) => mapPointOf(level.graphNodes.get(id)!));
  const { minX, minZ, maxX, maxZ } = boundsOf(points);
  return { ...graph, area: boundsOf(points, 1 + SWING * lengthOf(maxX - minX, maxZ - minZ)) };
}

export const resolveGraphs = (level: Level): readonly SceneGraph[] =>
  graphsOf(level).map((graph) => sceneGraph(level, graph));

/** Makes anew the graphs that were edited or lie on `movedGround`. */
export function updateGraphs(
  last: { readonly level: Level; readonly graphs: readonly SceneGraph[] },
  level: Level,
  movedGround: MapBounds | undefined,
): readonly SceneGraph[] {
  const edited = last.level.graphNodes.diff(level.graphNodes).map(({ id }) => id);
  if (edited.length === 0 && !movedGround) return last.graphs;
  // A graph that was cut in two has a half without an edited node, so both versions are asked.
  const stale = new Set(
    [last.level, level]
      .flatMap((each) => graphsHolding(each, edited))
      .flatMap(({ nodes }) => nodes),
  );
  const kept = new Map(
    last.graphs
      .filter(
        ({ nodes, area }) => !stale.has(nodes[0]) && !(movedGround && overlap(area, movedGround)),
      )
      .map((graph) => [graph.nodes[0], graph]),
  );
  return graphsOf(level).map((graph) => kept.get(graph.nodes[0]) ?? sceneGraph(level, graph));
}

export function placedNodes(level: Level, catalog: Catalog, graph: Graph): PlacedNode[] {
  const fields = graphKinds(catalog.config).get(graph.kind)?.fields.properties ?? {};
  const first = level.graphNodes.get(graph.nodes[0])!;
  const shared = Object.keys(fields).filter((name) => fields[name].graphWide);
  const ofGraph = Object.fromEntries(shared.map((name) => [name, own(first, name)]));
  return graph.nodes.map((id) => {
    const { kind, next, position, rotation, scale, editorLayer, ...ofNode } =
      level.graphNodes.get(id)!;
    return { id, world: nodeTransform(level, id), properties: { ...ofNode, ...ofGraph } };
  });
}
