import { Type, type TInteger, type TOptional, type TString } from '@sinclair/typebox';
import type { Level } from '../../model/level/level';
import { Reference } from '../../records/schema';
import { blendHeights, blendWeights, type Influence } from '../../scene/terrain/blend';
import { constraintWeights } from '../../scene/terrain/constraint';
import { gridOf } from '../../model/heightfield/grid';
import { readHeights } from '../../model/heightfield/heights';
import { channelOf, findPaintable, withPaintable, type PaintableTable } from '../terrain/paintable';
import type { Raster } from '../../model/heightfield/raster';
import type { FilterContext } from './filter';

// What the filters that work on every sample have in common.

type Constrained = Pick<FilterContext, 'constraint'>;

export const Seed = (): TInteger =>
  Type.Integer({ description: 'The same seed gives the same result.', default: 1 });

export const influenceOf = (level: Level, { constraint }: Constrained): Influence => ({
  region: gridOf(level)!,
  strengths: constraintWeights(level, constraint),
});

export const heightRaster = (level: Level): Raster<Float64Array> => ({
  ...gridOf(level)!,
  values: readHeights(level),
});

/** Moves each height to its new one, as far as the constraint lets it. */
export const withHeights = (
  level: Level,
  context: Constrained,
  heights: ArrayLike<number>,
): Level => blendHeights(level, influenceOf(level, context), (_, index) => heights[index]);

/** Finds a layer or mask by its id or name, or else adds it. */
export function ensurePaintable(
  level: Level,
  table: PaintableTable,
  name: string,
): [level: Level, id: string] {
  const id = findPaintable(level, table, name) ?? name;
  return [withPaintable(level, table, id), id];
}

type Outputs = { readonly layer?: string; readonly mask?: string };

/** Names a layer or mask to write to. Its control also offers to add one. */
export const Output = (table: PaintableTable, description: string): TString =>
  Reference(table, { description: `${description} It is added if need be.`, widget: 'output' });

/** The parameters of a filter that writes weights. `otherwise` says where they go if neither is set. */
export const outputFields = (otherwise: string): Record<keyof Outputs, TOptional<TString>> => ({
  layer: Type.Optional(Output('layers', 'The texture layer to write.')),
  mask: Type.Optional(Output('masks', `The mask to write; with neither, ${otherwise}.`)),
});

/** Replaces the weights of a layer, a mask or both with values from 0 to 1. */
export function withWeights(
  level: Level,
  context: Constrained,
  { layer, mask }: Outputs,
  fallback: Outputs,
  weights: ArrayLike<number>,
): Level {
  if (layer === undefined && mask === undefined)
    return withWeights(level, context, fallback, fallback, weights);
  const influence = influenceOf(level, context);
  const write = (before: Level, table: PaintableTable, name?: string): Level => {
    if (name === undefined) return before;
    const [added, id] = ensurePaintable(before, table, name);
    return blendWeights(added, channelOf(table, id), influence, (_, index) => weights[index]);
  };
  return write(write(level, 'layers', layer), 'masks', mask);
}
