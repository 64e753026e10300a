import type { Table } from '../../records/table';
import { kindOfNode, type GraphNode } from '../../model/graphs/graphNode';
import { nodePlacedAt, nodeTransform } from '../../scene/links/nodePlace';
import { shifted } from '../../base/math/transform';
import { referencesOf, retarget } from '../../model/level/levelReferences';
import {
  graphAround,
  graphsHolding,
  neighboursOf,
  predecessorsOf,
  withNodes,
  type Link,
} from '../../scene/graphs/graphs';
import { isCourseNode } from '../../scene/graphs/curve';
import { baseHeight } from '../../scene/graphs/baseHeight';
import { groundHeight } from '../../scene/terrain/ground';
import { memoized } from '../../base/memo';
import { graphKindOf } from '../../model/graphs/kinds';
import { firstLayerOf } from '../../model/level/layerMembers';
import type { Level } from '../../model/level/level';
import { sourceOfDerived } from '../../scene/entities/source';
import { setNodeProperty } from '../fields/nodeProperties';
import { gatesAmong, setGates } from './gates';
import type { FieldHolder, ThingKind } from './thingKind';
import type { Thing } from './things';

const TABLE = 'graphNodes';

export const nodeThing = (id: string): Thing => `${TABLE}/${id}`;

/** The ids of the graph nodes among some things. */
export const nodeIds = (things: readonly Thing[]): string[] =>
  things
    .filter((thing) => thing.startsWith(`${TABLE}/`))
    .map((thing) => thing.slice(TABLE.length + 1));

/** For each node that goes, the nearest one that stays, if its graph has any. */
function heirsOf(
  nodes: Table<GraphNode>,
  gone: ReadonlySet<string>,
): Map<string, string | undefined> {
  const heirs = new Map<string, string>();
  for (const id of gone) {
    const survivor = neighboursOf(nodes, id).find((neighbour) => !gone.has(neighbour));
    if (survivor !== undefined) heirs.set(id, survivor);
  }
  // Entries added on the way are visited too, so this spreads inwards from the survivors.
  for (const [id, heir] of heirs) {
    for (const neighbour of neighboursOf(nodes, id))
      if (gone.has(neighbour) && !heirs.has(neighbour)) heirs.set(neighbour, heir);
  }
  return new Map([...gone].map((id) => [id, heirs.get(id)]));
}

/** Each piece of a long row asks, so the answer is kept. */
const layersOfGraphs = memoized((level: Level) =>
  memoized((nodes: readonly string[]) => ({
    layer: firstLayerOf(
      level,
      nodes.map((id) => level.graphNodes.get(id)),
    ),
  })),
);

export const graphNodeThings: ThingKind = {
  table: TABLE,
  noun: 'a graph node',
  plural: 'graph nodes',
  dropsToFooting: true,

  find: (level, includes) =>
    level.graphNodes
      .sorted()
      .filter(([id]) => includes(nodeTransform(level, id).position))
      .map(([id]) => nodeThing(id)),
  exists: (level, id) => level.graphNodes.has(id),
  name: (level, id) => `${kindOfNode(level.graphNodes.get(id)!)} node`,
  typeOf: (level, id) => kindOfNode(level.graphNodes.get(id)!),
  references: (level, id, catalog) =>
    referencesOf(catalog, { table: TABLE, id }, level.graphNodes.get(id)).filter(
      ({ path }) => path[0] !== 'next',
    ),
  whole: (level, id) => graphAround(level.graphNodes, id).nodes.map(nodeThing),
  fieldHolders({ level, catalog }, id) {
    const node = level.graphNodes.get(id);
    if (!node) return [];
    const kind = graphKindOf(catalog.config, kindOfNode(node));
    const update: FieldHolder['update'] = (draft, key, change) =>
      setNodeProperty(draft, kind, [id], key, change);
    const frame = nodeTransform(level, id);
    return [{ schema: kind.fields, written: node, color: kind.color, frame, update }];
  },

  sourceOf: sourceOfDerived,
  layerOf(level, id) {
    const [graph] = graphsHolding(level, [id]);
    return graph && layersOfGraphs(level)(graph.nodes).layer;
  },
  moveToLayer: (level, ids, editorLayer) =>
    withNodes(
      level,
      graphsHolding(level, ids)
        .flatMap(({ nodes }) => nodes)
        .map((id) => [id, { ...level.graphNodes.get(id), editorLayer }]),
    ),

  locate: (_, id) => ({ table: TABLE, id }),
  at: (_, { table, id }) => (table === TABLE ? nodeThing(id) : undefined),

  transform: nodeTransform,
  // A road or river shapes the ground, so its nodes stand on the base under it.
  footing: (level, id) => (isCourseNode(level.graphNodes.get(id)!) ? baseHeight : groundHeight),
  move: (level, transforms) =>
    withNodes(
      level,
      [...transforms].map(([id, world]) => [
        id,
        nodePlacedAt(level, level.graphNodes.get(id)!, world),
      ]),
    ),

  remove(level, ids, catalog) {
    const arriving = ids.flatMap((id) =>
      predecessorsOf(level.graphNodes, id).map((from): Link => [from, id]),
    );
    // A gate goes with its link, and is not handed on as other references are.
    const nodes = setGates(level, gatesAmong(level, catalog.config, arriving), false).graphNodes;
    const gone = new Set(ids);
    const unlinked = arriving.map(
      ([id]) =>
        [
          id,
          { ...nodes.get(id), next: nodes.get(id)!.next!.filter((to) => !gone.has(to)) },
        ] as const,
    );
    const removed = ids.map((id) => [id, undefined] as const);
    return retarget(
      withNodes(level, [...unlinked, ...removed]),
      catalog,
      TABLE,
      heirsOf(nodes, gone),
    );
  },

  extract: (level, ids, excerpt) => ({
    ...excerpt,
    graphNodes: excerpt.graphNodes.with(ids.map((id) => [id, level.graphNodes.get(id)])),
  }),
  insert(level, { source, offset: [x, , z], isMove, idFor, relinked }) {
    // A link to a node that was not copied would join the copy to the original's graph.
    const isKept = (target: string): boolean => isMove || source.graphNodes.has(target);
    const dropped = [...source.graphNodes].flatMap(([id, { next = [] }]) =>
      next.filter((to) => !isKept(to)).map((to): Link => [id, to]),
    );
    const { graphNodes } = setGates(source, gatesAmong(source, {}, dropped), false);
    const nodes = graphNodes.sorted().map(([id, node]) => {
      const next = node.next?.filter(isKept);
      return [
        idFor(TABLE, id),
        shifted(relinked(TABLE, id, { ...node, next }), [x, 0, z]),
      ] as const;
    });
    return { level: withNodes(level, nodes), things: nodes.map(([id]) => nodeThing(id)) };
  },
};
