import { untracked, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Vec3 } from '../../../src/core/base';
import { sameValue } from '../../../src/core/records';
import type { Viewport } from '../../scene/viewport';

export interface WorldLabel {
  readonly point: Vec3;
  readonly text: string;
}

interface PlacedLabel {
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

const [CHARACTER_WIDTH, LINE_HEIGHT] = [3.2, 17];

const overlap = (a: PlacedLabel, b: PlacedLabel): boolean =>
  Math.abs(a.y - b.y) < LINE_HEIGHT &&
  Math.abs(a.x - b.x) < (a.text.length + b.text.length + 3) * CHARACTER_WIDTH;

/** Text at points in the scene, placed anew with each frame. Of two that overlap, the first is shown. */
export function WorldLabels({
  viewport,
  labels,
}: {
  viewport: Viewport;
  labels(): readonly WorldLabel[];
}): VNode {
  const shown = useSignal<readonly PlacedLabel[]>([]);
  useLayoutEffect(() => {
    viewport.redraw();
    return viewport.beforeDraw(() => {
      const placed: PlacedLabel[] = [];
      for (const { point, text } of untracked(labels)) {
        const spot = viewport.toScreen(point);
        const { left, top } = viewport.canvas.getBoundingClientRect();
        const label = spot && { x: spot.clientX - left, y: spot.clientY - top, text };
        if (label && !placed.some((other) => overlap(label, other))) placed.push(label);
      }
      if (!sameValue(placed, shown.peek())) shown.value = placed;
    });
  }, []);
  return (
    <>
      {shown.value.map(({ x, y, text }) => (
        <span class="world-label" style={{ left: `${x}px`, top: `${y}px` }}>
          {text}
        </span>
      ))}
    </>
  );
}
