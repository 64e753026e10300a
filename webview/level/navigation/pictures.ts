import { distanceOnMap, lerp, type Vec3 } from '../../../src/core/base';
import {
  Area,
  WADING_DEPTH,
  type NavMesh,
  type NavPolygon,
  type NavTile,
  type Waypoint,
} from '../../../src/core/scene/navigation';
import type { SurfaceName, TilePicture } from './messages';

function surfaceOf({ area }: NavPolygon): SurfaceName {
  if (area === Area.water) return 'water';
  if (area === Area.road) return 'road';
  return area === Area.ground || area === Area.built ? 'ground' : 'swamp';
}

/** Points about a metre apart, from one end of a line to the other. */
function along(from: Vec3, to: Vec3): Vec3[] {
  const steps = Math.ceil(distanceOnMap(from, to)) || 1;
  return Array.from(
    { length: steps + 1 },
    (_, step) => from.map((value, axis) => lerp(value, to[axis], step / steps)) as Vec3,
  );
}

/** A swimmer's feet are under water, where they would not be seen. */
const liftOf = ({ area }: NavPolygon): number => (area === Area.water ? WADING_DEPTH : 0);

export function pictureOf(
  mesh: NavMesh,
  tile: NavTile,
  isReached: (polygon: NavPolygon) => boolean,
): TilePicture {
  const [positions, rim]: number[][] = [[], []];
  const surfaces: SurfaceName[] = [];
  for (const polygon of tile.polygons) {
    const { corners, edges } = polygon;
    const lifted = (value: number, at: number): number =>
      at % 3 === 1 ? value + liftOf(polygon) : value;
    const triangles = tile.trianglesOf(polygon);
    positions.push(...triangles.map(lifted));
    surfaces.push(
      ...Array(triangles.length / 9).fill(isReached(polygon) ? surfaceOf(polygon) : 'island'),
    );
    corners.forEach((corner, side) => {
      if (edges[side] !== 0) return;
      const points = along(corner, corners[(side + 1) % corners.length]).map(
        (point) => mesh.closestOn(polygon, point).point,
      );
      rim.push(
        ...points
          .slice(1)
          .flatMap((point, at) => [...points[at], ...point])
          .map(lifted),
      );
    });
  }
  return { positions: new Float32Array(positions), surfaces, rim: new Float32Array(rim) };
}

/** The same route over the hills and stairs between its corners. */
export function draped(mesh: NavMesh, waypoints: readonly Waypoint[]): Waypoint[] {
  return waypoints.flatMap((waypoint, index) => {
    if (index === 0 || waypoint.by !== 'walk') return waypoint;
    const from = waypoints[index - 1].point;
    let height = from[1];
    return along(from, waypoint.point)
      .slice(1)
      .map(([x, , z]) => {
        height =
          mesh.placesIn({
            point: [x, height, z],
            min: [x - 0.1, height - 2, z - 0.1],
            max: [x + 0.1, height + 2, z + 0.1],
          })[0]?.point[1] ?? height;
        return { ...waypoint, point: [x, height, z] as Vec3 };
      });
  });
}
