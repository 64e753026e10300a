import { Type } from '@sinclair/typebox';
import { Vector2 } from '../../model/config/fields';
import type { Point } from '../nodes/items';

export const CurvePoints = Type.Array(Vector2(), {
  description: 'Pairs of a value and what it becomes. Beyond the outer ones the curve is level.',
  minItems: 2,
  maxItems: 32,
  widget: 'curve',
  default: [
    [0, 0],
    [1, 1],
  ],
});

/** A cubic through points. It never overshoots them, so a level stretch stays level. */
export function curveThrough(points: readonly Point[]): (value: number) => number {
  const byValue = new Map(points.toSorted(([a], [b]) => a - b));
  const [xs, ys] = [Float64Array.from(byValue.keys()), Float64Array.from(byValue.values())];
  const last = xs.length - 1;
  const chord = (index: number): number =>
    (ys[index + 1] - ys[index]) / (xs[index + 1] - xs[index]);
  const tangents = xs.map((_, index) => {
    const [before, after] = [chord(Math.max(index - 1, 0)), chord(Math.min(index, last - 1))];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  });
  return (value) => {
    if (value >= xs[last]) return ys[last];
    if (!(value > xs[0])) return ys[0];
    let left = 0;
    while (value > xs[left + 1]) left++;
    const width = xs[left + 1] - xs[left];
    const t = (value - xs[left]) / width;
    const bend = (1 - t) * tangents[left] - t * tangents[left + 1];
    return ys[left] + (ys[left + 1] - ys[left]) * t * t * (3 - 2 * t) + width * t * (1 - t) * bend;
  };
}
