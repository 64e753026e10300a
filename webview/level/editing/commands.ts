import type { Bounds } from '../../../src/core/edit/selection';
import {
  describeThings,
  familyOf,
  moveThings,
  thingsAfterMove,
  type Insertion,
  type Moves,
  type Thing,
} from '../../../src/core/edit/things';
import type { Vec3 } from '../../../src/core/base';
import { diffDocs } from '../../../src/core/records';
import { groundHeight, raycastGround } from '../../../src/core/scene/terrain';
import { log } from '../../shell/log';
import type { LevelEditor } from '../editor';
import { stateOf } from './state';

/** Makes a command that needs something selected and not locked, and otherwise says so. */
export const onSelection =
  (editor: LevelEditor, run: (things: readonly Thing[]) => unknown) => (): unknown => {
    if (editor.takeover.value?.exclusive) return undefined;
    const things = stateOf(editor).editable;
    if (things.length > 0) return run(things);
    const isLocked = editor.selection.value.length > 0;
    return isLocked && log('warning', 'The selection is locked. Press L to unlock it.');
  };

/** The selection as it is called after some of it has moved. */
export function selectionAfter(
  { level }: Pick<LevelEditor, 'level'>,
  selection: readonly Thing[],
  moves: Moves,
): Thing[] {
  const after = thingsAfterMove(level, moves);
  const names = new Map([...moves.keys()].map((thing, index) => [thing, after[index]]));
  return selection.map((thing) => names.get(thing) ?? thing);
}

export function commitMoves(editor: LevelEditor, verb: string, moves: Moves): void {
  const { level } = editor;
  editor.commit(
    diffDocs(
      `${verb} ${describeThings(level, [...moves.keys()])}`,
      level,
      moveThings(level, moves),
    ),
    selectionAfter(editor, editor.selection.value, moves),
  );
}

export function commitInsertion(
  editor: LevelEditor,
  verb: string,
  { level, things }: Insertion,
): void {
  editor.commit(diffDocs(`${verb} ${describeThings(level, things)}`, editor.level, level), things);
}

/** Where something new goes: on the ground under the mouse, or else in the middle of the view. */
export function dropPoint({ pointer, viewport, level }: LevelEditor): Vec3 {
  const { camera, pose } = viewport.rig;
  const ahead = { origin: camera.position.toArray(), direction: viewport.rig.toWorld([0, 0, -1]) };
  const [x, , z] = pose.focus;
  return (
    (pointer && raycastGround(level, viewport.rayAt(pointer))) ??
    raycastGround(level, ahead) ?? [x, groundHeight(level, x, z), z]
  );
}

/** The world axis that lies nearest to a direction on the screen, as seen from above. */
export function screenAxis({ viewport }: LevelEditor, direction: 'right' | 'ahead'): Vec3 {
  const { yaw, pitch, orthographic } = viewport.rig.pose;
  if (direction === 'ahead' && orthographic && pitch === 0) return [0, 1, 0];
  const angle = (Math.round(yaw / 90) + Number(direction === 'ahead')) * (Math.PI / 2);
  return [Math.round(Math.cos(angle)), 0, -Math.round(Math.sin(angle))];
}

/** The box in the world around a thing and its children. */
export function boundsOf({ scene, level }: LevelEditor, thing: Thing): Bounds {
  const { min, max } = scene.boundsOf(level, familyOf(level, [thing]));
  return { min: min.toArray(), max: max.toArray() };
}
