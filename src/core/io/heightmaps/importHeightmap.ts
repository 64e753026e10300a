import { InputError } from '../../base/errors';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import { round4 } from '../../base/math/scalar';
import { count } from '../../base/words';
import { withTerrain } from '../../edit/terrain/addTerrain';
import { HEIGHTS, writeSamples } from '../../model/heightfield/channel';
import { rasterOf, type Size } from '../../model/heightfield/raster';
import { chunkCount } from '../../model/heightfield/textSize';
import { emptyLevel, type Level } from '../../model/level/level';
import { CHUNK_SIDE, encodeChunk } from '../../model/terrain/chunkCodec';
import { Terrain } from '../../model/terrain/sections';
import { fitsSchema } from '../../records/fits';
import { labelOf, type Heightmap } from './heightmap';
import { WHITE } from './reading';
import { heightAt, keepExtremes, resampled } from './resample';

export interface HeightmapOptions {
  /** The heights of black and white. Heights in metres are stretched to it. */
  readonly heightRange?: [number, number];
  /** The distance between the file's samples, in place of its own. */
  readonly spacing?: number;
  /** Resamples it to this many along its longer side, covering the same ground. */
  readonly samples?: number;
}

/** How a heightmap becomes a terrain, worked out without touching its samples. */
export interface ImportPlan {
  readonly terrain: Terrain & Required<Omit<Terrain, 'origin' | 'imageRange'>>;
  /** One of the heightmap's values as one of the terrain's samples. */
  toSample(value: number): number;
  /** Of the lowest and the highest point, in metres. */
  readonly heights: [low: number, high: number];
}

/** Cells that differ by less are square: those of a map in degrees do near the equator. */
const SQUARE_ENOUGH = 0.01;
const HEIGHT_STEPS = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5];
/** Finer steps than this many over the whole relief would only make the file larger. */
const MOST_STEPS = 200_000;
const MAX_HEIGHT = 50_000;

/** A terrain's cells are square, so a file's oblong ones are resampled. */
function gridFor(
  { width, depth, cell: own = [1, 1] }: Heightmap,
  { spacing, samples = Math.min(Math.max(width, depth), MAX_TERRAIN_SIDE) }: HeightmapOptions,
): Size & { spacing: number } {
  const isSquare = spacing !== undefined || Math.abs(own[0] / own[1] - 1) < SQUARE_ENOUGH;
  const [east, south] = isSquare ? [spacing ?? own[1], spacing ?? own[1]] : own;
  const [across, along] = [(width - 1) * east, (depth - 1) * south];
  const step = Number((Math.max(across, along) / (samples - 1)).toPrecision(12));
  const side = (metres: number): number => Math.max(2, Math.round(metres / step) + 1);
  return { width: side(across), depth: side(along), spacing: step };
}

export function planImport(heightmap: Heightmap, options: HeightmapOptions = {}): ImportPlan {
  const { range, extent, width, depth, cell } = heightmap;
  const grid = gridFor(heightmap, options);
  if (!range && !options.heightRange) {
    const heightStep = HEIGHT_STEPS.find((step) => (extent[1] - extent[0]) / step <= MOST_STEPS);
    return {
      terrain: { ...grid, heightOffset: 0, heightStep: heightStep ?? 1 },
      toSample: (value) => value / (heightStep ?? 1),
      heights: [...extent],
    };
  }
  // An eighth of the longer side looks like hills at any size.
  const side = Math.max(width, depth) * (options.spacing ?? cell?.[1] ?? 1);
  const [low, high] = options.heightRange ?? [0, Math.max(1, Math.round(side / 8))];
  const [black, white] = range ?? extent;
  // A picture's own levels become the samples, so that none is lost.
  const steps = range && black === 0 && white > WHITE / 2 && white <= WHITE ? white : WHITE;
  const heightStep = (high - low) / steps;
  const scale = steps / (white - black || 1);
  const toSample = (value: number): number => (value - black) * scale;
  return {
    terrain: { ...grid, heightOffset: low, heightStep, imageRange: [low, high] },
    toSample,
    heights: [low + toSample(extent[0]) * heightStep, low + toSample(extent[1]) * heightStep],
  };
}

export function levelFromHeightmap(heightmap: Heightmap, options?: HeightmapOptions): Level {
  const { terrain, toSample, heights } = planImport(heightmap, options);
  if (!(terrain.heightStep > 0))
    throw new InputError('The height of black must be below that of white.');
  if (!fitsSchema(Terrain, terrain))
    throw new InputError(
      `Samples cannot be ${terrain.spacing} m apart. Choose another --spacing, or more --samples.`,
    );
  if (!terrain.imageRange && heights.some((height) => Math.abs(height) > MAX_HEIGHT))
    throw new InputError(
      `Its values run from ${heights.join(' to ')}, which cannot be metres. Give the value that marks a void as --void-value, or stretch them with --height-range.`,
    );
  const { values } = resampled(heightmap, terrain);
  // Among far fewer samples, it would stand out as a spike.
  if (heightmap.cell && terrain.spacing < 1.5 * Math.max(...heightmap.cell))
    keepExtremes(heightmap, { ...terrain, values });
  for (let i = 0; i < values.length; i++) values[i] = Math.round(toSample(values[i]));
  return writeSamples(withTerrain(emptyLevel, terrain), HEIGHTS, values);
}

/** What was read and what was done to it, a line each. */
export function importReport(heightmap: Heightmap, options?: HeightmapOptions): string[] {
  const { terrain, heights } = planImport(heightmap, options);
  const { width, depth, cell, voids, notes = [] } = heightmap;
  const [low, high] = (terrain.imageRange ?? heights).map(round4);
  const isResampled = terrain.width !== width || terrain.depth !== depth;
  const apart = `samples, ${round4(terrain.spacing)} m apart`;
  return [
    `${labelOf(heightmap)}, ${terrain.imageRange ? 'for' : 'with'} heights of ${low} to ${high} m`,
    ...notes,
    isResampled && `Resampled to ${terrain.width}×${terrain.depth} ${apart}.`,
    !isResampled && cell && `${width}×${depth} ${apart}.`,
    !cell &&
      !terrain.imageRange &&
      !options?.spacing &&
      'It does not say how far apart its samples are: 1 m, unless you give --spacing.',
    voids > 0 && `Filled ${count(voids, 'void')} from the ground around.`,
  ].filter((line) => typeof line === 'string');
}

const PROBES_ACROSS = 8;
/** For each chunk of heights: its id, a chunk of dry water and an empty cell of doodads. */
const OVERHEAD = 65;

/** About how many bytes the level would take, from packing a few chunks spread over it. */
export function importedBytes(heightmap: Heightmap, options?: HeightmapOptions): number {
  const { terrain, toSample } = planImport(heightmap, options);
  const across = (heightmap.width - 1) / (terrain.width - 1);
  const along = (heightmap.depth - 1) / (terrain.depth - 1);
  const start = (probe: number, side: number): number =>
    Math.floor(((probe + 0.5) / PROBES_ACROSS) * Math.max(side - CHUNK_SIDE, 0));
  let bytes = 0;
  for (let probe = 0; probe < PROBES_ACROSS ** 2; probe++) {
    const west = start(probe % PROBES_ACROSS, terrain.width);
    const north = start(Math.floor(probe / PROBES_ACROSS), terrain.depth);
    const { values } = rasterOf({ width: CHUNK_SIDE, depth: CHUNK_SIDE }, (column, row) =>
      Math.round(toSample(heightAt(heightmap, (west + column) * across, (north + row) * along))),
    );
    bytes += encodeChunk(Int32Array.from(values)).length + OVERHEAD;
  }
  return (bytes / PROBES_ACROSS ** 2) * chunkCount(terrain);
}
