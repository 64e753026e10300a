import { boundsOf, unionOf, type MapBounds } from '../../base/math/plane';
import { gridOf, xOf, zOf } from '../../model/heightfield/grid';
import type { SceneNavigation } from './sceneNavigation';

/** How much of an endless floor counts, around what stands on it. */
const FLOOR_MARGIN = 8;

/** The part of the map that a level's mesh covers. */
export function extentOf({ scene, mesh }: SceneNavigation): MapBounds {
  const grid = gridOf(scene.level);
  const built = [...mesh.obstacles.owners()].flatMap((owner) =>
    mesh.obstacles.of(owner).map(({ footprint }) => footprint),
  );
  if (grid) {
    const farCorner = [xOf(grid, grid.width - 1), zOf(grid, grid.depth - 1)] as const;
    return unionOf([boundsOf([grid.origin, farCorner]), ...built]);
  }
  const places = Array.from(
    scene.entities,
    ([, { world }]) => [world.position[0], world.position[2]] as const,
  );
  const { minX, minZ, maxX, maxZ } = unionOf([
    boundsOf(places),
    ...built,
    ...scene.graphs.map(({ area }) => area),
  ]);
  return minX > maxX
    ? boundsOf([[0, 0]], FLOOR_MARGIN)
    : boundsOf(
        [
          [minX, minZ],
          [maxX, maxZ],
        ],
        FLOOR_MARGIN,
      );
}
