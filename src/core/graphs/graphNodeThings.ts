import { retarget } from '../level/levelReferences';
import type { ThingKind } from '../level/things';
import { kindOfNode } from './graphNode';
import { neighboursOf, predecessorsOf, withNodes } from './graphs';
import { nodePlacedAt, nodeTransform } from './nodePlace';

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
    // What referred to a node moves on to the nearest one that is left.
    const heirOf = (id: string): string | undefined => {
      const reached = new Set([id]);
      for (const node of reached) {
        if (!gone.has(node)) return node;
        for (const neighbour of neighboursOf(nodes, node)) reached.add(neighbour);
      }
      return undefined;
    };
    const heirs = new Map(ids.map((id) => [id, heirOf(id)]));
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
    return retarget(withNodes(level, [...unlinked, ...removed]), catalog, 'graphNodes', heirs);
  },
};
