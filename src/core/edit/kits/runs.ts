import { round4 } from '../../base/math/scalar';
import {
  add,
  inverse,
  quaternionOf,
  rotated,
  roundVec3,
  subtract,
  type Vec3,
} from '../../base/math/transform';
import type { Bounds } from '../selection/arrange';

/** One drag lays no more than this. */
export const MAX_LAID = 1024;
/** Smaller pieces are spaced as if they were this large. */
const LEAST_STEP = 0.1;

export interface Stance {
  readonly position: Vec3;
  readonly yaw: number;
}

const sizeOf = ({ min, max }: Bounds): Vec3 => subtract(max, min);

const inOwnAxes = ({ position, yaw }: Stance, point: Vec3): Vec3 =>
  rotated(subtract(point, position), inverse(quaternionOf([0, yaw, 0])));

/** Whether it is flat and wide, so that a drag fills an area with it rather than a line. */
export function isTile(box: Bounds): boolean {
  const [x, y, z] = sizeOf(box);
  return y < Math.min(x, z) / 4;
}

/** Whether a long piece, such as a wall, needs a quarter turn to lie along a drag. */
export function liesAcross(box: Bounds, start: Stance, to: Vec3): boolean {
  const [[width, , depth], [x, , z]] = [sizeOf(box), inOwnAxes(start, to)];
  return Math.abs(x) >= Math.abs(z) ? depth >= 2 * width : width >= 2 * depth;
}

/** Where pieces stand edge to edge from `start` as far as `to`, along the piece's own axes. */
export function layOut(box: Bounds, start: Stance, to: Vec3, shape: 'run' | 'floor'): Vec3[] {
  const [size, drag] = [sizeOf(box), inOwnAxes(start, to)];
  const longer = Math.abs(drag[0]) >= Math.abs(drag[2]) ? 0 : 2;
  const offsetsAlong = (axis: number, most: number): number[] => {
    const step = Math.max(round4(size[axis]), LEAST_STEP);
    const steps = shape === 'floor' || axis === longer ? Math.abs(drag[axis]) / step : 0;
    const length = Math.min(Math.round(steps) + 1, Math.floor(most));
    return Array.from({ length }, (_, index) => index * step * Math.sign(drag[axis]));
  };
  const columns = offsetsAlong(0, MAX_LAID);
  const turn = quaternionOf([0, start.yaw, 0]);
  return offsetsAlong(2, MAX_LAID / columns.length).flatMap((z) =>
    columns.map((x) => roundVec3(add(start.position, rotated([x, 0, z], turn)))),
  );
}
