import { vec3 } from 'gl-matrix';
import {
  DEGREES,
  distanceOnMap,
  lerp,
  quaternionOf,
  type MapPoint,
  type Vec3,
} from '../../core/base';
import type { MoveOrder } from '../../core/model/scripts';
import { isInBox, type Waypoint, type Zone } from '../../core/scene/navigation';
import type { Actor } from '../actor';
import { ticksIn } from '../clock';
import type { Game } from '../game';
import { Footing } from './footing';

export interface MoveRequest extends Pick<MoveOrder, 'goal' | 'follows' | 'distance'> {
  speed: number;
  onResult(result: 'arrived' | 'noWay' | 'offMesh'): void;
}

interface Plan {
  readonly goal: Zone;
  readonly arrives: boolean;
  /** Those still to be reached. */
  readonly waypoints: Waypoint[];
  readonly tick: number;
  /** How far others have pushed the walker aside, if it is crossing open ground. */
  drift?: number;
}

/** A route to something that moves is kept at least this long. */
const CHASE_TICKS = ticksIn(0.3);
/** Getting no nearer for this long, a walker looks for a new route and pushes past the others. */
const PATIENCE = ticksIn(1.5);
/** How much farther than its distance a goal must get before a follower sets off again, in metres. */
const SLACK = 0.5;
const LEAP_SPEED = 4;

/** Takes one actor along the navigation mesh. */
export class Walker {
  request?: MoveRequest;
  private plan?: Plan;
  private readonly footing: Footing;
  /** The height of the actor's origin above the floor. Set when it is first placed on the mesh. */
  private hover?: number;
  /** Where it last put the actor, to tell when something else has moved it. */
  private placed?: Vec3;
  private leap?: { readonly from: Vec3; readonly to: Vec3; share: number };
  private isQueued = false;
  private hasCaughtUp = false;
  private progress = { away: Infinity, tick: 0 };
  private pushesUntil = 0;

  constructor(
    private readonly game: Game,
    readonly actor: Actor,
  ) {
    this.footing = new Footing(game, actor, actor.transform.position);
  }

  go(request: MoveRequest): void {
    // A script may repeat its order in every tick.
    const isSame =
      request.goal === this.request?.goal && request.distance === this.request.distance;
    this.request = request;
    if (!isSame) [this.plan, this.hasCaughtUp, this.isQueued] = [undefined, false, false];
  }

  stop(): void {
    this.request = this.plan = undefined;
  }

  /** Where it is, and the corners that it has yet to pass. */
  ahead(): Vec3[] {
    return [this.footing.feet, ...(this.plan?.waypoints.map(({ point }) => point) ?? [])];
  }

  replan(): void {
    this.plan = undefined;
  }

  tick(seconds: number): void {
    const { request, footing, game } = this;
    if (this.leap) return this.fly(seconds);
    if (!request) return;
    const { position } = this.actor.transform;
    if (!this.placed || !vec3.equals(position, this.placed)) {
      footing.feet = [position[0], position[1] - (this.hover ?? 0), position[2]];
      [this.plan, this.placed] = [undefined, position];
    }
    const goal = this.zoneOf(request);
    if (!goal) return this.end('noWay');
    const near = request.distance + (this.hasCaughtUp ? SLACK : 0);
    const [, height] = footing.feet;
    if (
      distanceOnMap(footing.feet, goal.point) <= near &&
      height >= goal.min[1] &&
      height <= goal.max[1]
    )
      return this.end('arrived');

    const hasMoved = this.plan && vec3.distance(this.plan.goal.point, goal.point) > SLACK;
    const isDue =
      hasMoved &&
      (game.ticks - this.plan!.tick >= CHASE_TICKS || this.plan!.waypoints.length === 0);
    if ((!this.plan || footing.isStale || isDue) && !this.findPath(goal)) return;
    const plan = this.plan!;
    this.advance(
      plan,
      request.speed * game.going.paceAt(footing.feet[0], footing.feet[2]) * seconds,
    );
    if (plan.waypoints.length > 0 || this.leap) return;
    if (plan.arrives && isInBox(goal, footing.feet)) this.end('arrived');
    else if (!hasMoved) this.end(plan.arrives ? 'arrived' : 'noWay');
  }

  private zoneOf({ goal, distance }: MoveRequest): Zone | undefined {
    const { navigation } = this.game;
    if (typeof goal === 'string') return navigation.zoneOf(goal, distance);
    return this.plan?.goal ?? navigation.zoneOf(navigation.world.mesh.grounded(goal), distance);
  }

  private end(result: Parameters<MoveRequest['onResult']>[0]): void {
    const request = this.request!;
    const goesOn = request.follows && result === 'arrived';
    if (goesOn && this.hasCaughtUp) return;
    this.hasCaughtUp = goesOn;
    if (!goesOn) this.stop();
    request.onResult(result);
  }

  /** Finds a path to the goal. False if there is none to follow yet. */
  private findPath(goal: Zone): boolean {
    const { footing, game } = this;
    const { navigation, ticks: tick } = game;
    const { mesh } = navigation.world;
    const [x, y, z] = footing.feet;
    // A walker that is queued for tiles has already failed the straight-line test.
    if (!this.isQueued && mesh.isOpenGround(footing.feet, goal.point)) {
      footing.leaveMesh();
      footing.stepTo(x, z);
      this.plan = {
        goal,
        tick,
        arrives: true,
        drift: 0,
        waypoints: [{ point: goal.point, by: 'walk', pace: 1 }],
      };
    } else {
      this.isQueued = !navigation.mayBuild;
      if (this.isQueued) return this.plan !== undefined && !footing.isStale;
      const route = navigation.routeFor('guard', footing.feet, goal);
      if (!route || !footing.land(footing.feet)) {
        this.end('offMesh');
        return false;
      }
      this.plan = { goal, tick, arrives: route.arrives, waypoints: route.waypoints.slice(1) };
    }
    this.hover ??= y - footing.feet[1];
    this.progress = { away: Infinity, tick };
    return true;
  }

  private advance(plan: Plan, stride: number): void {
    const { footing, game } = this;
    const { crowd, world } = game.navigation;
    const [next] = plan.waypoints;
    if (!next || stride <= 0) return;
    if (next.by !== 'walk') return this.cross(plan.waypoints.shift()!);
    const [x, , z] = footing.feet;
    const away = distanceOnMap(footing.feet, next.point);
    const way: MapPoint = [(next.point[0] - x) / (away || 1), (next.point[2] - z) / (away || 1)];
    const swerve = game.ticks < this.pushesUntil ? undefined : crowd.steer(this, way, away);
    const [dx, dz] = swerve ?? way;
    const step = Math.min(stride, away);
    footing.stepTo(x + dx * step, z + dz * step);
    this.place(away > 1e-6 ? [dx + way[0], dz + way[1]] : undefined);
    if (away > 1e-3) this.hasCaughtUp = false;

    const { radius } = world.mesh.agent;
    const isCrowded = swerve && away < 3 * radius && crowd.isTaken(this, next.point);
    if (away <= stride || isCrowded) {
      plan.waypoints.shift();
      this.progress = { away: Infinity, tick: game.ticks };
    } else if (away < this.progress.away - 10 * stride) {
      this.progress = { away, tick: game.ticks };
    } else if (game.ticks - this.progress.tick > PATIENCE) {
      this.pushesUntil = game.ticks + PATIENCE;
      this.replan();
    }
    // Open ground is known to be clear only so far to each side.
    if (swerve && plan.drift !== undefined) {
      plan.drift += Math.abs(dx * way[1] - dz * way[0]) * step;
      if (plan.drift > 2 * radius) this.replan();
    }
  }

  private cross({ by, point }: Waypoint): void {
    if (by !== 'teleport')
      return void (this.leap = { from: this.footing.feet, to: point, share: 0 });
    this.footing.land(point);
    this.place(undefined, 'teleport');
  }

  private fly(seconds: number): void {
    const leap = this.leap!;
    const { from, to } = leap;
    const length = vec3.distance(from, to);
    const share = (leap.share = Math.min(1, leap.share + (LEAP_SPEED * seconds) / length));
    const [x, y, z] = from.map((value, axis) => lerp(value, to[axis], share));
    this.footing.feet = [x, y + length * share * (1 - share), z];
    if (share === 1) {
      this.leap = undefined;
      this.footing.land(to);
      this.progress = { away: Infinity, tick: this.game.ticks };
    }
    this.place([to[0] - from[0], to[2] - from[2]]);
  }

  private place(facing?: MapPoint, motion: 'walk' | 'teleport' = 'walk'): void {
    const { actor, hover = 0 } = this;
    const [x, y, z] = this.footing.feet;
    const { quaternion, scale } = actor.transform;
    actor.moveTo(
      {
        position: [x, y + hover, z],
        quaternion: facing
          ? quaternionOf([0, Math.atan2(-facing[0], -facing[1]) * DEGREES, 0])
          : quaternion,
        scale,
      },
      motion,
    );
    this.placed = actor.transform.position;
  }
}
