import { patrol } from '../../core/model/components';
import { fieldsOf } from '../../core/model/catalog';
import { kindOfNode, patrolKind } from '../../core/model/graphs';
import { nodeTransform } from '../../core/scene/links';
import type { Level } from '../../core/model/level';
import { DEGREES, quaternionOf, type Vec3 } from '../../core/base';
import { groundHeight } from '../../core/scene/terrain';
import { behaviourOf } from './behaviour';
import { patrolRoute } from './patrolRoute';

function nearestNode(level: Level, [x, , z]: Vec3): string | undefined {
  const away = (id: string): number => {
    const [nodeX, , nodeZ] = nodeTransform(level, id).position;
    return Math.hypot(nodeX - x, nodeZ - z);
  };
  const nodes = level.graphNodes
    .sorted()
    .filter(([, node]) => kindOfNode(node) === patrolKind.kind);
  return nodes.map(([id]) => id).sort((a, b) => away(a) - away(b))[0];
}

export const patrolBehaviour = behaviourOf(patrol, ({ game, actor, variables }) => {
  const { level, physics, going } = game;
  const [startX, startY, startZ] = actor.transform.position;
  const hover = startY - groundHeight(level, startX, startZ);
  let nodes: Generator<string, never> | undefined;
  let [began, goal]: (string | undefined)[] = [];
  let [waiting, paused] = [0, false];

  function begin(): void {
    if (nodes && began === variables.start) return;
    began = variables.start;
    const first =
      began !== undefined && level.graphNodes.has(began)
        ? began
        : nearestNode(level, actor.transform.position);
    nodes = first === undefined ? undefined : patrolRoute(level, first, () => game.world.random());
    goal = nodes?.next().value;
  }

  return {
    start: begin,
    changed: begin,
    tick(seconds) {
      if (goal === undefined || paused || (waiting -= seconds) > 0) return;
      const { position, quaternion, scale } = actor.transform;
      const [x, y, z] = position;
      const [goalX, , goalZ] = level.graphNodes.get(goal)!.position ?? [0, 0, 0];
      const away = Math.hypot(goalX - x, goalZ - z);
      const stride = Math.min(away, variables.speed * going.paceAt(x, z) * seconds);
      const [dx, dz] = [(goalX - x) / (away || 1), (goalZ - z) / (away || 1)];
      if (away > 0 && physics.isWallAhead([x, y + 0.5, z], [dx, 0, dz], stride + 0.4)) return;
      const [nextX, nextZ] = [x + dx * stride, z + dz * stride];
      actor.moveTo({
        position: [nextX, groundHeight(level, nextX, nextZ) + hover, nextZ],
        quaternion: away > 1e-6 ? quaternionOf([0, Math.atan2(-dx, -dz) * DEGREES, 0]) : quaternion,
        scale,
      });
      if (stride < away) return;
      waiting = fieldsOf(patrolKind, level.graphNodes.get(goal)!).wait;
      goal = nodes!.next().value;
    },
    functions: { pause: () => (paused = true), resume: () => (paused = false) },
  };
});
