import { Box2, Vector2 } from 'three';
import { courseIndexOf, stretchBounds } from '../../src/core/scene/graphs';
import type { Level } from '../../src/core/model/level';
import { chunkRegion, gridOf, xOf, zOf } from '../../src/core/model/heightfield';
import { changedGround } from '../../src/core/scene/terrain';

/** The part of the map, in x and z, where whatever stands on the ground may have to move. */
export function areaOfChangedGround(before: Level, after: Level): Box2 {
  const grid = gridOf(after);
  const everywhere = new Box2(new Vector2(-Infinity, -Infinity), new Vector2(Infinity, Infinity));
  if (grid !== gridOf(before)) return everywhere;
  const area = new Box2();
  if (!grid) {
    // The floor never moves, but roads and rivers still clear the doodads on it.
    const changes = courseIndexOf(before).byNode.diff(courseIndexOf(after).byNode);
    for (const stretch of changes.flatMap(({ before = [], after = [] }) => [...before, ...after])) {
      const { minX, minZ, maxX, maxZ } = stretchBounds(stretch, 1);
      area.expandByPoint(new Vector2(minX, minZ)).expandByPoint(new Vector2(maxX, maxZ));
    }
    return area;
  }
  for (const place of changedGround(before, after)) {
    const { column, row, width, depth } = chunkRegion(place);
    // Beyond the terrain, the ground is that of its edge.
    const [minX, minZ] = [
      column > 0 ? xOf(grid, column - 1) : -Infinity,
      row > 0 ? zOf(grid, row - 1) : -Infinity,
    ];
    const maxX = column + width < grid.width ? xOf(grid, column + width) : Infinity;
    const maxZ = row + depth < grid.depth ? zOf(grid, row + depth) : Infinity;
    area.union(new Box2(new Vector2(minX, minZ), new Vector2(maxX, maxZ)));
  }
  return area;
}
