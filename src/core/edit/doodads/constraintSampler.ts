import {
  columnOf,
  gridOf,
  intersect,
  isOnGrid,
  rowOf,
  type Region,
} from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import { CHUNK_SIDE } from '../../model/terrain/chunkCodec';
import type { Constraint } from '../../model/terrain/constraint';
import { constraintWeights, leastAround } from '../../scene/terrain/constraint';

/** How far a constraint lets something stand at a point, from 0 to 1. */
export type ConstraintSampler = (x: number, z: number) => number;

/** Beyond the terrain it is 0. Weights are worked out a tile at a time, as needed. */
export function constraintSampler(level: Level, constraint: Constraint): ConstraintSampler {
  const grid = gridOf(level);
  if (!grid) return () => 1;
  if (Object.keys(constraint).length === 0) return (x, z) => Number(isOnGrid(grid, x, z));
  const tiles = new Map<number, { region: Region; weights: Float32Array }>();
  return (x, z) => {
    if (!isOnGrid(grid, x, z)) return 0;
    const column = Math.min(Math.floor(columnOf(grid, x)), grid.width - 2);
    const row = Math.min(Math.floor(rowOf(grid, z)), grid.depth - 2);
    const [across, down] = [column % CHUNK_SIDE, row % CHUNK_SIDE];
    const key = (row - down) * grid.width + column - across;
    if (!tiles.has(key)) {
      const side = CHUNK_SIDE + 1;
      const region = intersect(grid, {
        column: column - across,
        row: row - down,
        width: side,
        depth: side,
      });
      tiles.set(key, {
        region,
        weights: constraintWeights(level, constraint, region),
      });
    }
    const { region, weights } = tiles.get(key)!;
    return leastAround(grid, region, weights, x, z);
  };
}
