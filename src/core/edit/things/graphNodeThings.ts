import { retarget } from '../../model/level/levelReferences';
import type { ThingKind } from './things';
import type { Table } from '../../records/table';
import { kindOfNode, type GraphNode } from '../../model/graphs/graphNode';
import { neighboursOf, predecessorsOf, withNodes } from '../../scene/graphs/graphs';
import { nodePlacedAt, nodeTransform } from '../../scene/links/nodePlace';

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
  table: 'graphNodes',
  exists: (level, id) => level.graphNodes.has(id),
  name: (level, id) => `${kindOfNode(level.graphNodes.get(id)!)} node`,
  transform: nodeTransform,

  move: (level, transforms) =>
    withNodes(
      level,
      [...transforms].map(([id, world]) => [
        id,
        nodePlacedAt(level, level.graphNodes.get(id)!, world),
      ]),
    ),

  remove(level, ids, catalog) {
    const nodes = level.graphNodes;
    const gone = new Set(ids);
    const unlinked = ids
      .flatMap((id) => predecessorsOf(nodes, id))
      .map(
        (id) =>
          [
            id,
            { ...nodes.get(id), next: nodes.get(id)!.next!.filter((to) => !gone.has(to)) },
          ] as const,
      );
    const removed = ids.map((id) => [id, undefined] as const);
    return retarget(
      withNodes(level, [...unlinked, ...removed]),
      catalog,
      'graphNodes',
      heirsOf(nodes, gone),
    );
  },
};
