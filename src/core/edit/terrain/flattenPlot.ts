import { boundsOf, type MapPoint } from '../../base/math/plane';
import { clamp, smoothstep } from '../../base/math/scalar';
import { gridOf, xOf, zOf } from '../../model/heightfield/grid';
import { readHeights } from '../../model/heightfield/heights';
import { regionCovering } from '../../model/heightfield/samples';
import type { Level } from '../../model/level/level';
import { depthInPolygon } from '../../scene/graphs/areas';
import { signedArea } from '../../scene/solids/outline';
import { blendHeights } from '../../scene/terrain/blend';
import { constraintWeights } from '../../scene/terrain/constraint';
import type { Constraint } from '../../model/terrain/constraint';

/** How wide the bank around a plot is for each metre that it rises, which leaves it walkable. */
const BANK_RUN = 2;
/** In metres. */
const [NARROWEST_BANK, WIDEST_BANK] = [2, 60];

/** The convex outline around points on the map. */
function outlineAround(points: readonly MapPoint[]): MapPoint[] {
  const half = (ordered: readonly MapPoint[]): MapPoint[] => {
    const chain: MapPoint[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && signedArea([...chain.slice(-2), point]) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** Levels the ground to `height` within the outline around `points`, and banks it into the land around. */
export function flattenPlot(
  level: Level,
  points: readonly MapPoint[],
  height: number,
  constraint: Constraint,
): Level {
  const grid = gridOf(level)!;
  const outline = outlineAround(points);
  // Every cell that the plot touches must be level, and so all of its corners.
  const apron = grid.spacing * Math.SQRT2;
  const rise = readHeights(level, regionCovering(grid, boundsOf(outline, apron))).reduce(
    (most, old) => Math.max(most, Math.abs(old - height)),
    0,
  );
  const bank = clamp(BANK_RUN * rise, NARROWEST_BANK, WIDEST_BANK);
  const region = regionCovering(grid, boundsOf(outline, apron + bank));
  const strengths = constraintWeights(level, constraint, region).map((allowed, at) => {
    const [x, z] = [
      xOf(grid, region.column + (at % region.width)),
      zOf(grid, region.row + Math.floor(at / region.width)),
    ];
    return allowed * (1 - smoothstep(apron, apron + bank, -depthInPolygon(outline, x, z)));
  });
  return blendHeights(level, { region, strengths }, () => height);
}
