import { interpolate, type Raster } from '../../model/heightfield/raster';

const SMOOTHING_PASSES = 8;

/** Each sample is the mean of the known ones among four, or a void if all four are. */
function halved({ values, width, depth }: Raster<Float32Array>): Raster<Float32Array> {
  const size = { width: Math.max(2, (width + 1) >> 1), depth: Math.max(2, (depth + 1) >> 1) };
  const sums = new Float32Array(size.width * size.depth);
  const counts = new Uint8Array(sums.length);
  for (let row = 0, index = 0; row < depth; row++) {
    for (let column = 0; column < width; column++, index++) {
      if (Number.isNaN(values[index])) continue;
      const coarse = (row >> 1) * size.width + (column >> 1);
      sums[coarse] += values[index];
      counts[coarse]++;
    }
  }
  return { ...size, values: sums.map((sum, index) => sum / counts[index]) };
}

/**
 * Replaces each NaN in place, stretching a smooth skin over every hole. A hole gets its rough shape
 * from a copy of half the size, so the cost does not grow with the size of the holes.
 */
export function fillVoids(raster: Raster<Float32Array>, fallback: number): void {
  const { values, width, depth } = raster;
  const voids = new Uint32Array(values.reduce((sum, value) => sum + Number(value !== value), 0));
  if (voids.length === 0) return;
  for (let index = 0, found = 0; found < voids.length; index++)
    if (Number.isNaN(values[index])) voids[found++] = index;

  if (width <= 2 && depth <= 2) {
    const known = values.find((value) => !Number.isNaN(value)) ?? fallback;
    for (const index of voids) values[index] = known;
  } else {
    const coarse = halved(raster);
    fillVoids(coarse, fallback);
    for (const index of voids) {
      const [column, row] = [index % width, Math.floor(index / width)];
      values[index] = interpolate(coarse, column / 2 - 0.25, row / 2 - 0.25);
    }
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (const index of voids) {
      const column = index % width;
      const west = values[column > 0 ? index - 1 : index + 1];
      const east = values[column < width - 1 ? index + 1 : index - 1];
      const north = values[index >= width ? index - width : index + width];
      const south = values[index + width < values.length ? index + width : index - width];
      values[index] = (west + east + north + south) / 4;
    }
  }
}
