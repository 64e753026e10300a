import { encode } from 'fast-png';
import { clamp, lerp, RADIANS } from '../../base/math/scalar';
import { add, scaled, type Vec3 } from '../../base/math/transform';
import { gridOf, type Grid } from '../../model/heightfield/grid';
import { environmentOf, type Level } from '../../model/level/level';
import { FIELD_OF_VIEW, FIRST_POSE, type Pose } from '../../scene/level/pose';
import { readGround } from '../../scene/terrain/ground';
import { readOpenWater } from '../../scene/terrain/water';
import { layersInOrder, readLayerStack } from '../../scene/terrain/layers';
import { bytesOfHex } from './colors';
import { groundColor, type GroundPaint } from './groundColor';

const [WIDTH, HEIGHT] = [360, 180];
const HALF_HEIGHT = Math.tan((FIELD_OF_VIEW / 2) * RADIANS);
const WATER = bytesOfHex('#3f7fa6');
/** How many of its radii away the editor's camera first sees a terrain from. */
const FRAMING = 1.36;

interface Land {
  readonly grid: Grid;
  readonly heights: Float64Array;
  readonly low: number;
  readonly high: number;
}

function landOf(level: Level): Land {
  const heights = readGround(level);
  let [low, high] = [Infinity, -Infinity];
  for (let sample = 0; sample < heights.length; sample++) {
    if (heights[sample] < low) low = heights[sample];
    if (heights[sample] > high) high = heights[sample];
  }
  return { grid: gridOf(level)!, heights, low, high };
}

function poseFraming({ grid: { origin, spacing, width, depth }, low, high }: Land): Pose {
  const [across, along] = [(width - 1) * spacing, (depth - 1) * spacing];
  return {
    ...FIRST_POSE,
    focus: [origin[0] + across / 2, (low + high) / 2, origin[1] + along / 2],
    distance: (FRAMING * Math.hypot(across, high - low, along)) / 2,
  };
}

/** The first sample that a ray passes under, or -1. `near` may be behind its start. */
function march({ grid, heights, low, high }: Land, from: Vec3, way: Vec3, near: number): number {
  const { origin, spacing, width, depth } = grid;
  const [column, row] = [(from[0] - origin[0]) / spacing, (from[2] - origin[1]) / spacing];
  const [east, south] = [way[0] / spacing, way[2] / spacing];
  const [x0, x1] = [-column / east, (width - 1 - column) / east];
  const [z0, z1] = [-row / south, (depth - 1 - row) / south];
  const [y0, y1] = [(low - 4 * spacing - from[1]) / way[1], (high - from[1]) / way[1]];
  const enters = Math.max(near, Math.min(x0, x1), Math.min(y0, y1), Math.min(z0, z1));
  const leaves = Math.min(Math.max(x0, x1), Math.max(y0, y1), Math.max(z0, z1));
  for (let at = enters; at <= leaves;) {
    const sample = Math.round(row + south * at) * width + Math.round(column + east * at);
    const clearance = from[1] + way[1] * at - heights[sample];
    if (clearance <= 0) return sample;
    at += Math.max(1.5 * clearance, spacing);
  }
  return -1;
}

/** A layer's image is not read, so a layer that has one is left out. */
function paintOf(level: Level, grid: Grid): GroundPaint {
  const layers = layersInOrder(level);
  const weights = readLayerStack(level, grid, layers.length);
  return {
    colors: layers.filter(({ image }) => !image).map(({ color }) => bytesOfHex(color)),
    weights: weights.filter((_, index) => !layers[index].image),
  };
}

/**
 * A small PNG of a level's terrain as the editor's camera would see it, for while the editor loads.
 * Without a pose, it is seen as a level is at its first opening.
 */
export function sketchTerrain(level: Level, pose?: Pose): Uint8Array {
  const land = landOf(level);
  const { grid, heights } = land;
  const [paint, water] = [paintOf(level, grid), readOpenWater(level, grid)];
  const { skyTop, skyHorizon } = environmentOf(level);
  const [top, horizon] = [skyTop, skyHorizon].map(bytesOfHex);
  const { focus, distance, yaw, pitch, orthographic } = pose ?? poseFraming(land);
  const [sinYaw, cosYaw] = [Math.sin(yaw * RADIANS), Math.cos(yaw * RADIANS)];
  const [sinPitch, cosPitch] = [Math.sin(pitch * RADIANS), Math.cos(pitch * RADIANS)];
  const ahead: Vec3 = [-sinYaw * cosPitch, sinPitch, -cosYaw * cosPitch];
  const eye = add(focus, scaled(ahead, -distance));

  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 3);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const x = ((2 * (pixel % WIDTH) + 1 - WIDTH) / HEIGHT) * HALF_HEIGHT;
    const y = (1 - (2 * Math.floor(pixel / WIDTH) + 1) / HEIGHT) * HALF_HEIGHT;
    const aside: Vec3 = [
      x * cosYaw + y * sinYaw * sinPitch,
      y * cosPitch,
      y * cosYaw * sinPitch - x * sinYaw,
    ];
    const way = orthographic ? ahead : add(ahead, aside);
    const sample = orthographic
      ? march(land, add(eye, scaled(aside, distance)), way, -Infinity)
      : march(land, eye, way, 0);
    const ground = heights[sample];
    const eastward = ((heights[sample + 1] ?? ground) - ground) / grid.spacing;
    const southward = ((heights[sample + grid.width] ?? ground) - ground) / grid.spacing;
    const upward = 1 / Math.sqrt(1 + eastward * eastward + southward * southward);
    const light = 0.6 + 0.4 * upward * clamp(1 + 0.6 * (eastward - southward), 0, 1.3);
    for (let channel = 0; channel < 3; channel++) {
      data[3 * pixel + channel] =
        sample < 0
          ? lerp(horizon[channel], top[channel], clamp(way[1], 0, 1))
          : water[sample] > ground
            ? WATER[channel]
            : light * groundColor(paint, sample, upward, channel);
    }
  }
  return encode({ width: WIDTH, height: HEIGHT, channels: 3, data }, { zlib: { level: 1 } });
}
