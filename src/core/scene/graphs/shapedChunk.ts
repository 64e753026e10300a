import type { Level } from '../../model/level/level';
import { clamp, lerp, smoothstep } from '../../base/math/scalar';
import { chunkAt, chunkId, FULL_WEIGHT, HEIGHTS, WATER } from '../../model/heightfield/channel';
import type { Chunk } from '../../model/terrain/chunk';
import { CHUNK_SAMPLES } from '../../model/terrain/chunkCodec';
import {
  chunkRegion,
  chunksIn,
  gridOf,
  intersect,
  xOf,
  zOf,
  type ChunkPlace,
  type Grid,
  type Region,
} from '../../model/heightfield/grid';
import { readPaintedWater } from '../../model/heightfield/heights';
import { forSharedRows, indexInChunk, regionCovering } from '../../model/heightfield/samples';
import { courseIndexOf } from './courseIndex';
import { FREEBOARD } from './curve';
import { lengthOf, shareAlong } from '../../base/math/plane';
import { bedReach, groundedShare, shoulderWidth, stretchBounds, type Stretch } from './stretch';

/** What roads and rivers make of one chunk. Each array has a value per sample. */
export interface ShapedChunk {
  /** The ground, in the units of stored heights but not rounded. */
  readonly samples: Float64Array;
  /** The surface of rivers in metres, with NaN beside them. Absent if there are none. */
  readonly river?: Float64Array;
  /** The weights that roads paint, by layer. */
  readonly paint: ReadonlyMap<string, Uint8Array>;
}

/** What all the stretches of one kind ask of each sample of a chunk. */
class Influence {
  /** From 0, which leaves the ground alone, to 1 on the bed. */
  readonly strength = new Float64Array(CHUNK_SAMPLES);
  /** The same for raising the ground, which a road does not do under a bridge. */
  readonly fill = new Float64Array(CHUNK_SAMPLES);
  /** The height of a river's cross-section over its surface: negative in the water. */
  readonly profile = new Float64Array(CHUNK_SAMPLES).fill(FREEBOARD);
  readonly paint = new Map<string, Uint8Array>();
  private readonly weights = new Float64Array(CHUNK_SAMPLES);
  private readonly weightedHeights = new Float64Array(CHUNK_SAMPLES);

  constructor(
    grid: Grid,
    place: ChunkPlace,
    stretches: readonly Stretch[],
    private readonly rivers?: Influence,
  ) {
    for (const stretch of stretches) this.add(grid, chunkRegion(place), stretch);
  }

  heightAt(index: number): number {
    return this.weightedHeights[index] / this.weights[index];
  }

  private groundedAt(stretch: Stretch, grid: Grid, column: number, row: number): number {
    const bank = this.rivers?.profile[indexInChunk(column, row)] ?? FREEBOARD;
    const share = groundedShare(stretch, grid.spacing, xOf(grid, column), zOf(grid, row));
    return share * smoothstep(0, FREEBOARD, bank);
  }

  private add(grid: Grid, chunk: Region, stretch: Stretch): void {
    const { spacing } = grid;
    const { from, to, layer } = stretch;
    const region = intersect(chunk, regionCovering(grid, stretchBounds(stretch, spacing)));
    const [dx, dz] = [to.x - from.x, to.z - from.z];
    if (layer && !this.paint.has(layer)) this.paint.set(layer, new Uint8Array(CHUNK_SAMPLES));
    const paint = layer && this.paint.get(layer);

    for (let row = region.row; row < region.row + region.depth; row++) {
      for (let column = region.column; column < region.column + region.width; column++) {
        const x = xOf(grid, column) - from.x;
        const z = zOf(grid, row) - from.z;
        const along = shareAlong(dx, dz, x, z);
        const share = clamp(along, 0, 1);
        const away = lengthOf(x - dx * share, z - dz * share);
        const halfWidth = lerp(from.halfWidth, to.halfWidth, share);
        const bed = bedReach(halfWidth, spacing);
        const strength = 1 - smoothstep(bed, bed + shoulderWidth(halfWidth, spacing), away);
        if (!(strength > 0)) continue;

        // The nearest stretch all but decides, yet bends and junctions get no step. Carrying each
        // one's slope a little past its ends lets neighbours agree on the height between them.
        const index = indexInChunk(column, row);
        const blur = (away * away) / (spacing * spacing) + 1;
        const weight = strength / (blur * blur * blur);
        this.weights[index] += weight;
        this.weightedHeights[index] += weight * lerp(from.y, to.y, clamp(along, -2, 3));
        this.strength[index] = Math.max(this.strength[index], strength);
        const grounded = stretch.bridges ? this.groundedAt(stretch, grid, column, row) : 1;
        this.fill[index] = Math.max(this.fill[index], strength * grounded);

        // Narrower than the samples are apart, it would break up into spots.
        const edge = Math.max(halfWidth, 0.75 * spacing);
        const profile = lerp(from.depth, to.depth, share) * ((away * away) / (edge * edge) - 1);
        this.profile[index] = Math.min(this.profile[index], profile);
        if (paint) {
          const cover = 1 - smoothstep(edge - spacing, edge + spacing, away);
          paint[index] = Math.max(paint[index], Math.round(cover * grounded * FULL_WEIGHT));
        }
      }
    }
  }
}

function shape(level: Level, place: ChunkPlace, stretches: readonly Stretch[]): ShapedChunk {
  const grid = gridOf(level)!;
  const toSteps = (height: number): number => (height - grid.heightOffset) / grid.heightStep;
  const samples = new Float64Array(chunkAt(level, HEIGHTS, place).peek());
  const influenceOf = (isRiver: boolean, rivers?: Influence): Influence | undefined => {
    const own = stretches.filter((stretch) => stretch.isRiver === isRiver);
    return own.length > 0 ? new Influence(grid, place, own, rivers) : undefined;
  };
  const rivers = influenceOf(true);
  const roads = influenceOf(false, rivers);
  const river = rivers && new Float64Array(CHUNK_SAMPLES).fill(NaN);
  const lakes = rivers && readPaintedWater(level, chunkRegion(place));

  for (let index = 0; index < CHUNK_SAMPLES; index++) {
    if (rivers && rivers.strength[index] > 0) {
      const [base, surface] = [samples[index], rivers.heightAt(index)];
      const shaped = lerp(base, toSteps(surface + rivers.profile[index]), rivers.strength[index]);
      // Low banks are raised to hold the water, except in a lake, which they would divide.
      samples[index] = toSteps(lakes![index]) > base ? Math.min(base, shaped) : shaped;
      if (rivers.profile[index] < 0) river![index] = surface;
    }
    if (roads && roads.strength[index] > 0) {
      const [land, road] = [samples[index], toSteps(roads.heightAt(index))];
      samples[index] = lerp(land, road, (road > land ? roads.fill : roads.strength)[index]);
    }
  }
  return { samples, river, paint: roads?.paint ?? new Map() };
}

const cache = new WeakMap<readonly Stretch[], { base: Chunk; water: Chunk; shaped: ShapedChunk }>();

/** `undefined` for a chunk that no road or river reaches. */
export function shapedChunkAt(level: Level, place: ChunkPlace): ShapedChunk | undefined {
  const stretches = courseIndexOf(level).byChunk.get(chunkId(HEIGHTS, place));
  if (!stretches) return undefined;
  const [base, water] = [chunkAt(level, HEIGHTS, place), chunkAt(level, WATER, place)];
  let entry = cache.get(stretches);
  if (entry?.base !== base || entry.water !== water)
    cache.set(stretches, (entry = { base, water, shaped: shape(level, place, stretches) }));
  return entry.shaped;
}

/** Visits one array of each shaped chunk within a region, with each value's index in the region. */
export function forShapedSamples(
  level: Level,
  region: Region,
  arrayOf: (chunk: ShapedChunk) => ArrayLike<number> | undefined,
  visit: (value: number, index: number) => void,
): void {
  if (courseIndexOf(level).byChunk.size === 0) return;
  for (const place of chunksIn(region)) {
    const chunk = shapedChunkAt(level, place);
    const values = chunk && arrayOf(chunk);
    if (!values) continue;
    forSharedRows(place, region, (from, to, length) => {
      for (let step = 0; step < length; step++) visit(values[from + step], to + step);
    });
  }
}
