import { lengthOf, nearestShare } from '../../base/math/plane';
import type { Level } from '../../model/level/level';
import { constraintWeights } from '../../scene/terrain/constraint';
import type { Constraint } from '../../model/terrain/constraint';
import {
  gridOf,
  regionAround,
  xOf,
  zOf,
  type Grid,
  type Region,
} from '../../model/heightfield/grid';
import { falloff, type Brush } from './brush';
import type { Dab } from './terrainBrush';

type Point = readonly [x: number, z: number];

/** A dab without falloff: each sample's strength is the constraint's weight. */
export function dabOver(level: Level, constraint: Constraint, region: Region, [x, z]: Point): Dab {
  const grid = gridOf(level)!;
  return {
    x,
    z,
    region,
    strengths: constraintWeights(level, constraint, region),
    xAt: (index) => xOf(grid, region.column + (index % region.width)),
    zAt: (index) => zOf(grid, region.row + Math.floor(index / region.width)),
  };
}

function regionAlong(grid: Grid, [fromX, fromZ]: Point, [toX, toZ]: Point, radius: number): Region {
  const reach = Math.max(Math.abs(toX - fromX), Math.abs(toZ - fromZ)) / 2 + radius;
  return regionAround(grid, (fromX + toX) / 2, (fromZ + toZ) / 2, reach);
}

/** A dab that falls off around a line or, if `from` is `to`, around a point. */
export function dabAlong(
  level: Level,
  constraint: Constraint,
  brush: Brush,
  from: Point,
  to: Point,
): Dab {
  const grid = gridOf(level)!;
  const region = regionAlong(grid, from, to, brush.radius);
  const dab = dabOver(level, constraint, region, to);
  const strengths = dab.strengths as Float32Array;
  const [fromX, fromZ] = from;
  const [runX, runZ] = [to[0] - fromX, to[1] - fromZ];
  for (let row = region.row, i = 0; row < region.row + region.depth; row++) {
    const z = zOf(grid, row);
    for (let column = region.column; column < region.column + region.width; column++) {
      const x = xOf(grid, column);
      const share = from === to ? 0 : nearestShare(from, to, x, z);
      strengths[i++] *= falloff(
        brush,
        lengthOf(x - fromX - runX * share, z - fromZ - runZ * share),
      );
    }
  }
  return dab;
}
