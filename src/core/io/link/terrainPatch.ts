import { maskChannel, parseChunkId, readSamples } from '../../model/heightfield/channel';
import {
  chunkRegion,
  gridOf,
  intersect,
  type ChunkPlace,
  type Region,
} from '../../model/heightfield/grid';
import { forSharedRows } from '../../model/heightfield/samples';
import type { Holes } from '../../scene/holes/holes';
import { readGround } from '../../scene/terrain/ground';
import { layersInOrder, readLayerStack } from '../../scene/terrain/layers';
import { changedWater, readWater } from '../../scene/terrain/water';
import { numbers, section, type Section } from '../baked/section';
import { heightSection, weightSection } from '../baked/terrainSections';
import { pointsIn, type Axes } from '../exporting/axes';
import type { Version } from './versions';

const openedOnlyIn = (holes: Holes, other: Holes): ChunkPlace[] =>
  [...holes.chunks].flatMap(([id, chunk]) => (other.chunks.get(id) === chunk ? [] : chunk.place));

function regionAroundAll(places: readonly ChunkPlace[]): Region {
  const [first, last] = [Math.min, Math.max].map((pick) =>
    chunkRegion(places.reduce((a, b) => ({ x: pick(a.x, b.x), z: pick(a.z, b.z) }))),
  );
  return {
    ...first,
    width: last.column + last.width - first.column,
    depth: last.row + last.depth - first.row,
  };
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

/** The rectangle around all samples that differ between two versions of the same grid, if any do. */
export function changedRegion(before: Version, after: Version): Region | undefined {
  const grid = gridOf(after.level);
  if (!grid) return undefined;
  const painted = (['layerWeights', 'maskWeights'] as const).flatMap((table) =>
    before.level[table].diff(after.level[table]).map(({ id }) => parseChunkId(id)),
  );
  const places = [
    ...changedWater(before.level, after.level),
    ...painted,
    ...dugChunks(before, after),
  ];
  const region = places.length > 0 ? intersect(grid, regionAroundAll(places)) : undefined;
  return region && region.width * region.depth > 0 ? region : undefined;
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
