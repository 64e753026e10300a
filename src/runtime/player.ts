import type Rapier from '@dimforge/rapier3d-compat';
import {
  add,
  clamp,
  DEGREES,
  GRAVITY,
  quaternionOf,
  RADIANS,
  rotated,
  round4,
  type Vec3,
} from '../core/base';
import type { PlayerFields } from '../core/model/components';
import { isUnderground } from '../core/scene/collision';
import { PLAYER_STEP_HEIGHT } from '../core/scene/solids';
import { waterHeight } from '../core/scene/terrain';
import type { Actor } from './actor';
import type { Game } from './game';
import { platformsAround } from './physics/platforms';

/** In degrees. */
const STEEPEST_WALK = 45;
/** The y of a surface's normal, below which it cannot be walked on. */
const FLATTEST_WALL = Math.cos(STEEPEST_WALK * RADIANS);
/** The share of a swimmer's height that is under water. */
const SUBMERGED_SHARE = 1.3 / 1.8;
/** How far up its height its eyes are. */
const EYES = 1.5 / 1.8;
/** The seconds that it may lose the ground for, as on a stair, without falling. */
const STUMBLE = 0.15;
/** In metres. A smaller drop, as over a bump, is no fall. */
const STUMBLE_DEPTH = 0.05;
/** How loud a step is, and how many metres lie between two. */
const FOOTSTEP = { walking: 0.2, running: 1, stride: 1.5 };
/** Pressing against something touches it only every few ticks, which is still one contact. */
const CONTACT_TICKS = 10;

/** What the player wants to do. `x` and `z` are a direction on the map, of length 1 at most. */
export interface Intent {
  readonly x: number;
  readonly z: number;
  readonly run?: boolean;
  readonly jump?: boolean;
  /** Uses what `Game.prompt` offers. Give it for one tick a press. */
  readonly interact?: boolean;
}

export const STAND_STILL: Intent = { x: 0, z: 0 };

/** The player's character: it walks up slopes and steps, slides along what blocks it, and swims. */
export class Player {
  isSwimming = false;
  /** How fast it goes by its own legs, in m/s. */
  speed = 0;
  /** The entities that it has ever touched or entered, and their parents. */
  readonly met = new Set<string>();
  /** What stood in the way of the last step, such as "a wall". */
  obstacle?: string;
  private readonly controller: Rapier.KinematicCharacterController;
  /** The tick at which each entity was last touched. */
  private readonly touchedAt = new Map<string, number>();
  private rising = 0;
  /** Metres since the last footstep. */
  private unheard = 0;
  private airTime = 0;
  private takeOffHeight: number;

  constructor(
    private readonly game: Game,
    readonly actor: Actor,
    readonly fields: PlayerFields,
  ) {
    this.takeOffHeight = this.feet[1];
    const controller = (this.controller = game.physics.space.createCharacterController(0.03));
    controller.enableAutostep(PLAYER_STEP_HEIGHT, 0.2, false);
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

  get eyes(): Vec3 {
    return add(this.feet, [0, this.fields.height * EYES, 0]);
  }

  /** The direction that it faces. */
  get forward(): Vec3 {
    return rotated([0, 0, -1], this.actor.transform.quaternion);
  }

  /** In a jump or a fall. */
  get isAirborne(): boolean {
    return this.airTime > (this.rising > 0 ? 0 : STUMBLE);
  }

  /** In the air, and lower than where it last stood or swam. */
  get isFalling(): boolean {
    return this.airTime > 0 && this.feet[1] < this.takeOffHeight - STUMBLE_DEPTH;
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
    const { actor, feet, game, fields } = this;
    const draught = round4(fields.height * SUBMERGED_SHARE);
    const isSheltered = isUnderground(game, feet);
    const surface = isSheltered ? undefined : waterHeight(game.level, feet[0], feet[2]);
    const depth = (surface ?? -Infinity) - feet[1];
    this.isSwimming = depth > draught - 0.1;
    if (this.canJump) this.rising = jump ? round4(Math.sqrt(2 * GRAVITY * fields.jumpHeight)) : 0;
    this.rising -= GRAVITY * seconds;
    const climb =
      this.isSwimming && this.rising <= 0 ? clamp((depth - draught) * 4, -1, 3) : this.rising;
    const speed = this.isSwimming
      ? fields.swimSpeed
      : (run ? fields.runSpeed : fields.walkSpeed) *
        (isSheltered ? 1 : game.going.paceAt(feet[0], feet[2]));
    const stride = (speed * seconds) / Math.max(1, Math.hypot(x, z));

    // On the ground, gravity makes Rapier's controller stall one step in twenty, so it is left out.
    // On an entity it stays, to follow a sinking platform and to raise contact events.
    const rests = this.isOnGround && climb < 0 && !this.isOverActor();
    const made = this.sweep([x * stride, rests ? 0 : climb * seconds, z * stride]);
    const { quaternion, scale } = actor.transform;
    const facing =
      x === 0 && z === 0 ? quaternion : quaternionOf([0, Math.atan2(-x, -z) * DEGREES, 0]);
    actor.moveTo({ position: add(feet, made), quaternion: facing, scale });
    this.noteContacts();
    // Being carried is not walking.
    const walked = Math.min(Math.hypot(made[0], made[2]), Math.hypot(x, z) * stride);
    this.speed = walked / seconds;
    this.airTime = this.isOnGround || this.isSwimming ? 0 : this.airTime + seconds;
    if (this.airTime === 0) this.takeOffHeight = this.feet[1];
    this.makeFootsteps(walked, run);
  }

  private makeFootsteps(metres: number, isRunning = false): void {
    this.unheard += metres;
    if (this.unheard < FOOTSTEP.stride || !this.isOnGround) return;
    this.unheard = 0;
    const loudness = isRunning ? FOOTSTEP.running : FOOTSTEP.walking;
    this.game.world.senses.makeNoise(this.actor.id, loudness);
  }

  /** Its Object may have brought triggers too. */
  private get capsule(): Rapier.Collider {
    const body = this.game.physics.bodyOf(this.actor);
    let index = 0;
    while (body.collider(index).isSensor()) index++;
    return body.collider(index);
  }

  /**
   * Sweeps the capsule, with the motion of a platform that carries it, and returns the movement
   * that was possible.
   */
  private sweep([x, y, z]: Vec3): Vec3 {
    const { controller, capsule } = this;
    const { physics } = this.game;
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
