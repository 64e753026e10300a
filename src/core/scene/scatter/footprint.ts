import { boundsOf, lengthOf, type MapBounds, type MapPoint } from '../../base/math/plane';
import { rotated, type Quat, type Vec3 } from '../../base/math/transform';

/** What something covers on the map: a turned rectangle, widened all round by `radius`. */
export interface Footprint {
  readonly centre: MapPoint;
  /** The direction of its length. */
  readonly along: MapPoint;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly radius: number;
  readonly bounds: MapBounds;
}

/** Around `centre` plus or minus each of `halves`, the first of which gives the direction. */
function footprint(centre: MapPoint, halves: readonly MapPoint[], radius: number): Footprint {
  const length = lengthOf(...halves[0]);
  const along: MapPoint = length > 1e-6 ? [halves[0][0] / length, halves[0][1] / length] : [1, 0];
  const reach = (x: number, z: number): number =>
    halves.reduce((sum, half) => sum + Math.abs(half[0] * x + half[1] * z), 0);
  const [halfLength, halfWidth] = [reach(...along), reach(-along[1], along[0])];
  const [cos, sin] = along.map(Math.abs);
  const [x, z] = [cos * halfLength + sin * halfWidth, sin * halfLength + cos * halfWidth];
  const corners = [-1, 1].map((sign): MapPoint => [centre[0] + sign * x, centre[1] + sign * z]);
  return { centre, along, halfLength, halfWidth, radius, bounds: boundsOf(corners, radius) };
}

export const lineFootprint = (from: MapPoint, to: MapPoint, radius: number): Footprint =>
  footprint(
    [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2],
    [[(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]],
    radius,
  );

export function boxFootprint(centre: Vec3, turn: Quat, [x, y, z]: Vec3, radius = 0): Footprint {
  const halves: Vec3[] = [
    [x, 0, 0],
    [0, y, 0],
    [0, 0, z],
  ];
  return footprint(
    [centre[0], centre[2]],
    halves.map((half) => rotated(half, turn)).map(([east, , south]) => [east, south]),
    radius,
  );
}

/** It is 0 or less on the footprint. */
export function distanceFrom(shape: Footprint, x: number, z: number): number {
  const { centre, along, halfLength, halfWidth, radius } = shape;
  const dx = x - centre[0];
  const dz = z - centre[1];
  const ahead = Math.max(Math.abs(dx * along[0] + dz * along[1]) - halfLength, 0);
  const aside = Math.max(Math.abs(dz * along[0] - dx * along[1]) - halfWidth, 0);
  return lengthOf(ahead, aside) - radius;
}
