import { sharedArray } from '../../base/secondThread';
import { chunkId, type Channel } from '../../model/heightfield/channel';
import { chunksIn, gridOf, type ChunkPlace, type Grid } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { Chunk } from '../../model/terrain/chunk';
import { CHUNK_SAMPLES, CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import { bandAt, countBands } from './bands';

/** Shared memory, through which two threads divide one output's bands and get each other's chunks. */
export interface BandExchange {
  readonly counts: Int32Array;
  /** By chunk: whether it was changed, and so is in `samples`. */
  readonly changed: Uint8Array;
  readonly samples: Int32Array;
}

const [TAKEN, FINISHED] = [0, 1];

export function newExchange(grid: Grid): BandExchange {
  const chunks = chunksIn(grid).length;
  return {
    counts: sharedArray(Int32Array, 2),
    changed: sharedArray(Uint8Array, chunks),
    samples: sharedArray(Int32Array, chunks * CHUNK_SAMPLES),
  };
}

/** Keeps the other thread from waiting for a band that will never come. */
export function abandon({ counts }: BandExchange): void {
  Atomics.store(counts, FINISHED, 2 ** 30);
  Atomics.notify(counts, FINISHED);
}

/** Writes the bands that this thread gets to first, and takes the others' chunks from the exchange. */
export function writeSharedBands(
  { counts, changed, samples }: BandExchange,
  original: Level,
  channel: Channel,
  writeBand: (level: Level, band: number) => Level,
): Level {
  const grid = gridOf(original)!;
  const bands = countBands(grid);
  const slotOf = ({ x, z }: ChunkPlace): number => z * Math.ceil(grid.width / CHUNK_SIDE) + x;
  const chunkIn = (level: Level, place: ChunkPlace): Chunk | undefined =>
    level[channel.table].get(chunkId(channel, place));

  let level = original;
  for (let band; (band = Atomics.add(counts, TAKEN, 1)) < bands;) {
    level = writeBand(level, band);
    for (const place of chunksIn(bandAt(grid, band))) {
      if (chunkIn(level, place) === chunkIn(original, place)) continue;
      samples.set(chunkIn(level, place)!.samples, slotOf(place) * CHUNK_SAMPLES);
      changed[slotOf(place)] = 1;
    }
    Atomics.add(counts, FINISHED, 1);
    Atomics.notify(counts, FINISHED);
  }
  for (let seen; (seen = Atomics.load(counts, FINISHED)) < bands;)
    Atomics.wait(counts, FINISHED, seen);

  const theirs = chunksIn(grid)
    .filter((place) => changed[slotOf(place)] && chunkIn(level, place) === chunkIn(original, place))
    .map((place) => {
      const start = slotOf(place) * CHUNK_SAMPLES;
      return [
        chunkId(channel, place),
        Chunk.of(samples.slice(start, start + CHUNK_SAMPLES)),
      ] as const;
    });
  return { ...level, [channel.table]: level[channel.table].with(theirs) };
}
