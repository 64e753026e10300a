import { batch, effect, type Signal } from '@preact/signals';
import { Object3D } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import { thingExists, thingsAfterMove, thingTransform } from '../../../src/core/level/things';
import type { Quat, Transform } from '../../../src/core/math/transform';
import type { Gesture } from '../../../src/core/tools/tool';
import { carriedByPivot, transform } from '../../../src/core/tools/transform';
import { lock } from '../../shell/view';
import type { LevelEditor } from '../editor';
import type { Pointer } from '../pointer';

export type GizmoMode = 'translate' | 'rotate' | 'scale';

const VERBS = { translate: 'Move', rotate: 'Rotate', scale: 'Scale' };

/** The move, rotate and scale handles on the selection. */
export class Gizmo {
  private readonly pivot = new Object3D();
  private readonly controls: TransformControls;

  constructor(
    private readonly editor: LevelEditor,
    private readonly mode: Signal<GizmoMode>,
  ) {
    const { viewport, store } = editor;
    // Without an element, so that it gets the pointer only when we pass it on.
    this.controls = new TransformControls(viewport.rig.camera);
    this.controls.addEventListener('change', () => viewport.redraw());
    viewport.helpers.add(this.pivot, this.controls.getHelper());
    viewport.beforeDraw(({ camera }) => (this.controls.camera = camera));
    effect(() => {
      const [last, level] = [editor.selection.value.at(-1), store.shown.value];
      const shown = last !== undefined && editor.mode.value === 'tool.select' && !lock.value;
      this.controls.mode = mode.value;
      if (this.controls.dragging) return;
      if (!shown || !thingExists(level, last)) return void this.controls.detach();
      const { position, quaternion } = thingTransform(level, last);
      this.pivot.position.set(...position);
      this.pivot.quaternion.set(...quaternion);
      this.pivot.scale.setScalar(1);
      this.controls.attach(this.pivot);
    });
  }

  hover(pointer: Pointer): void {
    this.controls.getHelper().updateMatrixWorld();
    this.controls.pointerHover(this.asEvent(pointer, -1));
  }

  /** The drag of the handle under the pointer, if there is one. */
  press(pointer: Pointer): Gesture<Pointer> | undefined {
    const { editor, controls } = this;
    this.hover(pointer);
    if (!controls.object || controls.axis === null) return undefined;
    controls.pointerDown(this.asEvent(pointer, 0));
    const [context, things, start] = [editor.toolContext(), editor.selection.value, this.transform];
    let pivot = start;
    const commit: typeof context.commit = (change) =>
      editor.commit(
        change,
        thingsAfterMove(context.level, carriedByPivot(context.level, things, start, pivot)),
      );
    const gesture = transform.begin(
      { ...context, commit },
      { things, verb: VERBS[this.mode.value] },
      start,
    );
    const finishing = (finish: () => void) => (): void =>
      batch(() => {
        controls.pointerUp(null);
        finish();
      });
    return {
      update: (moved) => {
        controls.pointerMove(this.asEvent(moved, -1));
        gesture.update((pivot = this.transform));
      },
      end: finishing(gesture.end),
      cancel: finishing(gesture.cancel),
    };
  }

  private get transform(): Transform {
    const { position, quaternion, scale } = this.pivot;
    return {
      position: position.toArray(),
      quaternion: quaternion.toArray() as Quat,
      scale: scale.toArray(),
    };
  }

  /** The controls take device coordinates, though their typings say an event. */
  private asEvent(pointer: Pointer, button: number): PointerEvent {
    const { x, y } = this.editor.viewport.toDevice(pointer);
    return { x, y, button } as PointerEvent;
  }
}
