import { maskChannel, parseChunkId, readSamples } from '../../model/heightfield/channel';
import {
  chunkRegion,
  gridOf,
  intersect,
  type ChunkPlace,
  type Region,
} from '../../model/heightfield/grid';
import { forSharedRows } from '../../model/heightfield/samples';
import type { Level } from '../../model/level/level';
import type { Holes } from '../../scene/holes/holes';
import { readGround } from '../../scene/terrain/ground';
import { layersInOrder, readLayerStack } from '../../scene/terrain/layers';
import { changedWater, readWater } from '../../scene/terrain/water';
import { numbers, section, type Section } from '../baked/section';
import { heightSection, weightSection } from '../baked/terrainSections';
import { pointsIn, type Axes } from '../exporting/axes';

interface Version {
  readonly level: Level;
  readonly holes: Holes;
}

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

/** Every sample of one rectangle that holds all that differs between two versions of the same grid. */
export function terrainPatch(before: Version, { level, holes }: Version, axes: Axes): Section[] {
  const grid = gridOf(level);
  if (!grid) return [];
  const dug =
    before.holes.chunks === holes.chunks
      ? []
      : [...openedOnlyIn(before.holes, holes), ...openedOnlyIn(holes, before.holes)];
  const painted = (['layerWeights', 'maskWeights'] as const).flatMap((table) =>
    before.level[table].diff(level[table]).map(({ id }) => parseChunkId(id)),
  );
  const places = [...changedWater(before.level, level), ...painted, ...dug];
  const region = places.length > 0 && intersect(grid, regionAroundAll(places));
  if (!region || region.width * region.depth === 0) return [];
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
    ...(dug.length > 0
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
