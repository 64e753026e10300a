import { lengthOf, type MapPoint } from '../../base/math/plane';
import { clamp, lerp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { mapPointOf, type GraphNode } from '../../model/graphs/graphNode';
import type { RowFields } from '../../model/graphs/rowKind';
import type { Table } from '../../records/table';
import { hermite, onwardNode } from '../graphs/curve';
import type { Link } from '../graphs/graphs';

const [LEAST_STEPS, MAX_STEPS] = [8, 128];
/** At a hairpin, the corner of an offset row is no farther from its node than this many offsets. */
const LONGEST_MITRE = 3;

function unit([x, z]: MapPoint): MapPoint {
  const length = lengthOf(x, z) || 1;
  return [x / length, z / length];
}

/**
 * The line along which a link's pieces lie, with each y as a height above the ground. It starts
 * where the line of the link before it ends, whatever the offset.
 */
export function rowLine(
  nodes: Table<GraphNode>,
  [from, to]: Link,
  { curved, offset }: Pick<RowFields, 'curved' | 'offset'>,
): Vec3[] {
  const direction = (a: string, b: string): MapPoint => {
    const [[x, z], [toX, toZ]] = [a, b].map((id) => mapPointOf(nodes.get(id)!));
    return unit([toX - x, toZ - z]);
  };
  const [start, end] = [from, to].map((id): Vec3 => nodes.get(id)!.position ?? [0, 0, 0]);
  const chord = direction(from, to);
  const [before, after] = [onwardNode(nodes, to, from), onwardNode(nodes, from, to)];
  const [leaving, arriving] = [
    before === undefined ? chord : direction(before, from),
    after === undefined ? chord : direction(to, after),
  ].map(([x, z]): MapPoint => [(x + chord[0]) / 2, (z + chord[1]) / 2]);
  const shifted = ([x, y, z]: Vec3, tangent: MapPoint, by: number): Vec3 => {
    const [dx, dz] = unit(tangent);
    return [x - dz * by, y, z + dx * by];
  };

  if (!curved) {
    // The mean of two directions is as long as the cosine of half the angle between them.
    const mitred = (point: Vec3, mean: MapPoint): Vec3 =>
      shifted(point, mean, offset / Math.max(lengthOf(...mean), 1 / LONGEST_MITRE));
    return [mitred(start, leaving), mitred(end, arriving)];
  }
  const length = lengthOf(end[0] - start[0], end[2] - start[2]);
  const steps = clamp(Math.ceil(length), LEAST_STEPS, MAX_STEPS);
  const points = Array.from({ length: steps + 1 }, (_, step): Vec3 => {
    const t = step / steps;
    const [x, z] = [0, 1].map((axis) =>
      hermite(start[2 * axis], end[2 * axis], length * leaving[axis], length * arriving[axis], t),
    );
    return [x, lerp(start[1], end[1], t), z];
  });
  return points.map((point, at) => {
    if (at === 0 || at === steps) return shifted(point, at === 0 ? leaving : arriving, offset);
    const [last, next] = [points[at - 1], points[at + 1]];
    return shifted(point, [next[0] - last[0], next[2] - last[2]], offset);
  });
}
