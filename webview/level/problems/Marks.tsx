import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ListedProblem } from '../../../src/core/review/language';
import { thingExists } from '../../../src/core/edit/things';
import type { Vec3 } from '../../../src/core/base';
import { Icon } from '../../controls/Button';
import type { Problems } from './state';

/** More than this would hide the level that they are about. */
const MAX_MARKS = 100;

interface Mark {
  readonly problem: ListedProblem;
  readonly point: Vec3;
}

/** One mark for each place, over the top of its thing, for its worst problem. */
function marksOf({ sorted, editor: { store, scene } }: Problems): Mark[] {
  const marks = new Map<string, Mark>();
  for (const problem of sorted.value) {
    const { thing, point } = problem;
    const place = String(point ?? thing);
    if (marks.size === MAX_MARKS) break;
    if (marks.has(place)) continue;
    if (point) {
      marks.set(place, { problem, point });
    } else if (thing && thingExists(store.shown.value, thing)) {
      void scene.models.version.value;
      const { min, max } = scene.boundsOf(store.shown.value, [thing]);
      marks.set(place, { problem, point: [(min.x + max.x) / 2, max.y, (min.z + max.z) / 2] });
    }
  }
  return [...marks.values()];
}

/** Pins over the viewport. They let the mouse through, so that they never get in a tool's way. */
export function Marks({ state }: { state: Problems }): VNode {
  const { viewport } = state.editor;
  const layer = useRef<HTMLDivElement>(null);
  const marks = useComputed(() => marksOf(state)).value;
  useLayoutEffect(() => {
    if (marks.length === 0) return undefined;
    const follow = (): void => {
      const { left, top } = layer.current!.getBoundingClientRect();
      // All are measured before any is moved, which spares a layout for each.
      marks
        .map(({ point }) => viewport.toScreen(point))
        .forEach((at, index) => {
          const { style } = layer.current!.children[index] as HTMLElement;
          style.display = at ? '' : 'none';
          if (at)
            style.translate = `${Math.round(at.clientX - left)}px ${Math.round(at.clientY - top)}px`;
        });
    };
    follow();
    return viewport.beforeDraw(follow);
  }, [marks]);
  return (
    <div class="problem-marks" ref={layer} aria-hidden="true">
      {marks.map(({ problem: { key, severity } }, index) => (
        <div
          key={index}
          class={`problem-mark is-${severity} ${key === state.current.value ? 'current' : ''}`}
        >
          <Icon name={severity} />
        </div>
      ))}
    </div>
  );
}
