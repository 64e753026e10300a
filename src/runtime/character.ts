import type Rapier from '@dimforge/rapier3d-compat';
import { RADIANS } from '../core/math/scalar';
import type { Vec3 } from '../core/math/transform';
import type { Engine } from './physics';

export const GRAVITY = 20;
export const CHARACTER_HEIGHT = 1.8;
export const STEEPEST_WALK = 45;
const RADIUS = 0.35;
const [WALK_SPEED, RUN_SPEED, JUMP_SPEED] = [4.5, 8, 7];

/** What the player wants to do. `x` and `z` are a direction on the map, of length 1 at most. */
export interface Intent {
  readonly x: number;
  readonly z: number;
  readonly run?: boolean;
  readonly jump?: boolean;
}

/** A capsule that walks up slopes and steps, and slides along what blocks it. */
export class Character {
  private readonly collider: Rapier.Collider;
  private readonly controller: Rapier.KinematicCharacterController;
  private rising = 0;

  constructor(engine: Engine, world: Rapier.World, [x, y, z]: Vec3) {
    const capsule = engine.ColliderDesc.capsule(CHARACTER_HEIGHT / 2 - RADIUS, RADIUS);
    this.collider = world.createCollider(
      capsule.setTranslation(x, y + CHARACTER_HEIGHT / 2 + 0.2, z),
    );
    this.controller = world.createCharacterController(0.03);
    this.controller.enableAutostep(0.4, 0.2, false);
    this.controller.enableSnapToGround(0.4);
    this.controller.setMaxSlopeClimbAngle(STEEPEST_WALK * RADIANS);
    this.controller.setMinSlopeSlideAngle(STEEPEST_WALK * RADIANS);
  }

  get feet(): Vec3 {
    const { x, y, z } = this.collider.translation();
    return [x, y - CHARACTER_HEIGHT / 2, z];
  }

  move({ x, z, run, jump }: Intent, seconds: number): void {
    const { controller, collider } = this;
    if (controller.computedGrounded() && this.rising <= 0) this.rising = jump ? JUMP_SPEED : 0;
    this.rising -= GRAVITY * seconds;
    const stride = (run ? RUN_SPEED : WALK_SPEED) * seconds;
    controller.computeColliderMovement(collider, {
      x: x * stride,
      y: this.rising * seconds,
      z: z * stride,
    });
    const [from, by] = [collider.translation(), controller.computedMovement()];
    collider.setTranslation({ x: from.x + by.x, y: from.y + by.y, z: from.z + by.z });
  }
}
