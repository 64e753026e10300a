import { signal, untracked } from '@preact/signals';
import { vec3 } from 'gl-matrix';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Box3, Vector3 } from 'three';
import { pointOn, type Ray, type Vec3 } from '../../../src/core/base';
import { noteThing, noteTransform } from '../../../src/core/edit/things';
import { headlineOf } from '../../../src/core/model/level';
import { sameValue } from '../../../src/core/records';
import type { Hit } from '../../../src/three/instances/pick';
import { Icon } from '../../controls/Button';
import type { Pickable } from '../../scene/editedScene';
import { stateOf } from '../editing/state';
import type { LevelEditor } from '../editor';

/** Of more than this many in sight, the farthest are left out. */
const MAX_PINS = 100;
/** About the largest pin that shows its first line, in pixels. */
const [PIN_WIDTH, PIN_HEIGHT] = [170, 24];
/** Pins are drawn over everything, so their hits count as nearer than all else. */
const IN_FRONT = 1e-9;
const PIN_BOX = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(0.3, 0.3, 0.3));

interface Pin {
  readonly id: string;
  readonly point: Vec3;
  readonly x: number;
  readonly y: number;
  /** A nearer pin is in the way of its text. */
  readonly isCrowded: boolean;
}

/** The notes' bubbles. They let the mouse through, so that the viewport picks and drags them as it does anything. */
export class Pins implements Pickable {
  private readonly shown = signal<readonly Pin[]>([]);

  constructor(private readonly editor: LevelEditor) {}

  pick(ray: Ray): Hit[] {
    const pins = this.shown.peek();
    const spot = pins.length > 0 && this.editor.viewport.toScreen(pointOn(ray, 10));
    if (!spot) return [];
    const { clientX: x, clientY: y } = spot;
    return pins.flatMap(({ id, point }, order) => {
      const box = document
        .querySelector(`[data-note="${CSS.escape(id)}"]`)
        ?.getBoundingClientRect();
      const isHit = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
      // Level with the note, so that a drag starts without a jump.
      const grabbed = pointOn(ray, vec3.distance(ray.origin, point));
      return isHit ? { thing: noteThing(id), distance: IN_FRONT * order, point: grabbed } : [];
    });
  }

  boxOf(): Box3 {
    return PIN_BOX;
  }

  readonly View = (): VNode | null => {
    const { viewport, store, selection, hovered, takeover } = this.editor;
    const { pinnedNotes } = store.shown.value;
    const hides = stateOf(this.editor).layers.hidesRecord.value;
    useLayoutEffect(() => viewport.beforeDraw(() => untracked(() => this.place())), []);
    useLayoutEffect(() => viewport.redraw(), [pinnedNotes, hides]);
    if (takeover.value?.exclusive) return null;
    return (
      <>
        {this.shown.value.toReversed().map(({ id, x, y, isCrowded }) => {
          const note = pinnedNotes.get(id);
          if (!note) return null;
          const isSelected = selection.value.includes(noteThing(id));
          const isOpen = isSelected || hovered.value === noteThing(id);
          const text = isOpen ? note.text : isCrowded || note.done ? '' : headlineOf(note);
          const states = { selected: isSelected, open: isOpen, done: note.done };
          const classes = Object.entries(states).flatMap(([name, isOn]) => (isOn ? name : []));
          return (
            <div
              key={id}
              class={['note-pin', ...classes].join(' ')}
              data-note={id}
              style={{ left: `${x}px`, top: `${y}px` }}
            >
              <Icon name={note.done ? 'check' : 'comment'} />
              {text && <span>{text}</span>}
            </div>
          );
        })}
      </>
    );
  };

  private place(): void {
    const pins = this.editor.takeover.value?.exclusive ? [] : this.pinsInSight();
    if (!sameValue(pins, this.shown.value)) this.shown.value = pins;
  }

  /** The nearest first. */
  private pinsInSight(): Pin[] {
    const { viewport, store } = this.editor;
    const level = store.shown.value;
    if (level.pinnedNotes.size === 0) return [];
    const hides = stateOf(this.editor).layers.hidesRecord.value;
    const eye = viewport.rig.camera.position.toArray();
    const { left, top, width, height } = viewport.canvas.getBoundingClientRect();
    const inSight = [...level.pinnedNotes].flatMap(([id]) => {
      const point = noteTransform(level, id).position;
      const spot = viewport.toScreen(point);
      if (!spot || point[1] > viewport.ceiling || hides('pinnedNotes', id)) return [];
      const [x, y] = [Math.round(spot.clientX - left), Math.round(spot.clientY - top)];
      return x >= 0 && x <= width && y >= 0 && y <= height ? { id, point, x, y } : [];
    });
    return inSight
      .sort((a, b) => vec3.distance(a.point, eye) - vec3.distance(b.point, eye))
      .slice(0, MAX_PINS)
      .map((pin, order, all) => ({
        ...pin,
        isCrowded: all
          .slice(0, order)
          .some(({ x, y }) => Math.abs(x - pin.x) < PIN_WIDTH && Math.abs(y - pin.y) < PIN_HEIGHT),
      }));
  }
}
