import { extentOf, type Raster, type Size } from '../../model/heightfield/raster';

/** Beyond this many heights, there is a bucket for each rank instead of each height. */
const MAX_BUCKETS = 1 << 22;
const END = -(2 ** 30);

/** A priority flood inwards from the edge. Heights are integers, so the queue is a list per height. */
function floodFromEdge(
  { values, width, depth }: Raster<Int32Array>,
  low: number,
  high: number,
): Int32Array {
  const filled = values.slice();
  // The flood jumps all over the terrain, so what it needs of a sample is kept in one number: its
  // height above `low` until it is reached, and then a link to the next in its list, which is negative.
  const cells = new Int32Array(values.length);
  for (let at = 0; at < cells.length; at++) cells[at] = values[at] - low;
  const heads = new Int32Array(high - low + 1).fill(END);
  const reach = (at: number, spill: number): void => {
    let height = cells[at];
    if (height < 0) return;
    if (height < spill) filled[at] = low + (height = spill);
    cells[at] = heads[height];
    heads[height] = ~at;
  };
  for (let row = 0; row < depth; row++) {
    const stride = row === 0 || row === depth - 1 ? 1 : width - 1;
    for (let column = 0; column < width; column += stride) reach(row * width + column, 0);
  }
  for (let spill = 0; spill < heads.length; spill++) {
    while (heads[spill] !== END) {
      const at = ~heads[spill];
      heads[spill] = cells[at];
      // A step past the end of a row lands on the edge, which has been reached already.
      if (at >= width) {
        reach(at - width, spill);
        reach(at - 1, spill);
      }
      if (at + width < cells.length) {
        reach(at + width, spill);
        reach(at + 1, spill);
      }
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
  const [low, high] = extentOf(values);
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
