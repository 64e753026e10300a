import { gridOf, grown, type Region } from '../../model/heightfield/grid';
import { LayerRule, TextureLayer } from '../../model/terrain/sections';
import { sameValue } from '../../records/json';
import { readRoadPaint } from '../graphs/courses';
import type { Level } from '../../model/level/level';
import { memoized } from '../../base/memo';
import { withDefaults } from '../../records/schema';
import type { Table } from '../../records/table';
import { FULL_WEIGHT, layerChannel, readSamples } from '../../model/heightfield/channel';
import { changedGroundRegions, changedSamples, changedWaterAndMasks } from './changedRegions';
import { samplesIn } from './distances';
import { readRuleWeights } from './layerRules';

export const MAX_LAYERS = 8;

/** A layer's record with its id and defaults. Without a name of its own, it goes by its id. */
export interface Layer extends Required<Omit<TextureLayer, 'image' | 'normalMap' | 'rule'>> {
  readonly id: string;
  readonly image?: string;
  readonly normalMap?: string;
  readonly rule?: LayerRule;
}

const ordered = memoized((layers: Table<TextureLayer>): readonly Layer[] =>
  layers
    .sorted()
    .map(([id, layer]) => ({ ...withDefaults(TextureLayer, layer), id, name: layer.name || id }))
    .sort((a, b) => a.order - b.order),
);

/** From the bottom up. Each covers those before it as far as its weight says. */
export const layersInOrder = (level: Level): readonly Layer[] => ordered(level.layers);

/**
 * The weights of the lowest `count` layers as they are drawn, from 0 to 255, row by row. A road adds
 * its own layer and wears through those above it. A layer's rule yields to all that is painted below it.
 */
export function readLayerStack(level: Level, region: Region, count: number): Uint8Array[] {
  const worn = new Uint8Array(region.width * region.depth);
  const painted = new Uint8Array(worn.length);
  return layersInOrder(level)
    .slice(0, count)
    .map(({ id, rule }) => {
      const stored = readSamples(level, layerChannel(id), region);
      const road = readRoadPaint(level, id, region);
      const ruled = rule && readRuleWeights(level, rule, region);
      const weights = new Uint8Array(worn.length);
      for (let i = 0; i < weights.length; i++) {
        let weight = stored[i];
        if (ruled) {
          const room = FULL_WEIGHT - Math.max(painted[i], -weight);
          weight = Math.max(weight, Math.round(ruled[i] * room));
        }
        weights[i] = Math.max(Math.min(weight, FULL_WEIGHT - worn[i]), road[i]);
        if (stored[i] > painted[i]) painted[i] = Math.min(stored[i], FULL_WEIGHT);
        if (road[i] > worn[i]) worn[i] = road[i];
      }
      return weights;
    });
}

/** The same for one layer. One that does not exist has no weight anywhere. */
export function readLayerWeights(
  level: Level,
  layerId: string,
  region: Region = gridOf(level)!,
): Uint8Array {
  const count = layersInOrder(level).findIndex(({ id }) => id === layerId) + 1;
  return readLayerStack(level, region, count).at(-1) ?? new Uint8Array(region.width * region.depth);
}

/** How much of a layer is seen through those above it, from 0 to 1. */
export function readLayerShares(level: Level, layerId: string, region: Region): Float32Array {
  const shares = new Float32Array(region.width * region.depth);
  const place = layersInOrder(level).findIndex(({ id }) => id === layerId);
  if (place < 0) return shares;
  const [own, ...above] = readLayerStack(level, region, MAX_LAYERS).slice(place);
  for (let i = 0; own && i < shares.length; i++) {
    shares[i] = own[i] / FULL_WEIGHT;
    for (const weights of above) shares[i] *= 1 - weights[i] / FULL_WEIGHT;
  }
  return shares;
}

/** Where the layers, as they are drawn, may differ between two versions with the same grid. */
export function changedLayers(before: Level, after: Level): Region[] {
  const grid = gridOf(after)!;
  const [old, stack] = [before, after].map((level) =>
    layersInOrder(level).map(({ id, rule }) => ({ id, rule })),
  );
  if (!sameValue(old, stack)) return [grid];
  const painted = changedSamples('layerWeights', before, after);
  const rules = stack.flatMap(({ rule }) => rule ?? []);
  if (rules.length === 0)
    return before.graphNodes === after.graphNodes
      ? painted
      : [...painted, ...changedGroundRegions(before, after)];
  // A slope is worked out from the samples on either side.
  const reach = Math.max(1, ...rules.map(({ nearWater = 0 }) => samplesIn(grid, nearWater)));
  const land = [...changedGroundRegions(before, after), ...changedWaterAndMasks(before, after)];
  return [...painted, ...land.map((region) => grown(grid, region, reach))];
}
