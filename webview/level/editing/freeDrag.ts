import { vec3 } from 'gl-matrix';
import { leaning, snapped, standingHeight } from '../../../src/core/edit/selection';
import { add, crossing, subtract, type Transform, type Vec3 } from '../../../src/core/base';
import { groundHeight, groundNormal, raycastGround } from '../../../src/core/scene/terrain';
import type { Gesture } from '../../../src/core/edit/tools';
import type { LevelEditor } from '../editor';
import { dragSnaps } from './dragSnaps';
import type { Pointer } from '../pointer';
import { carry } from './carry';
import { stateOf } from './state';
import { surfaceFinder } from './surfaces';

const DOWN: Vec3 = [0, -1, 0];
/** What is no higher than this above a surface rests on it. */
const RESTING = 0.1;

export const metres = (length: number): string => `${length.toFixed(2)} m`;

/** Drags the selection by the point `grip`: over the ground or, in a front or side view, upright. */
export function dragFreely(
  editor: LevelEditor,
  pivot: Transform,
  start: Pointer,
  grip: Vec3,
): Gesture<Pointer> {
  const { level, viewport, snapping } = editor;
  const { orthographic, pitch } = viewport.rig.pose;
  const isUpright = orthographic && pitch === 0;
  const { surface, lean, grid } = snapping.value;
  const carried = carry(editor, pivot, {
    verb: 'Move',
    copies: start.shift,
    pivotOnGround: !isUpright,
  });
  const [x, y, z] = pivot.position;
  const { min, max } = editor.scene.boundsOf(level, stateOf(editor).editable);
  const standing = standingHeight(pivot.position, { min: min.toArray(), max: max.toArray() });
  const aboveGround = y - groundHeight(level, x, z);
  const under = surfaceFinder(
    editor,
    level,
    stateOf(editor).editable,
  )({ origin: [x, y + RESTING, z], direction: DOWN });
  const isOnEntity = ([x, y, z]: Vec3): boolean => Math.abs(y - groundHeight(level, x, z)) > 1e-3;
  const clearance = under ? y - under.point[1] : aboveGround;
  // What hangs in the air, such as a lamp or an upper floor, stays as high as it is.
  const climbs = surface && clearance <= standing + RESTING;
  const height = climbs ? clearance : aboveGround;
  const wasOnEntity = under !== undefined && isOnEntity(under.point);
  const snaps = dragSnaps(editor, carried, pivot, grip);
  // The ray is shifted from the grip to the foot, so that nothing jumps when the drag begins.
  const toFoot = subtract([x, y - height, z], grip);
  const surfaceAlong = surfaceFinder(editor, carried.level, carried.things);

  function upright({ ray }: Pointer, step: (value: number) => number): Transform | undefined {
    const point = crossing(ray, grip, ray.direction);
    const offset = point && subtract(point, grip);
    const position = offset?.map((by, i) =>
      Math.abs(by) < 1e-6 ? pivot.position[i] : step(pivot.position[i] + by),
    );
    return position && { ...pivot, position: position as Vec3 };
  }
  function overGround({ ray }: Pointer, step: (value: number) => number): Transform | undefined {
    const shifted = { ...ray, origin: add(ray.origin, toFoot) };
    const point = climbs ? surfaceAlong(shifted)?.point : raycastGround(level, shifted);
    if (!point) return undefined;
    const [x, z] = [step(point[0]), step(point[2])];
    const support = (climbs &&
      surfaceAlong({ origin: [x, point[1] + 0.5, z], direction: DOWN })) || {
      point: [x, groundHeight(level, x, z), z] as Vec3,
      normal: groundNormal(level, x, z),
    };
    const isAsBefore = !climbs || isOnEntity(support.point) === wasOnEntity;
    return {
      ...pivot,
      position: add(support.point, [0, isAsBefore ? height : standing, 0]),
      quaternion: lean ? leaning(pivot.quaternion, support.normal) : pivot.quaternion,
    };
  }
  function slid(pointer: Pointer): Transform | undefined {
    const follow = isUpright ? upright : overGround;
    const free = follow(pointer, (value) => value);
    const joined = free && snaps.toNeighbour(pointer, free);
    if (joined || snapping.value.enabled === pointer.ctrl) return joined ?? free;
    return follow(pointer, (value) => snapped(value, grid));
  }

  return {
    ...carried,
    update(pointer) {
      const moved = snaps.toPointed(pointer) ?? slid(pointer);
      if (!moved) return;
      stateOf(editor).readout.value = metres(vec3.distance(moved.position, pivot.position));
      carried.update(moved);
    },
  };
}
