import type { MapPoint } from '../../base/math/plane';
import type { Vec3 } from '../../base/math/transform';
import type { Level } from '../../model/level/level';
import { groundHeight } from '../../scene/terrain/ground';
import type { Constraint } from '../../model/terrain/constraint';
import { flattenPlot } from '../terrain/flattenPlot';
import { moveThings, thingTransform, type Thing } from '../things/things';

/**
 * Levels the plot that some things cover, and leaves them where they are. It gets the height of the
 * origin that is nearest to the ground, which is neither an upper floor's nor a cellar's.
 */
export function flattenUnder(
  level: Level,
  things: readonly Thing[],
  footprint: readonly MapPoint[],
  constraint: Constraint,
): Level {
  const places = new Map(things.map((thing) => [thing, thingTransform(level, thing)]));
  const gapOf = ([x, y, z]: Vec3): number => Math.abs(y - groundHeight(level, x, z));
  const [, height] = [...places.values()]
    .map(({ position }) => position)
    .reduce((a, b) => (gapOf(b) < gapOf(a) ? b : a));
  const flat = flattenPlot(level, footprint, height, constraint);
  const dropped = [...places].filter(
    ([thing, { position }]) =>
      Math.abs(thingTransform(flat, thing).position[1] - position[1]) > 1e-4,
  );
  return moveThings(flat, new Map(dropped));
}
