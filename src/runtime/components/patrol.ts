import { patrol } from '../../core/model/components';
import { fieldsOf } from '../../core/model/catalog';
import { patrolKind } from '../../core/model/graphs';
import { nodeTransform } from '../../core/scene/links';
import { firstPatrolNode } from '../../core/scene/navigation';
import { DEGREES, quaternionOf } from '../../core/base';
import { groundHeight } from '../../core/scene/terrain';
import { behaviourOf } from './behaviour';
import { patrolRoute } from './patrolRoute';

/**
 * Seconds that a guard waits at an unreachable node's nearest point before trying the next node.
 */
const UNREACHABLE_WAIT = 1;

export const patrolBehaviour = behaviourOf(patrol, ({ game, actor, variables }) => {
  const { level, physics, going, navigation } = game;
  const [startX, startY, startZ] = actor.transform.position;
  const hover = startY - groundHeight(level, startX, startZ);
  let nodes: Generator<string, never> | undefined;
  let [began, goal]: (string | undefined)[] = [];
  let [waiting, paused] = [0, false];
  /** Set by the first path query. */
  let startedOnMesh: boolean | undefined;
  let walker: ReturnType<typeof navigation.walkerOf> | undefined;

  function begin(): void {
    if (!paused) walker?.stop();
    if (nodes && began === variables.start) return;
    began = variables.start;
    const first = firstPatrolNode(level, began, actor.transform.position);
    nodes = first === undefined ? undefined : patrolRoute(level, first, () => game.world.random());
    goal = nodes?.next().value;
  }

  function moveOn(leastWait = 0): void {
    waiting = Math.max(leastWait, fieldsOf(patrolKind, level.graphNodes.get(goal!)!).wait);
    goal = nodes!.next().value;
  }

  function goStraight(seconds: number): void {
    const { position, quaternion, scale } = actor.transform;
    const [x, y, z] = position;
    const [goalX, , goalZ] = level.graphNodes.get(goal!)!.position ?? [0, 0, 0];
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
    if (stride >= away) moveOn();
  }

  function goByPath(): void {
    walker ??= navigation.walkerOf(actor);
    walker.go({
      goal: nodeTransform(level, goal!).position,
      follows: false,
      distance: 0,
      speed: variables.speed,
      onResult(result) {
        startedOnMesh ??= result !== 'offMesh';
        if (result !== 'offMesh') moveOn(result === 'noWay' ? UNREACHABLE_WAIT : 0);
        else if (!isStraight()) waiting = UNREACHABLE_WAIT;
      },
    });
  }

  const isStraight = (): boolean =>
    variables.movement === 'auto' ? startedOnMesh === false : variables.movement === 'straight';

  return {
    start: begin,
    changed: begin,
    tick(seconds) {
      if (goal === undefined || paused || (waiting -= seconds) > 0) return;
      if (walker?.request) walker.request.speed = variables.speed;
      else if (isStraight()) goStraight(seconds);
      else goByPath();
    },
    functions: {
      pause() {
        if (!paused) walker?.stop();
        paused = true;
      },
      resume() {
        // This also ends a script's Move To or Follow.
        if (paused) navigation.order(actor, undefined);
        paused = false;
      },
    },
  };
});
