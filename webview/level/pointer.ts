import type { Level } from '../../src/core/model/level';
import type { Ray, Vec3 } from '../../src/core/base';
import { Holes } from '../../src/core/scene/holes';
import { raycastGround } from '../../src/core/scene/terrain';
import type { Gesture, GroundInput } from '../../src/core/edit/tools';
import type { ScreenPoint, Viewport } from '../scene/viewport';

export interface Pointer extends ScreenPoint {
  readonly ray: Ray;
  /** Where the ray meets the ground, if it does. One that goes down a hole does not. */
  readonly ground: Vec3 | undefined;
  /** The same as if there were no holes, which is where a brush acts. */
  readonly terrain: Vec3 | undefined;
  /** In seconds. */
  readonly time: number;
  readonly shift: boolean;
  /** Cmd on macOS. */
  readonly ctrl: boolean;
}

export function pointerOf(
  event: MouseEvent,
  viewport: Viewport,
  level: Level,
  holes: Holes,
): Pointer {
  const { clientX, clientY, timeStamp, shiftKey, ctrlKey, metaKey } = event;
  const ray = viewport.rayAt(event);
  const terrain = raycastGround(level, ray);
  return {
    clientX,
    clientY,
    ray,
    ground: terrain && holes.isOpenAt(terrain[0], terrain[2]) ? undefined : terrain,
    terrain,
    time: timeStamp / 1000,
    shift: shiftKey,
    ctrl: ctrlKey || metaKey,
  };
}

/** A press that strays fewer pixels than this is a click. */
const CLICK_SLOP = 4;

export const isSameSpot = (a: ScreenPoint, b: ScreenPoint): boolean =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < CLICK_SLOP;

/** A press that becomes a drag once the pointer has moved, and is otherwise a click. */
export function clickOrDrag(
  start: Pointer,
  click: () => void,
  beginDrag: () => Gesture<Pointer>,
): Gesture<Pointer> {
  let drag: Gesture<Pointer> | undefined;
  return {
    update(pointer) {
      if (drag || !isSameSpot(start, pointer)) (drag ??= beginDrag()).update(pointer);
    },
    end: () => (drag ? drag.end() : click()),
    cancel: () => drag?.cancel(),
  };
}

/** Runs a tool that works on the ground, passing over moves that miss it. */
export function onGround(
  start: Pointer,
  begin: (input: GroundInput) => Gesture,
): Gesture<Pointer> | undefined {
  if (!start.terrain) return undefined;
  const gesture = begin({ ...start, point: start.terrain });
  return {
    ...gesture,
    update: (pointer) => pointer.terrain && gesture.update({ ...pointer, point: pointer.terrain }),
  };
}
