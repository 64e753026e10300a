import { add, clamp, eulerOf } from '../../../src/core/base';
import type { Game } from '../../../src/runtime/play';
import type { CameraRig } from '../../scene/cameraRig';

export type Viewpoint = 'thirdPerson' | 'topDown';

const EYE_HEIGHT = 1.5;
const DISTANCES = { thirdPerson: 7, topDown: 32 };
const DEGREES_PER_PIXEL = 0.3;

/** Follows the player from behind or from above. */
export class ChaseCamera {
  private yaw: number;
  private pitch = -18;
  private zoom = 1;

  constructor(
    private readonly rig: CameraRig,
    private readonly game: Game,
  ) {
    [, this.yaw] = eulerOf(game.player.actor.transform.quaternion);
  }

  turn(right: number, down: number): void {
    this.yaw -= right * DEGREES_PER_PIXEL;
    this.pitch = clamp(this.pitch - down * DEGREES_PER_PIXEL, -80, 25);
  }

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, 0.3, 4);
  }

  follow(viewpoint: Viewpoint): void {
    const { rig, game, yaw } = this;
    const { physics, player } = game;
    const focus = add(player.feet, [0, EYE_HEIGHT, 0]);
    const distance = DISTANCES[viewpoint] * this.zoom;
    if (viewpoint === 'topDown')
      return rig.set({ focus, distance, yaw: 0, pitch: -72, orthographic: false });
    rig.set({ focus, distance, yaw, pitch: this.pitch, orthographic: false });
    // Comes closer rather than look through a hill or a wall.
    const clear = physics.castRay(
      focus,
      rig.toWorld([0, 0, 1]),
      distance,
      (shape) => physics.actorOf(shape) !== player.actor,
    );
    if (clear !== undefined) rig.set({ distance: Math.max(1, clear - 0.3) });
  }
}
