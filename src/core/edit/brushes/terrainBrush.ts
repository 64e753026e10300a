import type { Static, TObject } from '@sinclair/typebox';
import type { Level } from '../../model/level/level';
import type { Vec3 } from '../../base/math/transform';
import type { Influence } from '../../scene/terrain/blend';
import type { Constraint } from '../../model/terrain/constraint';
import type { PaintableTable } from '../terrain/paintable';
import type { Raster } from '../../model/heightfield/raster';
import type { Brush } from './brush';

export interface StrokeOptions<Params> {
  readonly brush: Brush;
  readonly params: Params;
  readonly constraint: Constraint;
  /** Keeps acting while the pointer rests. */
  readonly airbrush?: boolean;
  /** The id of the layer or mask, for a brush that paints one. Without it, the stroke adds one. */
  readonly target?: string;
  /** From 0 to 1, for a brush whose `image` parameter is set. */
  readonly image?: Raster;
}

export interface Stroke<Params> extends StrokeOptions<Params> {
  /** The level as it was when the stroke began. */
  readonly before: Level;
  /** Where it began, on the base heights. */
  readonly start: Vec3;
  /** Ctrl was held. */
  readonly inverted: boolean;
}

/** One touch of a brush. Its strengths are the falloff times the constraint, without the power. */
export interface Dab extends Influence {
  readonly x: number;
  readonly z: number;
  /** The x and z of a sample, by its place in the region. */
  xAt(index: number): number;
  zAt(index: number): number;
}

/** A brush for the terrain tool. Its form is made from `params`. */
export interface TerrainBrush<Params extends TObject = TObject> {
  readonly id: string;
  readonly title: string;
  /** An SVG path to stroke, in a 16×16 box. Codicons have no pictures of land. */
  readonly icon: string;
  readonly description: string;
  /** The undo label of a stroke, and of one with Ctrl if that does something else. */
  readonly labels: readonly [usual: string, inverted?: string];
  readonly params: Params;
  /**
   * `trail` adds up dabs along the path. The others have one dab, made afresh on each move: `spot` at
   * the pointer, `line` from the start to the pointer, and `area` over the whole terrain, once.
   */
  readonly motion: 'trail' | 'spot' | 'line' | 'area';
  /** The settings that it starts with, if it works best with its own. Other brushes share theirs. */
  readonly usual?: Partial<Brush>;
  readonly paints?: PaintableTable;
  apply(level: Level, dab: Dab, stroke: Stroke<Static<Params>>): Level;
  /** What Ctrl+click does in place of a stroke: it sets parameters from the height under it. */
  sample?(height: number): Partial<Static<Params>>;
}

export const defineBrush = <Params extends TObject>(brush: TerrainBrush<Params>): TerrainBrush =>
  brush as unknown as TerrainBrush;
