import { writtenValue } from '../../model/config/fieldValues';
import { isGraphWide, type GraphKind } from '../../model/graphs/graphKind';
import type { GraphNode } from '../../model/graphs/graphNode';
import type { Level } from '../../model/level/level';
import { own, sameValue } from '../../records/json';
import { graphsHolding, withNodes } from '../../scene/graphs/graphs';

/** A node with one of its kind's properties set, which is left out where it is the default. */
export function withProperty(
  node: GraphNode,
  kind: GraphKind,
  key: string,
  value: unknown,
): GraphNode {
  const written = writtenValue(own(kind.fields.properties, key), value);
  const isKept = value !== undefined && sameValue(own(node, key), value);
  return isKept || own(node, key) === written ? node : { ...node, [key]: written };
}

/** Sets a property of some nodes or, if it is graph-wide, of all the nodes of their graphs. */
export function setNodeProperty(
  level: Level,
  kind: GraphKind,
  ids: readonly string[],
  key: string,
  update: (old: unknown) => unknown,
): Level {
  const nodeAt = (id: string): GraphNode => level.graphNodes.get(id)!;
  const groups = isGraphWide(kind, key)
    ? graphsHolding(level, ids).map(({ nodes }) => nodes)
    : ids.map((id) => [id]);
  const changed = groups.flatMap((group) => {
    const value = update(own(nodeAt(group[0]), key));
    return group
      .map((id) => [id, withProperty(nodeAt(id), kind, key, value)] as const)
      .filter(([id, node]) => node !== nodeAt(id));
  });
  return withNodes(level, changed);
}
