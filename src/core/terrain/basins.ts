import type { Raster, Size } from './raster';

/** Beyond this many heights, there is a bucket for each rank instead of each height. */
const MAX_BUCKETS = 1 << 22;
const NONE = -1;

/** A priority flood inwards from the edge. Heights are integers, so the queue is a list per height. */
function floodFromEdge(
  { values, width, depth }: Raster<Int32Array>,
  low: number,
  high: number,
): Int32Array {
  const filled = values.slice();
  const reached = new Uint8Array(filled.length);
  const heads = new Int32Array(high - low + 1).fill(NONE);
  const next = new Int32Array(filled.length);
  const reach = (at: number, spill: number): void => {
    reached[at] = 1;
    if (filled[at] < spill) filled[at] = spill;
    next[at] = heads[filled[at] - low];
    heads[filled[at] - low] = at;
  };
  for (let row = 0; row < depth; row++) {
    const stride = row === 0 || row === depth - 1 ? 1 : width - 1;
    for (let column = 0; column < width; column += stride) reach(row * width + column, low);
  }
  // A step past the end of a row lands on the edge, which has been reached already.
  const last = filled.length - 1;
  for (let spill = low; spill <= high; spill++) {
    for (let at = heads[spill - low]; at !== NONE; at = heads[spill - low]) {
      heads[spill - low] = next[at];
      if (at > 0 && reached[at - 1] === 0) reach(at - 1, spill);
      if (at < last && reached[at + 1] === 0) reach(at + 1, spill);
      if (at >= width && reached[at - width] === 0) reach(at - width, spill);
      if (at + width <= last && reached[at + width] === 0) reach(at + width, spill);
    }
  }
  return filled;
}

function rankIn(sorted: Int32Array, value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For each sample, the lowest level at which water there would run off the edge of the terrain. */
export function spillLevels(terrain: Raster<Int32Array>): Int32Array {
  const { values } = terrain;
  let [low, high] = [values[0], values[0]];
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  if (high - low < MAX_BUCKETS) return floodFromEdge(terrain, low, high);
  const sorted = values.toSorted();
  const ranks = { ...terrain, values: values.map((value) => rankIn(sorted, value)) };
  return floodFromEdge(ranks, 0, values.length - 1).map((rank) => sorted[rank]);
}

/** The samples to the west, east, north and south, as far as there are any. */
export function neighboursOf({ width, depth }: Size, at: number): number[] {
  const around = [];
  if (at % width > 0) around.push(at - 1);
  if (at % width < width - 1) around.push(at + 1);
  if (at >= width) around.push(at - width);
  if (at < width * (depth - 1)) around.push(at + width);
  return around;
}

/** The samples that can be reached from `start` through those that belong. They are marked in `seen`. */
export function connectedArea(
  size: Size,
  start: number,
  belongs: (at: number) => boolean,
  seen: Uint8Array,
): number[] {
  if (seen[start] || !belongs(start)) return [];
  const area = [start];
  seen[start] = 1;
  for (const at of area) {
    for (const neighbour of neighboursOf(size, at)) {
      if (seen[neighbour] || !belongs(neighbour)) continue;
      seen[neighbour] = 1;
      area.push(neighbour);
    }
  }
  return area;
}
