import { readRoadPaint } from '../graphs/courses';
import type { Level } from '../../model/level/level';
import { memoized } from '../../base/memo';
import { withDefaults } from '../../records/schema';
import type { Table } from '../../records/table';
import { FULL_WEIGHT, layerChannel, readSamples } from '../../model/heightfield/channel';
import { gridOf, type Region } from '../../model/heightfield/grid';
import { TextureLayer } from '../../model/terrain/sections';

export const MAX_LAYERS = 8;

/** A layer's record with its id and defaults. Without a name of its own, it goes by its id. */
export interface Layer extends Required<Omit<TextureLayer, 'image'>> {
  readonly id: string;
  readonly image?: string;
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
 * its own layer and wears through those above it.
 */
export function readLayerStack(level: Level, region: Region, count: number): Uint8Array[] {
  const worn = new Uint8Array(region.width * region.depth);
  return layersInOrder(level)
    .slice(0, count)
    .map(({ id }) => {
      const stored = readSamples(level, layerChannel(id), region);
      const road = readRoadPaint(level, id, region);
      const weights = new Uint8Array(worn.length);
      for (let i = 0; i < weights.length; i++) {
        weights[i] = Math.max(Math.min(stored[i], FULL_WEIGHT - worn[i]), road[i]);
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
