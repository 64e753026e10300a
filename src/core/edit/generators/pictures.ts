import type { Level } from '../../model/level/level';
import { clamp, lerp } from '../../base/math/scalar';
import {
  FULL_WEIGHT,
  layerChannel,
  readSamples,
  type Channel,
} from '../../model/heightfield/channel';
import { gridOf, type Grid } from '../../model/heightfield/grid';
import { readHeights, readPaintedWater } from '../../model/heightfield/heights';
import { layersInOrder } from '../../scene/terrain/layers';
import { extentOf } from '../../model/heightfield/raster';
import type { Domain } from './generatorNode';

/** A terrain from above, with one RGBA pixel for each sample. */
export interface Picture {
  readonly width: number;
  readonly depth: number;
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** The range of what it shows. */
  readonly caption: string;
}

type Rgb = readonly number[];

const [GRASS, SHALLOW, DEEP] = ['#6f9445', '#58a9c4', '#1c4d78'].map(rgbOf);
/** Water this deep hides the ground. */
const OPAQUE_DEPTH = 10;

function rgbOf(color: string): Rgb {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

function rangeText([low, high]: readonly number[], unit = ''): string {
  if (!Number.isFinite(low)) return 'no number';
  const figure = (value: number): number => +value.toFixed(Math.abs(value) < 10 ? 2 : 0);
  return `${figure(low)}${figure(low) === figure(high) ? '' : ` … ${figure(high)}`}${unit}`;
}

function paint(
  { width, depth }: Grid,
  caption: string,
  shade: (index: number, channel: number) => number,
): Picture {
  const pixels = new Uint8ClampedArray(width * depth * 4).fill(255);
  for (let index = 0; index < width * depth; index++) {
    for (let channel = 0; channel < 3; channel++)
      pixels[index * 4 + channel] = shade(index, channel);
  }
  return { width, depth, pixels, caption };
}

/** A formula can overflow, and one such sample must not black out the rest. */
function finiteExtentOf(values: ArrayLike<number>): [low: number, high: number] {
  const extent = extentOf(values);
  return extent.every(Number.isFinite)
    ? extent
    : extentOf(Array.from(values).filter(Number.isFinite));
}

/** Black to white: from 0 to 1 if the values stay within that, and else over their own range. */
export function fieldPicture(grid: Grid, values: ArrayLike<number>): Picture {
  const extent = finiteExtentOf(values);
  const [low, high] = extent[0] >= 0 && extent[1] <= 1 ? [0, 1] : extent;
  return paint(grid, rangeText(extent), (index) =>
    low === high ? 128 : (255 * (values[index] - low)) / (high - low),
  );
}

export const weightPicture = (level: Level, channel: Channel): Picture =>
  fieldPicture(
    gridOf(level)!,
    new Float32Array(readSamples(level, channel)).map((weight) => weight / FULL_WEIGHT),
  );

/** A chessboard, as the domain bends it. */
export function domainPicture(grid: Grid, { x, z }: Domain): Picture {
  const side = (grid.width - 1) * grid.spacing;
  return paint(grid, '', (index, channel) => {
    const u = (x[index] - grid.origin[0]) / side;
    const v = (z[index] - grid.origin[1]) / side;
    const tint = channel === 2 ? 0.9 : 0.35 + 0.5 * clamp(channel === 0 ? u : v, 0, 1);
    return tint * ((Math.floor(u * 8) + Math.floor(v * 8)) & 1 ? 255 : 150);
  });
}

/** A map of a level's layers and water, lit from the north-west. */
export function reliefPicture(level: Level): Picture {
  const grid = gridOf(level)!;
  const { width, depth, spacing } = grid;
  const [heights, water] = [readHeights(level), readPaintedWater(level)];
  const layers = layersInOrder(level).map(({ id, color }) => ({
    color: rgbOf(color),
    weights: readSamples(level, layerChannel(id)),
  }));
  const light = heights.map((_, index) => {
    const [column, row] = [index % width, Math.floor(index / width)];
    const dx = heights[index + Number(column < width - 1)] - heights[index - Number(column > 0)];
    const dz =
      heights[index + width * Number(row < depth - 1)] - heights[index - width * Number(row > 0)];
    const run = 2 * spacing;
    return (
      0.4 + Math.max(0, 0.45 * (dx + dz) + 0.66 * run) / Math.sqrt(dx * dx + dz * dz + run * run)
    );
  });
  return paint(grid, rangeText(extentOf(heights), ' m'), (index, channel) => {
    let ground = GRASS[channel];
    for (const { color, weights } of layers)
      ground = lerp(ground, color[channel], weights[index] / FULL_WEIGHT);
    ground *= light[index];
    const deep = Math.min((water[index] - heights[index]) / OPAQUE_DEPTH, 1);
    return deep > 0
      ? lerp(ground, lerp(SHALLOW[channel], DEEP[channel], deep), 0.65 + 0.35 * deep)
      : ground;
  });
}
