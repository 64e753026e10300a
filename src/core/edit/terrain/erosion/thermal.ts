import type { OnProgress } from '../../../base/progress';
import type { Raster } from '../../../model/heightfield/raster';

/** Small enough that a sample with eight lower neighbours does not sink below them. */
const SLIDE = 0.12;

/**
 * Lets soil slide between neighbours whose heights differ by more than `steepest`. What one loses the
 * other gains, so the volume stays the same.
 */
export function erodedBySliding(
  { values, width, depth }: Raster,
  steepest: number,
  passes: number,
  progress?: OnProgress,
): Float64Array {
  const heights = Float64Array.from(values);
  const next = heights.slice();
  const diagonal = steepest * Math.SQRT2;
  const slide = (from: number, to: number, limit: number): void => {
    const drop = heights[from] - heights[to];
    if (drop <= limit && drop >= -limit) return;
    const soil = (drop > 0 ? drop - limit : drop + limit) * SLIDE;
    next[from] -= soil;
    next[to] += soil;
  };
  for (let pass = 1; pass <= passes; pass++) {
    for (let row = 0, at = 0; row < depth; row++) {
      for (let column = 0; column < width; column++, at++) {
        if (column < width - 1) slide(at, at + 1, steepest);
        if (row === depth - 1) continue;
        slide(at, at + width, steepest);
        if (column > 0) slide(at, at + width - 1, diagonal);
        if (column < width - 1) slide(at, at + width + 1, diagonal);
      }
    }
    heights.set(next);
    progress?.(pass / passes);
  }
  return heights;
}
