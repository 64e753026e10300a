import {
  add,
  compose,
  IDENTITY,
  inverse,
  quaternionOf,
  relativeTo,
  rotated,
  subtract,
  turned,
  type Transform,
  type Vec3,
} from '../../../src/core/base';
import { hungAt, type Piece } from '../../../src/core/edit/kits';
import { entityIds, familyOf, thingTransform, type Thing } from '../../../src/core/edit/things';
import type { Carry } from './carry';
import { stateOf } from './state';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';
import {
  boundsOfBox,
  nearestVertex,
  neighbourSnap,
  piecesOf,
  surfaceHit,
  wallNormal,
} from './pieceSnaps';
import { kitOf } from './kitState';

/** Each gives where the pivot of a drag goes, or `undefined` if it does not apply. */
export interface DragSnaps {
  /** Onto the vertex or the wall under the pointer. */
  toPointed(pointer: Pointer): Transform | undefined;
  /** From where the pivot would be to a neighbour. */
  toNeighbour(pointer: Pointer, free: Transform): Transform | undefined;
  /** To a vertex or a neighbour, as far as a handle's axes, such as "XZ", allow. */
  alongHandle(pointer: Pointer, free: Transform, axes: string): Transform | undefined;
}

/** One entity snaps by its own bounds, and several by the box around them all. */
function pieceOf({ scene, level }: LevelEditor, things: readonly Thing[]): Piece | undefined {
  const ids = entityIds(things);
  if (ids.length === 0) return undefined;
  const drawn = ids.length === 1 ? scene.entities.drawn.get(ids[0]) : undefined;
  if (drawn && !drawn.appearance.isMarker && !drawn.appearance.box.isEmpty())
    return { box: boundsOfBox(drawn.appearance.box), world: drawn.world };
  const family = familyOf(level, things);
  if (drawn?.appearance.isMarker && family.size === 1) return undefined;
  const { min, max } = boundsOfBox(scene.boundsOf(level, family));
  const { position } = thingTransform(level, things[0]);
  return {
    box: { min: subtract(min, position), max: subtract(max, position) },
    world: { ...IDENTITY, position },
  };
}

/** Call it before the first move. `grip` is the point by which the selection is held. */
export function dragSnaps(
  editor: LevelEditor,
  carried: Carry,
  pivot: Transform,
  grip: Vec3,
): DragSnaps {
  const { options, byVertex, joint } = kitOf(editor);
  const things = stateOf(editor).editable;
  const ignored = familyOf(carried.level, carried.things);
  const piece = pieceOf(editor, things);
  const others = piece ? [...piecesOf(editor, ignored)] : [];
  const local = piece && relativeTo(pivot, piece.world);
  const gripped =
    editor.pointer &&
    editor.scene.pick(editor.pointer.ray).find(({ thing }) => things.includes(thing));
  const vertex = nearestVertex(editor, { thing: gripped?.thing ?? things[0], point: grip });
  const moved = (from: Transform, by: Vec3): Transform => ({
    ...from,
    position: add(from.position, by),
  });

  function toVertex({ ray }: Pointer): Transform | undefined {
    const hit = byVertex.value ? surfaceHit(editor, ray, ignored) : undefined;
    joint.value = hit && nearestVertex(editor, hit);
    return joint.value && moved(pivot, subtract(joint.value, vertex));
  }
  function toWall({ ray }: Pointer): Transform | undefined {
    if (!options.value.walls || !piece || things.length > 1) return undefined;
    const hit = surfaceHit(editor, ray, ignored);
    const wall = hit && wallNormal(editor, ray, hit);
    if (!wall) return undefined;
    const { position, yaw } = hungAt(hit.point, wall, piece.box);
    const quaternion = turned(inverse(local!.quaternion), quaternionOf([0, yaw, 0]));
    return { ...pivot, position, quaternion };
  }
  function toNeighbour(pointer: Pointer, free: Transform): Transform | undefined {
    const snap =
      piece && neighbourSnap(editor, pointer, { ...piece, world: compose(free, local!) }, others);
    joint.value = snap?.point;
    return snap && moved(free, snap.offset);
  }
  return {
    toPointed: (pointer) => toVertex(pointer) ?? toWall(pointer),
    toNeighbour,
    alongHandle(pointer, free, axes) {
      const joined = toVertex(pointer) ?? toNeighbour(pointer, free);
      if (!joined) return undefined;
      const pull = rotated(subtract(joined.position, free.position), inverse(pivot.quaternion));
      const allowed = pull.map((by, axis) => (axes.includes('XYZ'[axis]) ? by : 0)) as Vec3;
      return moved(free, rotated(allowed, pivot.quaternion));
    },
  };
}
