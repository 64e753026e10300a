import { vec3 } from 'gl-matrix';
import {
  add,
  count,
  crossing,
  IDENTITY,
  pointOn,
  quaternionOf,
  type Vec3,
} from '../../../src/core/base';
import { hungAt, isTile, layOut, liesAcross, type Stance } from '../../../src/core/edit/kits';
import { place, snapped, type Bounds } from '../../../src/core/edit/selection';
import type { Insertion } from '../../../src/core/edit/things';
import type { Gesture } from '../../../src/core/edit/tools';
import { diffDocs, sameValue } from '../../../src/core/records';
import { groundHeight } from '../../../src/core/scene/terrain';
import type { Placeable } from '../../../src/core/edit/prefabs';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';
import { clickOrDrag, type Pointer } from '../pointer';
import {
  nearestVertex,
  neighbourSnap,
  piecesOf,
  surfaceHit,
  wallNormal,
} from '../editing/pieceSnaps';
import { kitOf } from '../editing/kitState';
import { markUsed } from './shelf';

const UP: Vec3 = [0, 1, 0];
/** What is pointed at a wall stands on whatever is this far in front of it. */
const OFF_WALL = 0.05;

/** What the Place tool holds. */
export interface Held {
  readonly ref: Placeable;
  readonly box: Bounds;
  readonly yaw: number;
}

export interface Spot extends Stance {
  /** It stands on the bare ground, and so will rise and fall with it. */
  readonly onGround: boolean;
  /** Where it has snapped. */
  readonly joint?: Vec3;
}

/** Where a click would put something: on the nearest surface, the raised grid or the ground. */
export function spotFor(editor: LevelEditor, pointer: Pointer, held: Held): Spot | undefined {
  const { ref, box, yaw } = held;
  const { options, gridHeight, byVertex } = kitOf(editor);
  const { enabled, grid, surface } = editor.snapping.value;
  const [{ ray }, plane] = [pointer, gridHeight.value];
  const baseAt = ([x, , z]: Vec3): Vec3 => [x, plane ?? groundHeight(editor.level, x, z), z];
  const base = plane === null ? pointer.ground : crossing(ray, [0, plane, 0], UP);
  const first = surfaceHit(editor, ray);
  const isCovered = first && base && first.distance > vec3.distance(ray.origin, base) + 1e-3;
  const hit = isCovered ? undefined : first;

  if (hit && byVertex.value) {
    const joint = nearestVertex(editor, hit);
    return { position: joint, yaw, onGround: false, joint };
  }
  const wall = hit && wallNormal(editor, ray, hit);
  if (wall && options.value.walls) return { ...hungAt(hit.point, wall, box), onGround: false };

  let support = surface ? hit?.point : undefined;
  let point = support ?? base;
  if (support && wall) {
    const origin = pointOn({ origin: support, direction: wall }, OFF_WALL);
    const below = surfaceHit(editor, { origin, direction: [0, -1, 0] })?.point;
    // In a cellar, the ground is overhead and no support.
    const baseHeight = baseAt(origin)[1];
    support = below && (below[1] > baseHeight || origin[1] < baseHeight) ? below : undefined;
    point = support ?? baseAt(origin);
  }
  if (!point) return undefined;

  const world = { ...IDENTITY, position: point, quaternion: quaternionOf([0, yaw, 0]) };
  const snap =
    ref.kind === 'doodad'
      ? undefined
      : neighbourSnap(editor, pointer, { box, world }, piecesOf(editor));
  if (snap) return { position: add(point, snap.offset), yaw, onGround: false, joint: snap.point };
  const stepped: Vec3 =
    enabled === pointer.ctrl ? point : [snapped(point[0], grid), point[1], snapped(point[2], grid)];
  const position = support ? stepped : baseAt(stepped);
  return { position, yaw, onGround: !support && plane === null };
}

/** A click places one piece, and a drag a run of them or, of tiles, a floor. Shift swaps the two. */
export function layPieces(
  editor: LevelEditor,
  start: Pointer,
  held: Held,
): Gesture<Pointer> | undefined {
  const { level, store } = editor;
  const { ref, box } = held;
  const spot = spotFor(editor, start, held);
  if (!spot) return undefined;
  // Found now, since later the pointer would meet the draft.
  const crosswise = spotFor(editor, start, { ...held, yaw: (held.yaw + 90) % 360 })!;
  const { readout } = stateOf(editor);

  const commit = ({ level: after, things }: Insertion): void => {
    const what = things.length > 1 ? `${things.length} × ${ref.name}` : ref.name;
    if (things.length > 0 && editor.commit(diffDocs(`Place ${what}`, level, after), things))
      markUsed(ref);
  };
  const stop = (): void => void (store.draft.value = readout.value = undefined);
  let laid: (Insertion & { positions: Vec3[] }) | undefined;

  function update({ ray, shift, ground }: Pointer): void {
    const shape = isTile(box) !== shift ? 'floor' : 'run';
    const followsGround = spot!.onGround && !isTile(box);
    const to = followsGround ? ground : crossing(ray, spot!.position, UP);
    if (!to) return;
    const from = shape === 'run' && liesAcross(box, spot!, to) ? crosswise : spot!;
    const positions = layOut(box, from, to, shape).map(([x, y, z]): Vec3 => [
      x,
      followsGround ? groundHeight(level, x, z) : y,
      z,
    ]);
    if (sameValue(positions, laid?.positions)) return;
    laid = { ...place(level, ref, positions, from.yaw, followsGround), positions };
    store.draft.value = laid.level;
    readout.value = count(laid.things.length, 'piece');
  }

  return clickOrDrag(
    start,
    () => commit(place(level, ref, [spot.position], spot.yaw, spot.onGround)),
    () => ({
      update,
      end() {
        if (laid) commit(laid);
        stop();
      },
      cancel: stop,
    }),
  );
}
