import type { Level } from '../../model/level/level';
import { clamp } from '../../base/math/scalar';
import {
  FULL_WEIGHT,
  layerChannel,
  readSamples,
  writeSamples,
  type Channel,
} from '../../model/heightfield/channel';
import type { Region } from '../../model/heightfield/grid';
import {
  readHeights,
  readPaintedWater,
  writeHeights,
  writePaintedWater,
} from '../../model/heightfield/heights';
import { layersInOrder } from './layers';

/**
 * How strongly an edit acts on each sample of a region, from 0 to 1. Every brush and filter writes
 * through the functions here, so a sample with no strength keeps its stored value under all of them.
 */
export interface Influence {
  readonly region: Region;
  readonly strengths: ArrayLike<number>;
}

/** The value that a sample would have at full strength, from its old one and its place in the region. */
export type Target = (old: number, index: number) => number;

function blend(values: Float64Array, { strengths }: Influence, target: Target): Float64Array {
  for (let i = 0; i < values.length; i++) {
    if (strengths[i] > 0) values[i] += (target(values[i], i) - values[i]) * strengths[i];
  }
  return values;
}

export const blendHeights = (level: Level, influence: Influence, target: Target): Level =>
  writeHeights(
    level,
    blend(readHeights(level, influence.region), influence, target),
    influence.region,
  );

/** The target works in weights from 0 to 1. */
export function blendWeights(
  level: Level,
  channel: Channel,
  influence: Influence,
  target: Target,
): Level {
  const weights = new Float64Array(readSamples(level, channel, influence.region));
  blend(weights, influence, (old, i) => {
    // Where a layer's rule was erased, it stays so until the layer is painted.
    const weight = clamp(target(Math.max(old, 0) / FULL_WEIGHT, i), 0, 1) * FULL_WEIGHT;
    return weight > 0 ? weight : Math.min(old, 0);
  });
  return writeSamples(level, channel, weights, influence.region);
}

/** Takes paint off a layer and, once none is left, what its rule adds. That is stored as a weight below 0. */
export function eraseLayer(level: Level, id: string, influence: Influence, amount: number): Level {
  const channel = layerChannel(id);
  const least = level.layers.get(id)?.rule ? -FULL_WEIGHT : 0;
  const weights = new Float64Array(readSamples(level, channel, influence.region));
  blend(weights, influence, (old) => clamp(old - amount * FULL_WEIGHT, least, FULL_WEIGHT));
  return writeSamples(level, channel, weights, influence.region);
}

/** Fades the layers that lie over one, so that what is painted on it shows. */
export function uncoverLayer(level: Level, id: string, influence: Influence, fade: Target): Level {
  const layers = layersInOrder(level);
  return layers
    .slice(layers.findIndex((layer) => layer.id === id) + 1)
    .reduce((faded, above) => blendWeights(faded, layerChannel(above.id), influence, fade), level);
}

/** Water is there or not, so it changes wherever the strength is at least a half. NaN is dry. */
export function setWater(level: Level, { region, strengths }: Influence, target: Target): Level {
  const water = readPaintedWater(level, region);
  for (let i = 0; i < water.length; i++) if (strengths[i] >= 0.5) water[i] = target(water[i], i);
  return writePaintedWater(level, water, region);
}
