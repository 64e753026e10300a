import type { VNode } from 'preact';
import { CurvePoints, curveThrough } from '../../../src/core/edit/generators';
import { clamp } from '../../../src/core/base';
import type { Point } from '../../../src/core/edit/nodes';
import { trackDrag } from '../../controls/drag';
import type { WidgetProps } from '../../controls/Form';

const [WIDTH, HEIGHT, SEGMENTS] = [160, 104, 64];
/** Neighbouring points stay this far apart. */
const GAP = 0.01;

const hundredths = (value: number): number => Math.round(value * 100) / 100;

export function CurveEditor({ label, values: [value], onEdit }: WidgetProps): VNode {
  const points = (value as Point[]).toSorted(([a], [b]) => a - b);
  const curve = curveThrough(points);
  const line = Array.from({ length: SEGMENTS + 1 }, (_, step) => step / SEGMENTS).map(
    (x) => `${x * WIDTH},${(1 - curve(x)) * HEIGHT}`,
  );

  /** Drags the point that was pressed, or else a new one. With Alt or the right button, removes it. */
  const press = (start: PointerEvent): void => {
    const box = (start.currentTarget as Element).getBoundingClientRect();
    const placeOf = ({ clientX, clientY }: PointerEvent): Point => [
      hundredths(clamp((clientX - box.left) / box.width, 0, 1)),
      hundredths(clamp(1 - (clientY - box.top) / box.height, 0, 1)),
    ];
    const pressed = Number((start.target as SVGElement).dataset.index ?? -1);
    if (start.altKey || start.button !== 0) {
      if (pressed >= 0 && points.length > CurvePoints.minItems!)
        onEdit(() => points.toSpliced(pressed, 1), 'commit');
      return;
    }
    if (pressed < 0 && points.length >= CurvePoints.maxItems!) return;
    const added = placeOf(start);
    const index = pressed >= 0 ? pressed : points.filter(([x]) => x < added[0]).length;
    let draft = pressed >= 0 ? points : points.toSpliced(index, 0, added);
    onEdit(() => draft, 'preview');
    trackDrag(start, {
      move(event) {
        const [x, y] = placeOf(event);
        const [low, high] = [draft[index - 1]?.[0] ?? -GAP, draft[index + 1]?.[0] ?? 1 + GAP];
        draft = draft.with(index, [hundredths(clamp(x, low + GAP, high - GAP)), y]);
        onEdit(() => draft, 'preview');
      },
      end: () => onEdit(() => draft, 'commit'),
      cancel: () => onEdit(() => draft, 'cancel'),
    });
  };

  return (
    <svg
      class="curve"
      width={WIDTH}
      height={HEIGHT}
      aria-label={label}
      onPointerDown={press}
      onContextMenu={(event) => event.preventDefault()}
    >
      <title>Drag a point. Click to add one, and right-click to remove one.</title>
      <path class="curve-grid" d={`M${WIDTH / 2} 0V${HEIGHT}M0 ${HEIGHT / 2}H${WIDTH}`} />
      <polyline points={line.join(' ')} />
      {points.map(([x, y], index) => (
        <circle data-index={index} cx={x * WIDTH} cy={(1 - y) * HEIGHT} r={4} />
      ))}
    </svg>
  );
}
