import type { Level } from '../../level/level';
import { clamp } from '../../math/scalar';
import { constraintWeights, type Constraint } from '../constraint';
import { gridOf, regionAround, xOf, zOf, type Grid, type Region } from '../grid';
import { falloff, type Brush } from './brush';
import type { Dab } from './terrainBrush';

type Point = readonly [x: number, z: number];

/** How far along a line the nearest point to x and z lies, from 0 to 1. */
export function shareAlong([fromX, fromZ]: Point, [toX, toZ]: Point, x: number, z: number): number {
  const [dx, dz] = [toX - fromX, toZ - fromZ];
  return clamp(((x - fromX) * dx + (z - fromZ) * dz) / (dx * dx + dz * dz) || 0, 0, 1);
}

/** A dab with the constraint alone for its strengths. */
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
  const dab = dabOver(level, constraint, regionAlong(gridOf(level)!, from, to, brush.radius), to);
  const strengths = dab.strengths as Float32Array;
  for (let i = 0; i < strengths.length; i++) {
    const x = dab.xAt(i);
    const z = dab.zAt(i);
    const share = from === to ? 0 : shareAlong(from, to, x, z);
    const dx = x - from[0] - (to[0] - from[0]) * share;
    const dz = z - from[1] - (to[1] - from[1]) * share;
    strengths[i] *= falloff(brush, Math.sqrt(dx * dx + dz * dz));
  }
  return dab;
}
