import { Type } from '@sinclair/typebox';
import { count, didYouMean } from '../../core/base';
import {
  channelOf,
  findPaintable,
  PAINTABLES,
  withPaintable,
  type PaintableTable,
} from '../../core/edit/terrain';
import {
  FULL_WEIGHT,
  gridOf,
  readHeights,
  readSamples,
  writeHeights,
  writeSamples,
  type Grid,
  type Region,
} from '../../core/model/heightfield';
import { MAX_SAMPLE } from '../../core/model/terrain';
import type { Path } from '../../core/records';
import { layersInOrder } from '../../core/scene/terrain';
import type { Draft } from './draft';
import type * as Api from './types';
import { checked, wrongValue } from './values';

const whole = Type.Integer({ minimum: 0 });
const GivenRegion = Type.Object({ column: whole, row: whole, width: whole, depth: whole });

function regionOn(grid: Grid, given: Api.Region | undefined): Region {
  if (given === undefined) return grid;
  const region = checked<Region>(GivenRegion, given, ['region']);
  if (region.column + region.width <= grid.width && region.row + region.depth <= grid.depth)
    return region;
  throw wrongValue(
    ['region'],
    `It reaches past the terrain's ${grid.width}×${grid.depth} samples.`,
  );
}

/** Storing would clamp a value that is out of range, and turn NaN into 0. */
function assertSamples(
  at: Path,
  values: ArrayLike<number>,
  { width, depth }: Region,
  [low, high]: readonly number[],
): void {
  if (values?.length !== width * depth) {
    const needed = count(width * depth, 'value');
    throw wrongValue(at, `${width}×${depth} samples take ${needed}, not ${values?.length ?? 0}.`);
  }
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (typeof value !== 'number' || !(value >= low && value <= high))
      throw wrongValue(
        [...at, index],
        `This must be a number from ${low} to ${high}, not ${value}.`,
      );
  }
}

type TerrainMethods = Pick<Api.Terrain, `${'read' | 'write'}${'Heights' | 'Mask' | 'Layer'}`>;

/** It follows the draft, also through a filter that resizes the terrain. */
export function terrainOf(draft: Draft): Api.Terrain {
  const grid = (): Grid => gridOf(draft.level)!;
  const reader = (table: PaintableTable) => (name: string, region?: Region) => {
    const id = findPaintable(draft.level, table, name);
    if (id !== undefined)
      return new Uint8Array(
        readSamples(draft.level, channelOf(table, id), regionOn(grid(), region)),
      );
    const known = draft.level[table].sorted().map(([id, record]) => record.name || id);
    const { noun } = PAINTABLES[table];
    throw wrongValue([table], `There is no ${noun} "${name}".${didYouMean(name, known)}`);
  };
  const writer =
    (table: PaintableTable) => (name: string, weights: ArrayLike<number>, given?: Region) => {
      const region = regionOn(grid(), given);
      assertSamples([table, name], weights, region, [0, FULL_WEIGHT]);
      const id = findPaintable(draft.level, table, name) ?? name;
      const level = withPaintable(draft.level, table, id);
      draft.level = writeSamples(level, channelOf(table, id), weights, region);
    };
  return {
    get width() {
      return grid().width;
    },
    get depth() {
      return grid().depth;
    },
    get origin() {
      return [...grid().origin] as const;
    },
    get spacing() {
      return grid().spacing;
    },
    get masks() {
      return draft.level.masks.sorted().map(([id]) => id);
    },
    get layers() {
      return layersInOrder(draft.level).map(({ id }) => id);
    },
    ...draft.naming<TerrainMethods>({
      readHeights: (region) => readHeights(draft.level, regionOn(grid(), region)),
      writeHeights(heights, given) {
        const region = regionOn(grid(), given);
        const { heightOffset, heightStep } = grid();
        const range = [-1, 1].map((sign) => heightOffset + sign * MAX_SAMPLE * heightStep);
        assertSamples(['heights'], heights, region, range);
        draft.level = writeHeights(draft.level, heights, region);
      },
      readMask: reader('masks'),
      writeMask: writer('masks'),
      readLayer: reader('layers'),
      writeLayer: writer('layers'),
    }),
  };
}
