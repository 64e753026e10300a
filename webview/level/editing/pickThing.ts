import { vec3 } from 'gl-matrix';
import type { Thing } from '../../../src/core/edit/things';
import type { Hit } from '../../scene/instances/pick';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';

/** What is sunk by less than this can still be clicked. */
const SUNK = 0.25;

/** What lies under the pointer and in front of the ground, the nearest first, each thing once. */
export function hitsUnder({ scene }: LevelEditor, { ray, ground }: Pointer): Hit[] {
  const reach = ground ? vec3.distance(ray.origin, ground) + SUNK : Infinity;
  return scene
    .pick(ray)
    .filter(({ distance }) => distance <= reach)
    .filter((hit, index, all) => all.findIndex(({ thing }) => thing === hit.thing) === index);
}

/** An eyedropper: waits for a click on something acceptable, in the scene or the outliner, or for Esc. */
export function pickThing(
  editor: LevelEditor,
  accepts: (thing: Thing) => boolean,
  purpose = 'pick',
): Promise<Thing | undefined> {
  const { canvas } = editor.viewport;
  const under = (pointer: Pointer): Thing | undefined =>
    hitsUnder(editor, pointer).find(({ thing }) => accepts(thing))?.thing;
  editor.takeover.value?.cancel();
  canvas.focus();
  canvas.style.cursor = 'crosshair';
  return new Promise((resolve) => {
    const finish = (thing?: Thing): void => {
      canvas.style.cursor = '';
      editor.takeover.value = undefined;
      resolve(thing);
    };
    const offer = (thing: Thing | undefined): void => {
      if (thing && accepts(thing)) finish(thing);
    };
    editor.takeover.value = {
      hints: () => [
        ['Click', purpose],
        ['Esc', 'cancel'],
      ],
      hover: (pointer) => (editor.hovered.value = pointer && under(pointer)),
      press: (pointer) => void offer(under(pointer)),
      offer,
      cancel: () => finish(),
    };
  });
}
