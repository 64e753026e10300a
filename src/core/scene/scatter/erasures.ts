import { boundsOf, overlap, type MapBounds, type MapPoint } from '../../base/math/plane';
import { memoized } from '../../base/memo';
import type { Level } from '../../model/level/level';
import type { Erasure } from '../../model/scatter/sections';

const areaOf = memoized(({ spots, radius }: Erasure): MapBounds => boundsOf(spots, radius));

/** Tells whether a rule was erased at a point within an area. Absent if it was nowhere there. */
export function erasureFinder(
  level: Level,
  rule: string,
  area: MapBounds,
): ((x: number, z: number) => boolean) | undefined {
  const discs: { x: number; z: number; radius: number }[] = [];
  for (const [, erasure] of level.scatterErasures) {
    if (erasure.rule !== rule || !overlap(area, areaOf(erasure))) continue;
    const { spots, radius = 0 } = erasure;
    for (const spot of spots)
      if (overlap(area, boundsOf([spot], radius))) discs.push({ x: spot[0], z: spot[1], radius });
  }
  if (discs.length === 0) return undefined;
  return (x, z) =>
    discs.some((disc) => {
      const [dx, dz] = [disc.x - x, disc.z - z];
      return dx * dx + dz * dz <= disc.radius * disc.radius;
    });
}

/** The boxes around the spots that only one version has erased. A stroke adds a few at a time. */
export function changedErasures(before: Level, after: Level): MapBounds[] {
  const keyOf = ({ rule, radius }: Erasure, spot: MapPoint): string => `${rule} ${radius} ${spot}`;
  const onlyIn = (one?: Erasure, other?: Erasure): MapBounds[] => {
    const shared = new Set(other?.spots.map((spot) => keyOf(other, spot)));
    const spots = one?.spots.filter((spot) => !shared.has(keyOf(one, spot))) ?? [];
    return spots.length > 0 ? [boundsOf(spots, one!.radius)] : [];
  };
  return before.scatterErasures
    .diff(after.scatterErasures)
    .flatMap((edit) => [...onlyIn(edit.before, edit.after), ...onlyIn(edit.after, edit.before)]);
}
