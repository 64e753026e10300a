import { vec3 } from 'gl-matrix';
import { distanceOnMap, type Vec3 } from '../../core/base';
import type { PlaytestStep, Spot } from '../../core/model/playtests';
import { isInBox, type Route, type Waypoint, type Zone } from '../../core/scene/navigation';
import { groundHeight } from '../../core/scene/terrain';
import { STEP, ticksIn } from '../clock';
import type { Game } from '../game';
import { STAND_STILL, type Intent } from '../player';
import {
  describePoint,
  ending,
  isTeleport,
  missing,
  rounded,
  type StepRoutine,
  type StepContext,
} from './trial';

const TIME_LIMIT = 300;
const NEAR = 0.5;
/** How near a corner the player comes before turning. The mesh is a little closer to walls than that. */
const CORNER = 0.2;
/** Getting no nearer to a corner for this long, the player looks for a new route, and in the end gives up. */
const [PATIENCE, RETRIES] = [ticksIn(1.5), 3];

function zoneOf({ navigation, level }: Game, spot: Spot, reach: number): Zone | undefined {
  if (typeof spot === 'string') return navigation.zoneOf(spot, reach);
  const [x, z] = [spot[0], spot.at(-1)!];
  return navigation.zoneOf([x, spot.length === 3 ? spot[1] : groundHeight(level, x, z), z], reach);
}

function shortfall({ waypoints }: Route, goal: Vec3): string {
  const { point } = waypoints.at(-1)!;
  const rise = rounded(goal[1] - point[1]);
  const side =
    Math.abs(rise) < 1 ? '' : ` and ${Math.abs(rise)} m ${rise > 0 ? 'lower' : 'higher'}`;
  return `there is no way there: the nearest that the player can get is ${describePoint([point[0], point[2]])}, ${rounded(vec3.distance(point, goal))} m away${side}`;
}

/** Steers to one waypoint, and says whether the player got there. */
function* reach(
  { player }: Game,
  { point, by }: Waypoint,
  run: boolean | undefined,
): Generator<Intent, boolean> {
  let [nearest, idle, hasJumped] = [Infinity, 0, by !== 'jump'];
  // A script does the teleporting, and the caller notices.
  for (; by === 'teleport' && idle < PATIENCE; idle++) yield STAND_STILL;
  for (; idle < PATIENCE; idle++) {
    const away = distanceOnMap(player.feet, point);
    const stands = player.isOnGround || player.isSwimming;
    if (away <= CORNER && (by === 'walk' || stands)) return true;
    if (away < nearest - 0.05) [nearest, idle] = [away, 0];
    const jump = !hasJumped && player.canJump;
    hasJumped ||= jump;
    const pull = 1 / Math.max(away, player.fields.runSpeed * STEP);
    const [x, z] = [0, 2].map((axis) => (point[axis] - player.feet[axis]) * pull);
    yield { x, z, run: run || by === 'jump', jump };
  }
  return false;
}

/** Takes the player along the navigation mesh, with jumps, drops and swims where no walk will do. */
export function* goTo(
  { game, expectedOutcome }: StepContext,
  { goTo: target, run, within = TIME_LIMIT, distance = NEAR }: PlaytestStep,
): StepRoutine {
  const { player, navigation } = game;
  const began = game.time;
  const entity = typeof target === 'string' ? target : undefined;
  let goal = zoneOf(game, target!, distance);
  if (!goal) return missing(game, target!);
  let route: Waypoint[] | undefined;
  let leg: Generator<Intent, boolean> | undefined;
  let [planned, last, retries] = [goal.point, player.feet, 0];
  player.obstacle = undefined;

  for (;;) {
    const { feet } = player;
    const current = zoneOf(game, target!, distance);
    const wasTeleported = isTeleport(last, feet);
    // A pickup is gone, and a teleporter left behind, before the player reaches its middle.
    if (entity && player.met.has(entity) && (!current || wasTeleported)) return undefined;
    [goal, last] = [current ?? goal, feet];
    const isOnItsFloor = feet[1] >= goal.min[1] && feet[1] <= goal.max[1];
    const away = distanceOnMap(feet, goal.point);
    if (isOnItsFloor && (away <= (current ? distance : 2) || (entity && player.isTouching(entity))))
      return undefined;
    if (game.outcome?.result === expectedOutcome) return undefined;
    const where = `at ${describePoint([feet[0], feet[2]])}, ${rounded(vec3.distance(feet, goal.point))} m short`;
    if (!current) return `it was destroyed while the player was ${where}`;
    if (game.outcome) return `${ending(game)} ${where}`;
    if (game.time - began >= within) return `after ${within} s the player was still ${where}`;

    if (wasTeleported || vec3.distance(planned, goal.point) > 1) route = leg = undefined;
    if (!route) {
      const found = navigation.routeFor('player', feet, goal);
      const isFalling = !player.isOnGround && !player.isSwimming && game.time - began < within;
      // A door that the last step opened starts to move only in the next tick.
      const mayOpen = navigation.isChanging || (began > 0 && game.time === began);
      if (!found?.arrives && ((!found && isFalling) || mayOpen)) {
        yield STAND_STILL;
        continue;
      }
      if (!found) return `the player was off the navigation mesh, ${where}`;
      if (!found.arrives) return shortfall(found, goal.point);
      // The mesh ends short of a collider, and the last steps go up to it.
      const onward: Waypoint[] = entity ? [{ point: goal.point, by: 'walk', pace: 1 }] : [];
      [route, planned] = [[...found.waypoints.slice(1), ...onward], goal.point];
    }
    if (!leg && route.length > 0) leg = reach(game, route.shift()!, run);
    const next = leg?.next();
    if (next && !next.done) {
      yield next.value;
      continue;
    }
    leg = undefined;
    if (route.length === 0 && isInBox(goal, feet)) return undefined;
    if (next?.value && route.length > 0) continue;
    if (++retries > RETRIES)
      return `the player was blocked${player.obstacle ? ` by ${player.obstacle}` : ''} ${where}`;
    route = undefined;
  }
}
