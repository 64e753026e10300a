import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { quat, vec3 } from 'gl-matrix';
import { Object3D } from 'three';
import type { TransformControls } from 'three/addons/controls/TransformControls.js';
import {
  centreOf,
  DEGREES,
  IDENTITY,
  newQuat,
  RADIANS,
  ringTurn,
  rotated,
  turned,
  type Quat,
  type Transform,
  type Vec3,
} from '../../../src/core/base';
import { snapped, topmost } from '../../../src/core/edit/selection';
import { thingExists, thingTransform } from '../../../src/core/edit/things';
import type { Gesture } from '../../../src/core/edit/tools';
import { createHandles } from '../../scene/editing/handles';
import { lock } from '../../shell/view';
import type { LevelEditor } from '../editor';
import { dragSnaps } from './dragSnaps';
import type { Pointer } from '../pointer';
import { carry } from './carry';
import { dragFreely, metres } from './freeDrag';
import { stateOf, type EditingState } from './state';

const VERBS = { translate: 'Move', rotate: 'Rotate', scale: 'Scale' };
const PIXELS_TO_DOUBLE = 120;
const SMALLEST_SCALE = 0.01;

/** Where a pointer puts the pivot, and that in words. */
type Follower = (pointer: Pointer, snaps: boolean) => [Transform, string];

/** The move, rotate and scale handles on the selection. */
export class Gizmo {
  private readonly anchor = new Object3D();
  private readonly controls: TransformControls;
  private readonly state: EditingState;
  private readonly resting: ReadonlySignal<Transform | undefined>;

  constructor(private readonly editor: LevelEditor) {
    const { viewport } = editor;
    this.state = stateOf(editor);
    this.controls = createHandles(viewport.rig.camera);
    this.controls.addEventListener('change', () => viewport.redraw());
    viewport.helpers.add(this.anchor, this.controls.getHelper());
    viewport.beforeDraw(({ camera }) => (this.controls.camera = camera));
    this.resting = computed(() => this.findPivot());
    effect(() => {
      if (this.state.dragged.value) return;
      const isActive = editor.mode.value === 'tool.select' && !lock.value && !editor.takeover.value;
      const pivot = isActive ? this.resting.value : undefined;
      this.controls.mode = this.state.gizmo.value;
      if (!pivot) return void this.controls.detach();
      this.place(pivot);
      this.controls.attach(this.anchor);
      viewport.redraw();
    });
  }

  /** Where the handles are, if anything that can be moved is selected. */
  get pivot(): Transform | undefined {
    return this.resting.value;
  }

  /** Returns whether the pointer is on a handle. */
  hover(pointer: Pointer | undefined): boolean {
    const { controls } = this;
    if (!pointer || !controls.object) {
      controls.axis = null;
      return false;
    }
    controls.getHelper().updateMatrixWorld();
    controls.pointerHover(this.asEvent(pointer, -1));
    return controls.axis !== null;
  }

  /** The drag of the handle under the pointer, if there is one. */
  drag(start: Pointer): Gesture<Pointer> | undefined {
    if (!this.hover(start)) return undefined;
    const { editor, controls, state } = this;
    const [pivot, mode] = [this.pivot!, state.gizmo.value];
    if (mode === 'translate' && controls.axis === 'XYZ')
      return dragFreely(editor, pivot, start, pivot.position);
    controls.pointerDown(this.asEvent(start, 0));
    const follow = { translate: this.moving, rotate: this.turning, scale: this.scaling }[mode](
      pivot,
      start,
    );
    const carried = carry(editor, pivot, { verb: VERBS[mode], copies: start.shift });
    const snaps =
      mode === 'translate' ? dragSnaps(editor, carried, pivot, pivot.position) : undefined;
    const finishing = (finish: () => void) => (): void => {
      controls.pointerUp(null);
      finish();
    };
    return {
      update: (pointer) => {
        const [free, readout] = follow(pointer, editor.snapping.value.enabled !== pointer.ctrl);
        const moved = snaps?.alongHandle(pointer, free, controls.axis!) ?? free;
        this.place(moved);
        state.readout.value = readout;
        carried.update(moved);
      },
      end: finishing(carried.end),
      cancel: finishing(carried.cancel),
    };
  }

  private findPivot(): Transform | undefined {
    const level = this.editor.store.shown.value;
    const things = this.state.editable.filter((thing) => thingExists(level, thing));
    if (things.length === 0) return undefined;
    const { axes, pivot } = this.state.options.value;
    const last = thingTransform(level, things.at(-1)!);
    const origins = (): Vec3[] =>
      topmost(level, things).map((thing) => thingTransform(level, thing).position);
    // There is no shear, so one thing can only be scaled along its own axes.
    const isLocal = axes === 'local' || (this.state.gizmo.value === 'scale' && things.length === 1);
    return {
      position: pivot === 'lastSelected' ? last.position : centreOf(origins()),
      quaternion: isLocal ? last.quaternion : IDENTITY.quaternion,
      scale: IDENTITY.scale,
    };
  }

  private readonly moving =
    (pivot: Transform): Follower =>
    (pointer, snaps) => {
      this.controls.translationSnap = snaps ? this.editor.snapping.value.grid : null;
      this.controls.pointerMove(this.asEvent(pointer, -1));
      const position = this.anchor.position.toArray();
      return [{ ...pivot, position }, metres(vec3.distance(position, pivot.position))];
    };

  /** The controls turn by distance from the camera, which is useless in an orthographic view. */
  private readonly turning = (pivot: Transform, start: Pointer): Follower => {
    const { rig } = this.editor.viewport;
    const index = ['X', 'Y', 'Z'].indexOf(this.controls.axis!);
    const axis =
      index < 0
        ? rig.toWorld([0, 0, 1])
        : rotated([0, 0, 0].with(index, 1) as Vec3, pivot.quaternion);
    let [last, angle] = [start, 0];
    return (pointer, snaps) => {
      angle += ringTurn(pivot.position, axis, rig.span / 8, last.ray, pointer.ray) * DEGREES;
      last = pointer;
      const degrees = snapped(angle, snaps ? this.editor.snapping.value.angle : 0.1);
      const turn = quat.setAxisAngle(newQuat(), axis, degrees * RADIANS) as Quat;
      return [{ ...pivot, quaternion: turned(pivot.quaternion, turn) }, `${degrees}°`];
    };
  };

  private readonly scaling =
    (pivot: Transform, start: Pointer): Follower =>
    (pointer, snaps) => {
      const pixels = pointer.clientX - start.clientX + start.clientY - pointer.clientY;
      if (this.controls.axis === 'XYZ')
        this.anchor.scale.setScalar(2 ** (pixels / PIXELS_TO_DOUBLE));
      else this.controls.pointerMove(this.asEvent(pointer, -1));
      const step = snaps ? this.editor.snapping.value.scale : SMALLEST_SCALE;
      const scale = this.anchor.scale
        .toArray()
        .map((factor) => Math.max(1 + snapped(factor - 1, step), Math.min(step, 1))) as Vec3;
      return [{ ...pivot, scale }, `× ${(scale.find((factor) => factor !== 1) ?? 1).toFixed(2)}`];
    };

  private place({ position, quaternion }: Transform): void {
    this.anchor.position.set(...position);
    this.anchor.quaternion.set(...quaternion);
    this.anchor.scale.setScalar(1);
  }

  /** The controls take device coordinates, though their typings say an event. */
  private asEvent(pointer: Pointer, button: number): PointerEvent {
    const { x, y } = this.editor.viewport.toDevice(pointer);
    return { x, y, button } as PointerEvent;
  }
}
