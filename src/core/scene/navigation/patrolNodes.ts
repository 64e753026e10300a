import { distanceOnMap } from '../../base/math/plane';
import { IDENTITY, type Vec3 } from '../../base/math/transform';
import { kindOfNode } from '../../model/graphs/graphNode';
import { patrolKind } from '../../model/graphs/kinds';
import type { Level } from '../../model/level/level';

/** The node that a patrol names as its start or, failing that, the nearest on the map. */
export function firstPatrolNode(
  level: Level,
  start: string | undefined,
  from: Vec3,
): string | undefined {
  if (start !== undefined && level.graphNodes.has(start)) return start;
  let nearest: { id?: string; away: number } = { away: Infinity };
  for (const [id, node] of level.graphNodes.sorted()) {
    const away = distanceOnMap(node.position ?? IDENTITY.position, from);
    if (kindOfNode(node) === patrolKind.kind && away < nearest.away) nearest = { id, away };
  }
  return nearest.id;
}
