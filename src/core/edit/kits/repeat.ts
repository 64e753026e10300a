import { centreOf, type Vec3 } from '../../base/math/transform';
import type { Catalog } from '../../model/catalog/catalog';
import type { Level } from '../../model/level/level';
import { shift } from '../selection/arrange';
import { duplicate } from '../selection/copies';
import { topmost } from '../selection/selection';
import type { Insertion } from '../things/thingKind';
import { footingOf, moveThings, thingTransform, type Thing } from '../things/things';

/** The middle of some things. What stands on the ground counts by its height above that. */
export const middleOf = (level: Level, things: readonly Thing[]): Vec3 =>
  centreOf(
    topmost(level, things).map((thing) => {
      const { position } = thingTransform(level, thing);
      return position.with(1, position[1] - (footingOf(level, thing)?.(position) ?? 0)) as Vec3;
    }),
  );

/** Copies things to an offset, whose rise counts for what stands on the ground too. */
export function duplicateBy(
  level: Level,
  things: readonly Thing[],
  catalog: Catalog,
  [x, y, z]: Vec3,
): Insertion {
  const copies = duplicate(level, things, catalog, [x, 0, z]);
  if (y === 0) return copies;
  const raised = shift(copies.level, copies.things, () => [0, y, 0]);
  return { ...copies, level: moveThings(copies.level, raised) };
}
