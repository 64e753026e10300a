import type { Level } from '../level/level';
import { clamp } from '../../base/math/scalar';
import { Chunk } from '../terrain/chunk';
import { CHUNK_SAMPLES, MAX_SAMPLE } from '../terrain/chunkCodec';
import { chunksIn, gridOf, type ChunkPlace, type Region } from './grid';
import { forSharedRows } from './samples';

/** One value per terrain sample, stored in chunks. A chunk that is absent holds zeros. */
export interface Channel {
  readonly table: 'heights' | 'water' | 'terrainHoles' | 'layerWeights' | 'maskWeights';
  /** What the ids of its chunks start with. */
  readonly prefix: string;
}

export const HEIGHTS: Channel = { table: 'heights', prefix: '' };
export const WATER: Channel = { table: 'water', prefix: '' };
export const HOLES: Channel = { table: 'terrainHoles', prefix: '' };
export const layerChannel = (id: string): Channel => ({ table: 'layerWeights', prefix: `${id}_` });
export const maskChannel = (id: string): Channel => ({ table: 'maskWeights', prefix: `${id}_` });
/** The tables whose records own the chunks of another. */
export const CHUNK_OWNERS: Readonly<Record<string, 'layers' | 'masks' | undefined>> = {
  layerWeights: 'layers',
  maskWeights: 'masks',
};

/** A layer that covers all below it, or a mask at full strength. */
export const FULL_WEIGHT = 255;

export const chunkId = ({ prefix }: Channel, { x, z }: ChunkPlace): string => `${prefix}${x}_${z}`;

/** `owner` is the layer or mask, and empty for the other channels. */
export function parseChunkId(id: string): ChunkPlace & { owner: string } {
  // `lastIndexOf` would take most of the time.
  let beforeZ = id.length - 1;
  while (beforeZ >= 0 && id[beforeZ] !== '_') beforeZ--;
  let beforeX = beforeZ - 1;
  while (beforeX >= 0 && id[beforeX] !== '_') beforeX--;
  return {
    owner: id.slice(0, Math.max(beforeX, 0)),
    x: Number(id.slice(beforeX + 1, beforeZ)),
    z: Number(id.slice(beforeZ + 1)),
  };
}

export const chunkAt = (level: Level, channel: Channel, place: ChunkPlace): Chunk =>
  level[channel.table].get(chunkId(channel, place)) ?? Chunk.ZERO;

/** The stored integers of a region, row by row. */
export function readSamples(
  level: Level,
  channel: Channel,
  region: Region = gridOf(level)!,
): Int32Array {
  const values = new Int32Array(region.width * region.depth);
  for (const place of chunksIn(region)) {
    const samples = chunkAt(level, channel, place).peek();
    forSharedRows(place, region, (from, to, length) => {
      for (let step = 0; step < length; step++) values[to + step] = samples[from + step];
    });
  }
  return values;
}

/** Stores a region, rounding its values. A chunk that comes out the same is not replaced. */
export function writeSamples(
  level: Level,
  channel: Channel,
  values: ArrayLike<number>,
  region: Region = gridOf(level)!,
): Level {
  const chunks = chunksIn(region).flatMap((place) => {
    const id = chunkId(channel, place);
    const old = level[channel.table].get(id);
    const samples = old ? old.peek().slice() : new Int32Array(CHUNK_SAMPLES);
    let changed = false;
    forSharedRows(place, region, (to, from, length) => {
      for (let step = 0; step < length; step++) {
        const value = clamp(Math.round(values[from + step]), -MAX_SAMPLE, MAX_SAMPLE) | 0;
        changed ||= value !== samples[to + step];
        samples[to + step] = value;
      }
    });
    return changed ? [[id, Chunk.of(samples)] as const] : [];
  });
  return { ...level, [channel.table]: level[channel.table].with(chunks) };
}

/**
 * Gives a channel a line for each chunk, even an empty one. Branches that then edit different
 * areas change different lines, where otherwise both would insert at one place and conflict.
 */
export function withAllChunks(level: Level, channel: Channel): Level {
  const table = level[channel.table];
  const ids = chunksIn(gridOf(level)!).map((place) => chunkId(channel, place));
  return {
    ...level,
    [channel.table]: table.with(ids.map((id) => [id, table.get(id) ?? Chunk.ZERO])),
  };
}
