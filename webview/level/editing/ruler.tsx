import { effect, signal } from '@preact/signals';
import { vec3 } from 'gl-matrix';
import type { VNode } from 'preact';
import { add, centreOf, crossing, DEGREES, subtract, type Vec3 } from '../../../src/core/base';
import { Field } from '../../controls/Form';
import { Lines } from '../../scene/editing/lines';
import type { Feature } from '../feature';
import { isSameSpot, type Pointer } from '../pointer';
import { metres } from './freeDrag';
import { hitsUnder } from './pickThing';
import { snapPoint } from './snapPoint';
import { WorldLabels, type WorldLabel } from './WorldLabels';

const ACTION = 'tool.ruler';

function Measures({ from, to }: { from: Vec3; to: Vec3 }): VNode {
  const [x, y, z] = subtract(to, from);
  const measures = {
    Distance: metres(Math.hypot(x, y, z)),
    'On the map': metres(Math.hypot(x, z)),
    Rise: metres(y),
    Slope: `${(Math.atan2(y, Math.hypot(x, z)) * DEGREES).toFixed(1)}°`,
    'Along X': metres(x),
    'Along Z': metres(z),
  };
  return (
    <div class="card form measurement">
      {Object.entries(measures).map(([label, value]) => (
        <Field key={label} label={label}>
          <span class="selectable">{value}</span>
        </Field>
      ))}
    </div>
  );
}

/** Measures between two points on the ground or on things. */
export const ruler: Feature = (editor) => {
  const { viewport } = editor;
  const ends = signal<readonly [Vec3, Vec3] | undefined>(undefined);
  /** After a click, the far end follows the pointer until the next one. */
  let isOpen = false;
  const lines = new Lines({ width: 2, hiddenOpacity: 0.8 });
  viewport.helpers.add(lines.object);

  effect(() => {
    if (editor.mode.value !== ACTION) [ends.value, isOpen] = [undefined, false];
  });
  effect(() => {
    const points = ends.value;
    lines.redraw(() => {
      if (!points) return;
      const tick = Math.max(0.2, vec3.distance(...points) / 50);
      const crosses = points.flatMap((end) =>
        [0, 1, 2].flatMap((axis) =>
          [-tick, tick].map((by) => add(end, [0, 0, 0].with(axis, by) as Vec3)),
        ),
      );
      lines.add([...points, ...crosses], '#ffeb3b');
    });
    viewport.redraw();
  });

  function pointAt(pointer: Pointer): Vec3 | undefined {
    const { ray, ground, ctrl } = pointer;
    const { orthographic, pitch, focus } = viewport.rig.pose;
    // From the front or the side, depth cannot be seen, and should not count.
    if (orthographic && pitch === 0) return crossing(ray, focus, ray.direction);
    const point = hitsUnder(editor, pointer)[0]?.point ?? ground;
    return point && snapPoint(editor, point, ctrl);
  }
  function stretch(pointer: Pointer): void {
    const point = pointAt(pointer);
    if (point && ends.value) ends.value = [ends.value[0], point];
  }
  const labels = (): WorldLabel[] =>
    ends.value ? [{ point: centreOf(ends.value), text: metres(vec3.distance(...ends.value)) }] : [];

  return {
    modes: [
      {
        action: ACTION,
        hints: () => [
          ['Drag', 'measure'],
          ['Click, click', 'measure between two points'],
          ['Ctrl', 'reverse snapping'],
          ['Esc', 'stop'],
        ],
        hover: (pointer) => isOpen && pointer && stretch(pointer),
        press(start) {
          const point = pointAt(start);
          if (isOpen || !point) return void (isOpen = false);
          let last = start;
          ends.value = [point, point];
          return {
            update: (pointer) => stretch((last = pointer)),
            end: () => (isOpen = isSameSpot(start, last)),
            cancel: () => (ends.value = undefined),
          };
        },
      },
    ],
    Overlay: () => (
      <>
        <WorldLabels viewport={viewport} labels={labels} />
        {ends.value && <Measures from={ends.value[0]} to={ends.value[1]} />}
      </>
    ),
  };
};
