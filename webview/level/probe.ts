import { thingTransform, type Thing } from '../../src/core/edit/things';
import { groundHeight } from '../../src/core/scene/terrain';
import type { LevelEditor } from './editor';

/** Lets the browser tests see what a person sees in the picture. They act only by mouse and keys. */
export function exposeProbe(editor: LevelEditor): void {
  const { store, viewport, scene } = editor;
  const probe = {
    editor,
    isIdle: () =>
      editor.picture.isWhole &&
      store.isSettled &&
      scene.models.isIdle &&
      viewport.isIdle &&
      viewport.framesDrawn > 0,
    groundHeight: (x: number, z: number) => groundHeight(store.shown.value, x, z),
    positionOf: (thing: Thing) => thingTransform(store.shown.value, thing).position,
  };
  Object.assign(window, { hillfort: probe });
}
