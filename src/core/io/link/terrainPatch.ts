import { maskChannel, parseChunkId, readSamples } from '../../model/heightfield/channel';
import {
  chunkRegion,
  enclosing,
  gridOf,
  intersect,
  type ChunkPlace,
  type Region,
} from '../../model/heightfield/grid';
import { forSharedRows } from '../../model/heightfield/samples';
import type { Holes } from '../../scene/holes/holes';
import { readGround } from '../../scene/terrain/ground';
import type { GroundCover } from '../../scene/cover/groundCover';
import { changedLayers, layersInOrder, readLayerStack } from '../../scene/terrain/layers';
import { changedWater, readWater } from '../../scene/terrain/water';
import { numbers, section, type Section } from '../baked/section';
import { heightSection, weightSection } from '../baked/terrainSections';
import { pointsIn, type Axes } from '../exporting/axes';
import type { Version } from './versions';

const openedOnlyIn = (holes: Holes, other: Holes): ChunkPlace[] =>
  [...holes.chunks].flatMap(([id, chunk]) => (other.chunks.get(id) === chunk ? [] : chunk.place));

/** A version keeps each chunk of a density map that the edit was not near. */
const regrownChunks = (before: Version, after: Version): ChunkPlace[] =>
  before.covers.flatMap(({ densities }, at) =>
    [...densities].flatMap(([id, chunk]) =>
      after.covers[at].densities.get(id) === chunk ? [] : parseChunkId(id),
    ),
  );

function densityIn(region: Region, cover: GroundCover, { width }: Region): Uint8Array {
  const [whole, part] = [cover.readDensityMap(), new Uint8Array(region.width * region.depth)];
  for (let row = 0; row < region.depth; row++) {
    const from = (region.row + row) * width + region.column;
    part.set(whole.subarray(from, from + region.width), row * region.width);
  }
  return part;
}

function openCellsIn(region: Region, holes: Holes): Uint8Array {
  const open = new Uint8Array(region.width * region.depth);
  for (const { place, cells } of holes.chunks.values()) {
    const { width, depth } = intersect(region, chunkRegion(place));
    if (width * depth > 0)
      forSharedRows(place, region, (from, to, length) =>
        open.set(cells.subarray(from, from + length), to),
      );
  }
  return open;
}

const dugChunks = ({ holes: before }: Version, { holes: after }: Version): ChunkPlace[] =>
  before.chunks === after.chunks
    ? []
    : [...openedOnlyIn(before, after), ...openedOnlyIn(after, before)];

/** The rectangle around all samples that differ between two versions of the same grid and ground cover, if any do. */
export function changedRegion(before: Version, after: Version): Region | undefined {
  const grid = gridOf(after.level);
  if (!grid) return undefined;
  const places = [
    ...changedWater(before.level, after.level),
    ...before.level.maskWeights.diff(after.level.maskWeights).map(({ id }) => parseChunkId(id)),
    ...dugChunks(before, after),
    ...regrownChunks(before, after),
  ];
  const regions = [...places.map(chunkRegion), ...changedLayers(before.level, after.level)]
    .map((region) => intersect(grid, region))
    .filter(({ width, depth }) => width * depth > 0);
  return regions.length > 0 ? regions.reduce(enclosing) : undefined;
}

/** Every kind of sample in a region. */
export function terrainPatch(
  before: Version,
  after: Version,
  region: Region,
  axes: Axes,
): Section[] {
  const { level, holes } = after;
  const layers = layersInOrder(level);
  const stack = readLayerStack(level, region, layers.length);
  return [
    section('patch', '', {
      column: numbers('u32', [region.column]),
      row: numbers('u32', [region.row]),
      width: numbers('u32', [region.width]),
      depth: numbers('u32', [region.depth]),
    }),
    heightSection('ground', readGround(level, region), axes),
    heightSection('water', readWater(level, region), axes),
    section('holes', '', { open: numbers('u8', openCellsIn(region, holes)) }),
    ...(dugChunks(before, after).length > 0
      ? [section('rim', '', { position: numbers('f32', pointsIn(axes, holes.rim), 3) })]
      : []),
    ...layers.map(({ id }, index) => weightSection('layer', id, stack[index])),
    ...after.covers.map((cover) =>
      weightSection('coverDensity', cover.plan.id, densityIn(region, cover, gridOf(level)!)),
    ),
    ...level.masks
      .sorted()
      .map(([id]) =>
        weightSection(
          'mask',
          id,
          new Uint8ClampedArray(readSamples(level, maskChannel(id), region)),
        ),
      ),
  ];
}
