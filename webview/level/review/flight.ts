import type { Sphere } from 'three';
import { lerp, smoothstep, type Vec3 } from '../../../src/core/base';
import type { Viewport } from '../../scene/viewport';

const SECONDS = 0.35;

/** Carries the camera to a place, so that the eye can follow where in the level that is. */
export class Flight {
  private stop?: () => void;

  constructor(private readonly viewport: Viewport) {}

  /** It starts after the next frame, by when the view has the size that any folded panel gives it. */
  to(sphere: Sphere): void {
    this.stop?.();
    this.stop = this.viewport.beforeDraw(() => {
      this.stop!();
      queueMicrotask(() => this.start(sphere));
    });
    this.viewport.redraw();
  }

  private start(sphere: Sphere): void {
    const { rig } = this.viewport;
    const from = rig.pose;
    rig.frame(sphere);
    if (document.body.classList.contains('vscode-reduce-motion')) return;
    const to = rig.pose;
    rig.set(from);
    let elapsed = 0;
    this.stop = this.viewport.animate((seconds) => {
      const share = smoothstep(0, SECONDS, (elapsed += seconds));
      rig.set({
        focus: from.focus.map((value, axis) => lerp(value, to.focus[axis], share)) as Vec3,
        distance: from.distance * (to.distance / from.distance) ** share,
      });
      if (share === 1) this.stop!();
    });
  }
}
