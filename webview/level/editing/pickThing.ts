import { vec3 } from 'gl-matrix';
import type { Thing } from '../../../src/core/edit/things';
import type { Hit } from '../../../src/three/instances/pick';
import type { LevelEditor, Takeover } from '../editor';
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

/** Takes the viewport over until `listen` finishes with what was picked, or Esc is pressed. */
export function awaitClick<T>(
  editor: LevelEditor,
  purpose: string,
  listen: (finish: (picked: T) => void) => Omit<Takeover, 'hints' | 'cancel'>,
): Promise<T | undefined> {
  const { canvas } = editor.viewport;
  editor.takeover.value?.cancel();
  canvas.focus();
  canvas.style.cursor = 'crosshair';
  return new Promise((resolve) => {
    const finish = (picked?: T): void => {
      canvas.style.cursor = '';
      editor.takeover.value = undefined;
      resolve(picked);
    };
    editor.takeover.value = {
      ...listen(finish),
      hints: () => [
        ['Click', purpose],
        ['Esc', 'cancel'],
      ],
      cancel: () => finish(),
    };
  });
}

/** An eyedropper: waits for a click on something acceptable, in the scene or the outliner, or for Esc. */
export function pickThing(
  editor: LevelEditor,
  accepts: (thing: Thing) => boolean,
  purpose = 'pick',
): Promise<Thing | undefined> {
  const under = (pointer: Pointer): Thing | undefined =>
    hitsUnder(editor, pointer).find(({ thing }) => accepts(thing))?.thing;
  return awaitClick<Thing>(editor, purpose, (finish) => {
    const offer = (thing: Thing | undefined): void => {
      if (thing && accepts(thing)) finish(thing);
    };
    return {
      hover: (pointer) => (editor.hovered.value = pointer && under(pointer)),
      press: (pointer) => void offer(under(pointer)),
      offer,
    };
  });
}
