import type { Table } from '../../records/table';
import { kindOfNode, type GraphNode } from '../../model/graphs/graphNode';
import { nodePlacedAt, nodeTransform } from '../../scene/links/nodePlace';
import { shifted } from '../../base/math/transform';
import { referencesOf, retarget } from '../../model/level/levelReferences';
import {
  graphAround,
  neighboursOf,
  predecessorsOf,
  withNodes,
  type Link,
} from '../../scene/graphs/graphs';
import { isCourseNode } from '../../scene/graphs/curve';
import { baseHeight } from '../../scene/graphs/baseHeight';
import { groundHeight } from '../../scene/terrain/ground';
import { gatesAmong, setGates } from './gates';
import type { ThingKind } from './thingKind';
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
