import { courseIndexOf } from '../graphs/courseIndex';
import { forShapedSamples, shapedChunkAt } from '../graphs/shapedChunk';
import type { Level } from '../../model/level/level';
import type { Vec3 } from '../../base/math/transform';
import { memoized } from '../../base/memo';
import { chunkAt, HEIGHTS, parseChunkId } from '../../model/heightfield/channel';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import { chunksIn, gridOf, type ChunkPlace, type Region } from '../../model/heightfield/grid';
import { readHeights } from '../../model/heightfield/heights';
import { chunkOfSample, heightBetweenSamples, indexInChunk } from '../../model/heightfield/samples';

/** The heights that things stand on, for a region, row by row: the base with rivers and roads. */
export function readGround(level: Level, region: Region = gridOf(level)!): Float64Array {
  const { heightOffset, heightStep } = gridOf(level)!;
  const ground = readHeights(level, region);
  forShapedSamples(
    level,
    region,
    ({ samples }) => samples,
    (steps, index) => (ground[index] = heightOffset + steps * heightStep),
  );
  return ground;
}

/** Keeps the chunks that it has met by number, since finding one by its id is most of the cost. */
export const heightFinderOf = memoized((level: Level): ((x: number, z: number) => number) => {
  const grid = gridOf(level);
  if (!grid) return () => 0;
  const across = Math.ceil(grid.width / CHUNK_SIDE);
  const chunks = new Array<Int32Array | Float64Array | undefined>(
    across * Math.ceil(grid.depth / CHUNK_SIDE),
  );
  const sampleAt = (column: number, row: number): number => {
    const key = Math.floor(row / CHUNK_SIDE) * across + Math.floor(column / CHUNK_SIDE);
    let samples = chunks[key];
    if (!samples) {
      const place = chunkOfSample(column, row);
      samples = (shapedChunkAt(level, place) ?? chunkAt(level, HEIGHTS, place)).samples;
      chunks[key] = samples;
    }
    return samples[indexInChunk(column, row)];
  };
  return (x, z) => heightBetweenSamples(grid, sampleAt, x, z);
});

/** The height of the ground. Beyond the terrain it is that of the nearest edge, and without one 0. */
export const groundHeight = (level: Level, x: number, z: number): number =>
  heightFinderOf(level)(x, z);

export function groundNormal(level: Level, x: number, z: number): Vec3 {
  const step = gridOf(level)?.spacing ?? 1;
  const dx = groundHeight(level, x - step, z) - groundHeight(level, x + step, z);
  const dz = groundHeight(level, x, z - step) - groundHeight(level, x, z + step);
  const length = Math.hypot(dx, 2 * step, dz);
  return [dx / length, (2 * step) / length, dz / length];
}

/** The chunks whose ground, road paint or clearing may differ between two versions of a level. */
export function changedGround(before: Level, after: Level): ChunkPlace[] {
  const grid = gridOf(after);
  if (!grid) return [];
  if (grid !== gridOf(before)) return chunksIn(grid);
  const [old, courses] = [courseIndexOf(before).byChunk, courseIndexOf(after).byChunk];
  const hasRiver = (id: string): boolean =>
    courses.get(id)?.some(({ isRiver }) => isRiver) ?? false;
  const changes = [
    ...before.heights.diff(after.heights),
    ...old.diff(courses),
    // A river has no banks in a lake.
    ...(courses.size > 0 ? before.water.diff(after.water).filter(({ id }) => hasRiver(id)) : []),
  ];
  return [...new Set(changes.map(({ id }) => id))].map(parseChunkId);
}
