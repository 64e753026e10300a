import type Rapier from '@dimforge/rapier3d-compat';
import type { Entity } from '../core/model/components';
import { add, clamp, DEGREES, quaternionOf, RADIANS, type Vec3 } from '../core/base';
import { waterHeight } from '../core/scene/terrain';
import type { Actor } from './actor';
import type { Game } from './game';
import { GRAVITY } from './physics/physics';
import { platformsAround } from './physics/platforms';

const [HEIGHT, RADIUS] = [1.8, 0.35];
/** In degrees. */
const STEEPEST_WALK = 45;
/** The y of a surface's normal, below which it cannot be walked on. */
const FLATTEST_WALL = Math.cos(STEEPEST_WALK * RADIANS);
const [WALK_SPEED, RUN_SPEED, SWIM_SPEED, JUMP_SPEED] = [4.5, 8, 2.5, 7];
/** How far below the surface a swimmer's feet are. */
const DRAUGHT = 1.3;
/** Pressing against something touches it only every few ticks, which is still one contact. */
const CONTACT_TICKS = 10;

/** What the player wants to do. `x` and `z` are a direction on the map, of length 1 at most. */
export interface Intent {
  readonly x: number;
  readonly z: number;
  readonly run?: boolean;
  readonly jump?: boolean;
}

export const STAND_STILL: Intent = { x: 0, z: 0 };

export const playerEntity = (health: number): Entity => ({
  name: 'Player',
  tags: ['player'],
  components: {
    body: {
      type: 'collider',
      shape: 'capsule',
      radius: RADIUS,
      height: HEIGHT,
      position: [0, HEIGHT / 2, 0],
    },
    health: { type: 'health', max: health, team: 'player' },
  },
});

/** The player's character: it walks up slopes and steps, slides along what blocks it, and swims. */
export class Player {
  isSwimming = false;
  /** The entities that it has ever touched or entered, and their parents. */
  readonly met = new Set<string>();
  /** What stood in the way of the last step, such as "a wall". */
  obstacle?: string;
  private readonly controller: Rapier.KinematicCharacterController;
  /** The tick at which each entity was last touched. */
  private readonly touchedAt = new Map<string, number>();
  private rising = 0;

  constructor(
    private readonly game: Game,
    readonly actor: Actor,
  ) {
    const controller = (this.controller = game.physics.space.createCharacterController(0.03));
    controller.enableAutostep(0.4, 0.2, false);
    controller.setNormalNudgeFactor(0.001);
    controller.enableSnapToGround(0.4);
    controller.setMaxSlopeClimbAngle(STEEPEST_WALK * RADIANS);
    controller.setMinSlopeSlideAngle(STEEPEST_WALK * RADIANS);
    controller.setApplyImpulsesToDynamicBodies(true);
    controller.setCharacterMass(70);
  }

  get feet(): Vec3 {
    return this.actor.transform.position;
  }

  get isOnGround(): boolean {
    return this.controller.computedGrounded();
  }

  get canJump(): boolean {
    return (this.isOnGround || this.isSwimming) && this.rising <= 0;
  }

  /** From 0 to 1. */
  get health(): number {
    const { current, max } = this.actor.component('health')!.variables;
    return Number(current) / Number(max);
  }

  isTouching(entity: string): boolean {
    return this.game.ticks - (this.touchedAt.get(entity) ?? -Infinity) <= CONTACT_TICKS;
  }

  meet(entity: string): void {
    for (let actor = this.game.world.actors.get(entity); actor; actor = actor.parent)
      this.met.add(actor.id);
  }

  move({ x, z, run, jump }: Intent, seconds: number): void {
    const { actor, feet, game } = this;
    const depth = (waterHeight(game.level, feet[0], feet[2]) ?? -Infinity) - feet[1];
    this.isSwimming = depth > DRAUGHT - 0.1;
    if (this.canJump) this.rising = jump ? JUMP_SPEED : 0;
    this.rising -= GRAVITY * seconds;
    const climb =
      this.isSwimming && this.rising <= 0 ? clamp((depth - DRAUGHT) * 4, -1, 3) : this.rising;
    const speed = this.isSwimming
      ? SWIM_SPEED
      : (run ? RUN_SPEED : WALK_SPEED) * game.going.paceAt(feet[0], feet[2]);
    const stride = (speed * seconds) / Math.max(1, Math.hypot(x, z));

    // Pressed into the ground, the controller loses one step in twenty. But an entity may sink, or want to know of the touch.
    const rests = this.isOnGround && climb < 0 && !this.isOverActor();
    const made = this.travel([x * stride, rests ? 0 : climb * seconds, z * stride]);
    const { quaternion, scale } = actor.transform;
    const facing =
      x === 0 && z === 0 ? quaternion : quaternionOf([0, Math.atan2(-x, -z) * DEGREES, 0]);
    actor.moveTo({ position: add(feet, made), quaternion: facing, scale });
    this.noteContacts();
  }

  /** How far it gets when it tries to move so far, with the motion of a platform that carries it. */
  private travel([x, y, z]: Vec3): Vec3 {
    const { controller } = this;
    const { physics } = this.game;
    const capsule = physics.bodyOf(this.actor).collider(0);
    const platforms = platformsAround(physics, capsule);
    const carrier = platforms.find(({ flatness }) => flatness >= FLATTEST_WALL);
    const [east, up, south] = (this.isOnGround && carrier?.motion) || [0, 0, 0];
    // Rapier's controller sticks to kinematic bodies, so it is left only those that may push from the side.
    const underfootOrStill = platforms.filter(
      ({ flatness, motion }) => flatness > 0.1 || Math.hypot(...motion) < 1e-4,
    );
    physics.whileFixed(
      underfootOrStill.map(({ body }) => body),
      () =>
        controller.computeColliderMovement(
          capsule,
          { x: x + east, y, z: z + south },
          physics.engine.QueryFilterFlags.EXCLUDE_SENSORS,
        ),
    );
    const made = controller.computedMovement();
    // On the way down it follows by its own weight, and so stays behind on ground that the platform sinks into.
    return [made.x, made.y + Math.max(0, up), made.z];
  }

  private isOverActor(): boolean {
    const { physics } = this.game;
    const isOther = (shape: Rapier.Collider): boolean =>
      (physics.actorOf(shape) ?? this.actor) !== this.actor;
    return physics.castRay(add(this.feet, [0, 0.2, 0]), [0, -1, 0], 0.5, isOther) !== undefined;
  }

  /** The controller stops short of touching, so Rapier's own events never tell of these. */
  private noteContacts(): void {
    const { controller, actor, game } = this;
    const { physics } = game;
    for (let index = 0; index < controller.numComputedCollisions(); index++) {
      const { collider, normal1 } = controller.computedCollision(index)!;
      const other = collider ? physics.actorOf(collider) : undefined;
      if (other && !this.isTouching(other.id)) {
        physics.onContact('onCollisionEnter', other.id, actor.id);
        physics.onContact('onCollisionEnter', actor.id, other.id);
      }
      if (other) this.touchedAt.set(other.id, game.ticks);
      if (collider && normal1.y < FLATTEST_WALL) {
        this.obstacle = other
          ? `"${other.name}"`
          : physics.isWall(collider)
            ? 'a wall'
            : 'steep ground';
      }
    }
  }
}
