import type { Level } from '../level/level';
import { clamp } from '../math/scalar';
import { FULL_WEIGHT, writeSamples } from '../terrain/channel';
import { gridOf } from '../terrain/grid';
import { channelOf, withPaintable, type PaintableTable } from '../terrain/paintable';
import { rasterOf } from '../terrain/raster';
import { titleOf } from '../words';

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
