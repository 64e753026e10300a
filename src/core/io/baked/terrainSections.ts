import { Type, type TObject } from '@sinclair/typebox';
import { maskChannel, readSamples } from '../../model/heightfield/channel';
import { gridOf, type Grid } from '../../model/heightfield/grid';
import { forSharedRows } from '../../model/heightfield/samples';
import { Holes, holesOf } from '../../scene/holes/holes';
import type { Scene } from '../../scene/level/scene';
import { readGround } from '../../scene/terrain/ground';
import { layersInOrder, readLayerStack } from '../../scene/terrain/layers';
import { Mask, TextureLayer } from '../../model/terrain/sections';
import { readWater } from '../../scene/terrain/water';
import { pointIn, pointsIn, type Axes } from '../exporting/axes';
import { numbers, section, texts, type Section } from './section';
import { withVariables } from './variableColumns';

export function heightSection(kind: string, metres: Float64Array, axes: Axes): Section {
  const heights = new Float32Array(metres.length);
  for (let at = 0; at < heights.length; at++) heights[at] = metres[at] * axes.unitsPerMetre;
  return section(kind, '', { height: numbers('f32', heights) });
}

export const weightSection = (kind: string, id: string, weights: ArrayLike<number>): Section =>
  section(kind, id, { weight: numbers('u8', weights) });

function holeSections(grid: Grid, holes: Holes, axes: Axes): Section[] {
  if (holes.isEmpty) return [];
  const open = new Uint8Array(grid.width * grid.depth);
  for (const { place, cells } of holes.chunks.values())
    forSharedRows(place, grid, (from, to, length) =>
      open.set(cells.subarray(from, from + length), to),
    );
  const rim = pointsIn(axes, holes.rim);
  return [
    section('holes', '', { open: numbers('u8', open) }),
    ...(rim.length > 0 ? [section('rim', '', { position: numbers('f32', rim, 3) })] : []),
  ];
}

/** The ground, holes, water and layers as they are drawn, which is with roads and rivers. */
export function terrainSections(scene: Scene, axes: Axes): Section[] {
  const { level } = scene;
  const grid = gridOf(level);
  if (!grid) return [];
  const { width, depth, origin, spacing } = grid;
  const water = readWater(level);
  const layers = layersInOrder(level);
  const masks = level.masks.sorted().map(([id, mask]) => ({ ...mask, id, name: mask.name || id }));
  const stack = readLayerStack(level, grid, layers.length);
  const listSection = (kind: string, schema: TObject, list: readonly { id: string }[]): Section => {
    const ids = { id: texts(list.map(({ id }) => id)) };
    return section(
      kind,
      '',
      withVariables(
        axes,
        ids,
        schema,
        list.map(({ id, ...fields }) => fields),
      ),
    );
  };
  return [
    section('terrain', '', {
      width: numbers('u32', [width]),
      depth: numbers('u32', [depth]),
      origin: numbers('f32', pointIn(axes, [origin[0], 0, origin[1]]), 3),
      columnStep: numbers('f32', pointIn(axes, [spacing, 0, 0]), 3),
      rowStep: numbers('f32', pointIn(axes, [0, 0, spacing]), 3),
    }),
    heightSection('ground', readGround(level), axes),
    ...(water.every(Number.isNaN) ? [] : [heightSection('water', water, axes)]),
    ...holeSections(grid, holesOf(scene), axes),
    // The weights hold what a layer's rule made of it.
    listSection(
      'layers',
      Type.Omit(TextureLayer, ['rule']),
      layers.map(({ rule, ...layer }) => layer),
    ),
    ...layers.map(({ id }, index) => weightSection('layer', id, stack[index])),
    listSection('masks', Mask, masks),
    ...masks.map(({ id }) =>
      weightSection('mask', id, new Uint8ClampedArray(readSamples(level, maskChannel(id)))),
    ),
  ];
}
