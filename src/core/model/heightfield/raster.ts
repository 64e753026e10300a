import { clamp } from '../../base/math/scalar';

export interface Size {
  readonly width: number;
  readonly depth: number;
}

/** Numbers on a grid, row by row. */
export interface Raster<Values extends ArrayLike<number> = ArrayLike<number>> extends Size {
  readonly values: Values;
}

export function extentOf(values: ArrayLike<number>): [low: number, high: number] {
  let low = values[0];
  let high = low;
  for (let i = 1; i < values.length; i++) {
    const value = values[i];
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

/** The value between samples. Beyond the edge it is that of the edge. */
export function interpolate({ values, width, depth }: Raster, column: number, row: number): number {
  const x = clamp(column, 0, width - 1);
  const z = clamp(row, 0, depth - 1);
  const west = Math.min(Math.floor(x), width - 2);
  const north = Math.min(Math.floor(z), depth - 2);
  const at = north * width + west;
  const u = x - west;
  const upper = values[at] + (values[at + 1] - values[at]) * u;
  const lower = values[at + width] + (values[at + width + 1] - values[at + width]) * u;
  return upper + (lower - upper) * (z - north);
}

/** The Catmull-Rom curve through four values, between the middle two. */
const cubic = (a: number, b: number, c: number, d: number, t: number): number =>
  b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));

/** The same without a crease at each sample, which would show as facets when enlarging. */
export function smoothlyInterpolate(
  { values, width, depth }: Raster,
  column: number,
  row: number,
): number {
  const x = clamp(column, 0, width - 1);
  const z = clamp(row, 0, depth - 1);
  const west = Math.floor(x);
  const north = Math.floor(z);
  const across = (step: number): number => {
    const start = clamp(north + step, 0, depth - 1) * width;
    return cubic(
      values[start + Math.max(west - 1, 0)],
      values[start + west],
      values[start + Math.min(west + 1, width - 1)],
      values[start + Math.min(west + 2, width - 1)],
      x - west,
    );
  };
  return cubic(across(-1), across(0), across(1), across(2), z - north);
}

/** A raster made from a function of column and row. */
export function rasterOf(
  { width, depth }: Size,
  value: (column: number, row: number, index: number) => number,
): Raster<Float64Array> {
  const values = new Float64Array(width * depth);
  for (let row = 0, index = 0; row < depth; row++) {
    for (let column = 0; column < width; column++, index++)
      values[index] = value(column, row, index);
  }
  return { width, depth, values };
}

/** The same picture in another size, corner on corner. */
export function stretched(source: Raster, size: Size): Raster<Float64Array> {
  const across = (source.width - 1) / (size.width - 1);
  const along = (source.depth - 1) / (size.depth - 1);
  return rasterOf(size, (column, row) => interpolate(source, column * across, row * along));
}

/** Averages each row over a sliding window, and writes it as a column. */
function boxBlurTransposed({ values, width, depth }: Raster, reach: number): Raster<Float64Array> {
  const result = new Float64Array(width * depth);
  const whole = Math.floor(reach);
  const part = reach - whole;
  // One row, with its ends repeated as far as the window looks past them.
  const margin = whole + 1;
  const line = new Float64Array(width + 2 * margin);
  for (let row = 0; row < depth; row++) {
    for (let column = 0; column < width; column++)
      line[margin + column] = values[row * width + column];
    line.fill(line[margin], 0, margin).fill(line[margin + width - 1], margin + width);
    let sum = 0;
    for (let at = 1; at < 2 * margin; at++) sum += line[at];
    for (let column = 0; column < width; column++) {
      const entering = line[column + 2 * margin];
      result[column * depth + row] = (sum + part * (line[column] + entering)) / (2 * reach + 1);
      sum += entering - line[column + 1];
    }
  }
  return { values: result, width: depth, depth: width };
}

/** A bell-shaped blur over `radius` samples, at a cost that does not grow with the radius. */
export function blurred(source: Raster, radius: number): Raster<Float64Array> {
  const reach = Math.min(radius / 2, Math.max(source.width, source.depth));
  const pass = (raster: Raster): Raster<Float64Array> =>
    boxBlurTransposed(boxBlurTransposed(raster, reach), reach);
  return pass(pass(source));
}
