import { computed, effect, signal } from '@preact/signals';
import { add, crossing, scaled, subtract, titleOf, type Vec3 } from '../../../src/core/base';
import {
  fieldHandlesOf,
  knobsOf,
  linesOf,
  type FieldHandle,
  type Knob,
} from '../../../src/core/edit/handles';
import { describeThings } from '../../../src/core/edit/things';
import { draftGesture, type Gesture } from '../../../src/core/edit/tools';
import { ACTIVE_KNOB, Knobs, knobUnder } from '../../scene/editing/knobs';
import { Lines } from '../../scene/editing/lines';
import { isReadOnly } from '../../shell/view';
import { stateOf } from '../editing/state';
import type { Feature } from '../feature';
import type { Pointer } from '../pointer';
import { distanceAlong } from '../solids/surface';

/** Past this many selected things, their handles would only hide the level. */
const MAX_OWNERS = 30;
/** In metres, without snapping. */
const FINE_STEP = 0.01;
const UP: Vec3 = [0, 1, 0];

type HeldKnob = Knob & { readonly handle: FieldHandle };

/** Draws the radii, points, boxes and arrows that the selection's variables declare, and drags them. */
export const fieldHandles: Feature = (editor) => {
  const { viewport } = editor;
  const state = stateOf(editor);
  const [lines, squares] = [new Lines({ width: 2, hiddenOpacity: 0.45 }), new Knobs()];
  viewport.helpers.add(lines.object, squares.object);

  const handles = computed(() => {
    const things = state.dragged.value ?? editor.selection.value;
    if (things.length > MAX_OWNERS || editor.takeover.value?.exclusive) return [];
    return things.flatMap((thing) => fieldHandlesOf(editor.resolved.value, thing));
  });
  const knobs = computed((): HeldKnob[] => {
    if (editor.mode.value !== 'tool.select' || editor.takeover.value || isReadOnly.value) return [];
    return handles.value
      .filter(({ owner }) => !state.isLocked(owner))
      .flatMap((handle) => knobsOf(handle).map((knob) => ({ ...knob, handle })));
  });
  /** By its index, which a drag keeps. */
  const active = signal(-1);
  const under = (pointer?: Pointer): HeldKnob | undefined =>
    pointer && knobUnder(viewport, knobs.value, pointer);

  let wasEmpty = true;
  effect(() => {
    const isEmpty = handles.value.length === 0;
    if (isEmpty && wasEmpty) return void (lines.object.visible = false);
    wasEmpty = isEmpty;
    lines.redraw(() => handles.value.forEach((handle) => lines.add(linesOf(handle), handle.color)));
    squares.show(
      knobs.value.map(({ point, handle }, at) => ({
        point,
        color: at === active.value ? ACTIVE_KNOB : handle.color,
      })),
    );
    viewport.redraw();
  });

  /** How far the pointer has taken a knob: along its axis, or else level, or with Shift up and down. */
  function travel({ point, axis }: Knob, start: Pointer, pointer: Pointer): Vec3 | undefined {
    const rays = [start.ray, pointer.ray];
    const direction = axis ?? (start.shift ? UP : undefined);
    if (direction) {
      const [from, to] = rays.map((ray) =>
        distanceAlong(editor, { origin: point, direction }, ray),
      );
      return from === undefined || to === undefined ? undefined : scaled(direction, to - from);
    }
    const [from, to] = rays.map((ray) => crossing(ray, point, UP));
    return from && to && subtract(to, from);
  }

  function drag(knob: HeldKnob, start: Pointer): Gesture<Pointer> {
    const { handle } = knob;
    const context = editor.toolContext();
    const label = `Set ${handle.name} of ${describeThings(context.level, [handle.owner])}`;
    const gesture = draftGesture(context, label, (draft, pointer: Pointer) => {
      const by = travel(knob, start, pointer);
      if (!by) return draft;
      const { enabled, grid } = editor.snapping.value;
      const value = knob.valueAt(add(knob.point, by), enabled === pointer.ctrl ? FINE_STEP : grid);
      state.readout.value = `${titleOf(handle.name)}: ${[value].flat().join(', ')} ${handle.schema.unit ?? ''}`;
      return handle.set(context.level, value);
    });
    const ending = (end: () => void) => (): void => {
      state.readout.value = undefined;
      end();
    };
    return { update: gesture.update, end: ending(gesture.end), cancel: ending(gesture.cancel) };
  }

  state.grips.push({
    hover(pointer) {
      if (state.readout.value === undefined) active.value = knobs.value.indexOf(under(pointer)!);
      return active.value >= 0;
    },
    drag(start) {
      const knob = under(start);
      return knob && drag(knob, start);
    },
  });
  return {};
};
