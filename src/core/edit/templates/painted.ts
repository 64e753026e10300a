import type { Level } from '../../model/level/level';
import { clamp } from '../../base/math/scalar';
import { FULL_WEIGHT, writeSamples } from '../../model/heightfield/channel';
import { gridOf } from '../../model/heightfield/grid';
import { channelOf, withPaintable, type PaintableTable } from '../terrain/paintable';
import { rasterOf } from '../../model/heightfield/raster';
import { titleOf } from '../../base/words';

export interface Coat {
  readonly id: string;
  readonly color?: string;
  /** From 0 to 1. */
  weight(column: number, row: number, index: number): number;
}

/** Adds and paints texture layers, from the bottom up, or masks. */
export const withCoats = (level: Level, table: PaintableTable, coats: readonly Coat[]): Level =>
  coats.reduce((painted, { id, color, weight }) => {
    const added = withPaintable(painted, table, id, { name: titleOf(id), ...(color && { color }) });
    const { values } = rasterOf(
      gridOf(level)!,
      (column, row, index) => clamp(weight(column, row, index), 0, 1) * FULL_WEIGHT,
    );
    return writeSamples(added, channelOf(table, id), values);
  }, level);
