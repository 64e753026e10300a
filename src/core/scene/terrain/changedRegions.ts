import { chunkAt, chunkId, HEIGHTS, parseChunkId } from '../../model/heightfield/channel';
import { chunkRegion, gridOf, type ChunkPlace, type Region } from '../../model/heightfield/grid';
import { regionCovering } from '../../model/heightfield/samples';
import type { Level } from '../../model/level/level';
import { Chunk } from '../../model/terrain/chunk';
import { CHUNK_SAMPLES, CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import { courseIndexOf } from '../graphs/courseIndex';
import { changedPonds } from '../graphs/ponds';
import { changedGround } from './ground';

// These compare two versions of a level that have the same grid. They are exact to the sample, so that
// what depends on the samples around it need not redo every neighbour of an edited chunk.

/** The box around the samples that differ, if any do. */
function differing(place: ChunkPlace, before = Chunk.ZERO, after = Chunk.ZERO): Region[] {
  const [old, samples] = [before.peek(), after.peek()];
  let [west, east, north, south] = [CHUNK_SIDE, -1, CHUNK_SIDE, -1];
  for (let at = 0; at < CHUNK_SAMPLES; at++) {
    if (old[at] === samples[at]) continue;
    west = Math.min(west, at % CHUNK_SIDE);
    east = Math.max(east, at % CHUNK_SIDE);
    south = Math.floor(at / CHUNK_SIDE);
    north = Math.min(north, south);
  }
  if (south < 0) return [];
  const { column, row } = chunkRegion(place);
  return [
    { column: column + west, row: row + north, width: east - west + 1, depth: south - north + 1 },
  ];
}

export const changedSamples = (
  table: 'water' | 'layerWeights' | 'maskWeights',
  before: Level,
  after: Level,
): Region[] =>
  before[table]
    .diff(after[table], Object.is)
    .flatMap((edit) => differing(parseChunkId(edit.id), edit.before, edit.after));

/** Where the ground, road paint or clearing may differ. */
export function changedGroundRegions(before: Level, after: Level): Region[] {
  const courses = [before, after].map((level) => courseIndexOf(level).byChunk);
  return changedGround(before, after).flatMap((place) =>
    courses.some((byChunk) => byChunk.has(chunkId(HEIGHTS, place)))
      ? chunkRegion(place)
      : differing(place, chunkAt(before, HEIGHTS, place), chunkAt(after, HEIGHTS, place)),
  );
}

/** Where water or a mask may differ, other than by a change of the ground. */
export function changedWaterAndMasks(before: Level, after: Level): Region[] {
  const grid = gridOf(after)!;
  const ponds = changedPonds(before, after, grid.spacing);
  return [
    ...(ponds ? [regionCovering(grid, ponds)] : []),
    ...changedSamples('water', before, after),
    ...changedSamples('maskWeights', before, after),
  ];
}
