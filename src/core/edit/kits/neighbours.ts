import { vec3 } from 'gl-matrix';
import { distanceOnMap, nearestShare } from '../../base/math/plane';
import { transformPoint, type Transform, type Vec3 } from '../../base/math/transform';
import type { Bounds } from '../selection/arrange';

/** Something's bounds in its own axes, and where it stands. */
export interface Piece {
  readonly box: Bounds;
  readonly world: Transform;
}

export interface Snap {
  readonly offset: Vec3;
  /** Where the two meet. */
  readonly point: Vec3;
}

/** Pieces whose origins differ in height by less than this are meant to be on one floor. */
const SAME_FLOOR = 0.25;

/**
 * The snap positions along one axis of a box: both ends, and the origin if it lies between them, or
 * else the middle.
 */
const stopsOf = ({ min, max }: Bounds, axis: number): number[] => [
  min[axis],
  min[axis] < -0.01 && max[axis] > 0.01 ? 0 : (min[axis] + max[axis]) / 2,
  max[axis],
];

/** The corners of a footprint, a point on each edge and one inside, row by row. */
const jointsOf = ({ box, world }: Piece): Vec3[] =>
  stopsOf(box, 2).flatMap((z) => stopsOf(box, 0).map((x) => transformPoint(world, [x, 0, z])));

const cornersOf = (joints: readonly Vec3[]): Vec3[] => [0, 2, 8, 6].map((at) => joints[at]);

function heightsOf({ box, world }: Piece): [bottom: number, top: number] {
  const [a, b] = [box.min, box.max].map((corner) => transformPoint(world, corner)[1]);
  return a < b ? [a, b] : [b, a];
}

/** Whether a piece may come within `reach` of any of the points, seen from above. */
function isNear(
  { box: { min, max }, world }: Piece,
  points: readonly Vec3[],
  reach: number,
): boolean {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++)
    squared += (Math.max(-min[axis], max[axis]) * world.scale[axis]) ** 2;
  const radius = Math.sqrt(squared) + reach;
  return points.some((point) => distanceOnMap(point, world.position) <= radius);
}

function nearestOnEdge(from: Vec3, to: Vec3, [x, , z]: Vec3): Vec3 {
  const share = nearestShare([from[0], from[2]], [to[0], to[2]], x, z);
  return vec3.lerp([0, 0, 0], from, to, share) as Vec3;
}

/**
 * The least move, up to `reach`, that makes a piece meet a neighbour: corner to corner or to the
 * middle of an edge or, failing that, anywhere along an edge.
 */
export function snapToNeighbours(
  moving: Piece,
  others: Iterable<Piece>,
  reach: number,
): Snap | undefined {
  const [own, [bottom, top]] = [jointsOf(moving), heightsOf(moving)];
  const best = { joint: { away: reach }, edge: { away: reach } } as Record<
    'joint' | 'edge',
    { away: number; snap?: Snap }
  >;
  for (const other of others) {
    if (!isNear(other, own, reach)) continue;
    const [otherBottom, otherTop] = heightsOf(other);
    if (otherBottom > top + SAME_FLOOR || otherTop < bottom - SAME_FLOOR) continue;
    const step = other.world.position[1] - moving.world.position[1];
    const rise = Math.abs(step) < SAME_FLOOR ? step : 0;
    const offer = (kind: keyof typeof best, from: Vec3, [x, , z]: Vec3): void => {
      const offset: Vec3 = [x - from[0], rise, z - from[2]];
      // Of two neighbours that share a corner, the one on the same floor wins.
      const away = Math.hypot(offset[0], offset[2]) + (rise === step ? 0 : 1e-3);
      if (away < best[kind].away)
        best[kind] = { away, snap: { offset, point: [x, from[1] + rise, z] } };
    };
    const joints = jointsOf(other);
    for (const from of own) for (const to of joints) offer('joint', from, to);
    const corners = cornersOf(joints);
    for (const from of cornersOf(own))
      corners.forEach((corner, at) =>
        offer('edge', from, nearestOnEdge(corner, corners[(at + 1) % 4], from)),
      );
  }
  return best.joint.snap ?? best.edge.snap;
}
