import { Plane, Ray as ThreeRay, Vector3 } from 'three';
import { scaled, type Ray, type Vec3 } from '../../src/core/base';
import { trackDrag } from '../controls/drag';
import type { ScreenPoint, Viewport } from './viewport';

const DEGREES_PER_PIXEL = 0.3;
const ZOOM_PER_PIXEL = 0.0015;
/** By position on the keyboard, so that they are the same keys in any layout. */
const FLIGHT: Readonly<Record<string, Vec3>> = {
  KeyW: [0, 0, -1],
  KeyS: [0, 0, 1],
  KeyA: [-1, 0, 0],
  KeyD: [1, 0, 0],
  KeyQ: [0, -1, 0],
  KeyE: [0, 1, 0],
};

/** Moves the camera by mouse and keys. `surfaceAt` finds what is under the pointer, to turn and zoom about. */
export class Navigation {
  /** Whether keys have moved the camera since the last press. */
  hasFlown = false;
  private flightSpeed = 1;
  private flying = false;

  constructor(
    private readonly viewport: Viewport,
    private readonly surfaceAt: (ray: Ray) => Vec3 | undefined,
  ) {
    viewport.canvas.addEventListener('contextmenu', (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
    // VS Code sees no drag between Alt's press and release, and would focus its menu bar.
    for (const type of ['keydown', 'keyup'] as const)
      document.addEventListener(type, (event) => event.key === 'Alt' && event.stopPropagation());
  }

  /** Starts a drag if this press is one that moves the camera. */
  press(event: PointerEvent): boolean {
    const { button, altKey, shiftKey } = event;
    this.hasFlown = false;
    if (button === 0 && !altKey) return false;
    event.preventDefault();
    if (button === 1 || shiftKey || (this.viewport.rig.pose.orthographic && button === 2))
      this.pan(event);
    else if (button === 0) this.orbit(event);
    else this.fly(event);
    return true;
  }

  orbit(start: PointerEvent): void {
    const { rig } = this.viewport;
    const ahead = this.surfaceAt({
      origin: rig.camera.position.toArray(),
      direction: rig.toWorld([0, 0, -1]),
    });
    if (ahead) rig.focusLevelWith(ahead);
    follow(start, (x, y) => rig.orbit(-x * DEGREES_PER_PIXEL, -y * DEGREES_PER_PIXEL));
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const factor = Math.exp(
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * ZOOM_PER_PIXEL,
    );
    if (this.flying) {
      this.flightSpeed /= factor;
      return;
    }
    const point = this.pointUnder(event);
    this.viewport.rig.focusLevelWith(point);
    this.viewport.rig.zoom(factor, point);
  }

  private pointUnder(event: ScreenPoint): Vec3 {
    const { rig } = this.viewport;
    const ray = this.viewport.rayAt(event);
    const facing = new Plane().setFromNormalAndCoplanarPoint(
      new Vector3(...rig.toWorld([0, 0, 1])),
      new Vector3(...rig.pose.focus),
    );
    const pointerRay = new ThreeRay(new Vector3(...ray.origin), new Vector3(...ray.direction));
    return (
      this.surfaceAt(ray) ??
      pointerRay.intersectPlane(facing, new Vector3())?.toArray() ??
      rig.pose.focus
    );
  }

  private pan(start: PointerEvent): void {
    const { rig, canvas } = this.viewport;
    rig.focusLevelWith(this.pointUnder(start));
    follow(start, (x, y) => rig.slide(scaled([-x, y, 0], rig.span / canvas.clientHeight)));
  }

  private fly(start: PointerEvent): void {
    const { rig } = this.viewport;
    const held = new Set<string>();
    const listening = new AbortController();
    let fast = false;
    let stopMoving: (() => void) | undefined;
    const move = (seconds: number): void => {
      const speed = Math.max(6, rig.pose.distance / 2) * this.flightSpeed * (fast ? 3 : 1);
      for (const code of held) rig.slide(scaled(FLIGHT[code], speed * seconds));
    };
    const key = (event: KeyboardEvent): void => {
      fast = event.shiftKey;
      if (!(event.code in FLIGHT)) return;
      // W and E are also the gizmo's keys, which VS Code must not see while flying.
      event.stopPropagation();
      this.hasFlown = true;
      if (event.type === 'keydown') held.add(event.code);
      else held.delete(event.code);
      stopMoving?.();
      stopMoving = held.size > 0 ? this.viewport.animate(move) : undefined;
    };
    for (const type of ['keydown', 'keyup'] as const)
      window.addEventListener(type, key, { capture: true, signal: listening.signal });
    this.flying = true;
    follow(
      start,
      (x, y) => rig.look(-x * DEGREES_PER_PIXEL, -y * DEGREES_PER_PIXEL),
      () => {
        this.flying = false;
        listening.abort();
        stopMoving?.();
      },
    );
  }
}

/** Reports how far the pointer moves, a step at a time, until it is released. */
export function follow(
  start: PointerEvent,
  moved: (x: number, y: number) => void,
  done?: () => void,
): void {
  let last = start;
  trackDrag(start, {
    move(event) {
      moved(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    },
    end: done,
    cancel: done,
  });
}
