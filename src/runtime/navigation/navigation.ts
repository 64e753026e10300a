import {
  ancestorFinder,
  boundsOf,
  compose,
  overlap,
  type MapBounds,
  type Vec3,
} from '../../core/base';
import { collider, mover, patrol } from '../../core/model/components';
import type { MoveOrder } from '../../core/model/scripts';
import { archetypeOf, type CollisionShape } from '../../core/scene/entities';
import {
  carried,
  findRoute,
  NavMeshFull,
  SceneNavigation,
  type Recast,
  type Route,
  type Traveller,
  type Zone,
} from '../../core/scene/navigation';
import { builtObstacles, colliderShapes } from '../../core/scene/collision';
import type { Actor } from '../actor';
import { ticksIn } from '../clock';
import { solidShape } from '../../core/scene/solids';
import { solidsInPlay } from '../components/solid';
import type { Game } from '../game';
import { Crowd } from './crowd';
import { Walker } from './walker';

/** Once this many tiles have been built in a tick, other walkers wait for the next, so that no frame hangs. */
const TILES_PER_TICK = 2;
/** An obstacle that keeps moving for this long is taken off the mesh until it stops. */
const LONG_MOTION = ticksIn(4);
/** A body that has crept less than this, in metres or as a quaternion, is still where the mesh has it. */
const CREEP = 0.05;
const DEFAULT_SPEED = 2;

/** The navigation mesh of a game, kept up with its doors and crates, and all who walk on it. */
export class Navigation {
  readonly crowd = new Crowd();
  private made?: SceneNavigation;
  private readonly walkers = new Map<Actor, Walker>();
  /** The actors that have come or moved since the mesh saw them, with the ticks of their first and last motion. */
  private readonly moving = new Map<Actor, { since: number; last: number }>();
  private poses = new WeakMap<Actor, readonly number[]>();
  private readonly gone: string[] = [];
  private builtBefore = 0;
  /** Its answers hold until the next tick, or the next new walker. */
  private findWalking?: (actor: Actor) => Actor | undefined;

  constructor(
    private readonly recast: Recast,
    private readonly game: Game,
  ) {}

  /** Made on first use, so a game without path queries pays nothing. */
  get world(): SceneNavigation {
    if (!this.made) {
      const { scene } = this.game;
      this.made = new SceneNavigation(
        this.recast,
        scene,
        builtObstacles(scene, this.game.collisionModels),
        'asPlaced',
      );
      this.catchUp();
    }
    return this.made;
  }

  /** Whether there is time left in this tick to look for a route. */
  get mayBuild(): boolean {
    return this.world.mesh.built - this.builtBefore < TILES_PER_TICK;
  }

  /** Whether a door is on its way, so that a route may be about to open. */
  get isChanging(): boolean {
    return [...this.moving].some(
      ([actor, { since }]) =>
        actor.component(mover.type) && this.game.ticks - since < 3 * LONG_MOTION,
    );
  }

  /** From now on, the actor is no obstacle. */
  walkerOf(actor: Actor): Walker {
    let walker = this.walkers.get(actor);
    if (!walker) {
      this.findWalking = undefined;
      this.walkers.set(actor, (walker = new Walker(this.game, actor)));
      for (const { id } of actor.family()) this.gone.push(id);
    }
    return walker;
  }

  /** Gives an actor a script's order in place of its patrol. Without one, it stands still. */
  order(actor: Actor, order: MoveOrder | undefined): void {
    const ownPatrol = actor.component(patrol.type);
    ownPatrol?.behaviour.functions?.pause();
    if (!order) return this.walkers.get(actor)?.stop();
    const speed =
      order.speed > 0 ? order.speed : Number(ownPatrol?.variables.speed ?? DEFAULT_SPEED);
    this.walkerOf(actor).go({
      ...order,
      speed,
      onResult: (result) => order.onResult(result === 'arrived' ? result : 'failed'),
    });
  }

  /** `undefined` for an entity that is gone. */
  zoneOf(goal: string | Vec3, reach: number): Zone | undefined {
    if (typeof goal !== 'string') return this.world.mesh.zoneAt(goal, reach);
    const actor = this.game.world.actors.get(goal);
    return actor && this.world.zoneOf(goal, actor.transform.position, reach);
  }

  /** `undefined` from a place off the mesh. */
  routeFor(traveller: Traveller, from: Vec3, goal: Zone): Route | undefined {
    try {
      return findRoute(this.world.graphFor(traveller, this.game.player.fields), from, goal);
    } catch (error) {
      if (!(error instanceof NavMeshFull)) throw error;
      return void this.game.report(error.reason);
    }
  }

  /** An actor has appeared, or moved other than by walking. */
  notice(actor: Actor): void {
    if (this.walkers.has(actor)) return;
    const { ticks } = this.game;
    const motion = this.moving.get(actor);
    if (motion) motion.last = ticks;
    else if (!this.isWalking(actor)) this.moving.set(actor, { since: ticks, last: ticks });
  }

  remove(actor: Actor): void {
    this.walkers.get(actor)?.stop();
    this.walkers.delete(actor);
    this.moving.delete(actor);
    this.gone.push(actor.id);
  }

  tick(seconds: number): void {
    this.findWalking = undefined;
    if (!this.made && this.walkers.size === 0) return;
    this.builtBefore = this.world.mesh.built;
    this.catchUp();
    this.crowd.gather(this.walkers.values(), this.world.mesh.agent);
    for (const walker of this.walkers.values()) walker.tick(seconds);
  }

  /** The game has another scene, so the mesh is made again when it is next needed. */
  reset(): void {
    const { scene, world } = this.game;
    this.made?.dispose();
    this.made = undefined;
    this.builtBefore = 0;
    this.poses = new WeakMap();
    this.gone.length = 0;
    for (const [id] of scene.entities) if (!world.actors.has(id)) this.gone.push(id);
    for (const actor of world.actors.values())
      if (actor.transform !== scene.entities.get(actor.id)?.world) this.notice(actor);
    for (const [actor, walker] of this.walkers) {
      for (const { id } of actor.family()) this.gone.push(id);
      walker.replan();
    }
  }

  dispose(): void {
    this.made?.dispose();
  }

  private isWalking(actor: Actor): boolean {
    this.findWalking ??= ancestorFinder<Actor>(
      ({ parent }) => parent,
      (each) =>
        this.walkers.has(each) || each === this.game.player?.actor || !!each.component(patrol.type),
    );
    return this.findWalking(actor) !== undefined;
  }

  /** Brings the mesh up to date with what has gone, and what has come to rest. */
  private catchUp(): void {
    const { mesh } = this.world;
    const changed: MapBounds[] = this.gone.splice(0).flatMap((id) => mesh.setObstacles(id, []));
    for (const [actor, { since, last }] of this.moving) {
      const { position, quaternion } = actor.transform;
      if (this.game.ticks - last > 1 || last === 0) {
        this.moving.delete(actor);
        const [pose, old] = [[...position, ...quaternion], this.poses.get(actor)];
        if (this.isWalking(actor) || old?.every((value, at) => Math.abs(value - pose[at]) < CREEP))
          continue;
        this.poses.set(actor, pose);
        changed.push(...mesh.setObstacles(actor.id, this.shapesOf(actor)));
      } else if (last - since >= LONG_MOTION) {
        this.poses.delete(actor);
        changed.push(...mesh.setObstacles(actor.id, []));
      }
    }
    if (changed.length === 0) return;
    for (const walker of this.walkers.values()) {
      const ahead = boundsOf(
        walker.ahead().map(([x, , z]) => [x, z]),
        mesh.agent.tileSize / 2,
      );
      if (changed.some((part) => overlap(part, ahead))) walker.replan();
    }
  }

  private shapesOf(actor: Actor): CollisionShape[] {
    const { id, entity, transform } = actor;
    const placed = this.game.scene.entities.get(id);
    if (placed)
      return (this.world.shapes.get(id) ?? []).map((shape) =>
        carried(shape, placed.world, transform),
      );
    const archetype = archetypeOf(this.game.catalog, entity);
    return [
      ...archetype
        .ofType(collider)
        .flatMap(({ fields, transform: local }) =>
          colliderShapes(archetype, fields, compose(transform, local), this.game.collisionModels),
        ),
      ...solidsInPlay(actor).map((solid) =>
        solidShape(solid, compose(transform, solid.placed.local)),
      ),
    ];
  }
}
