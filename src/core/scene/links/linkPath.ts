import type { Level } from '../../model/level/level';
import { clamp, lerp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { gridOf } from '../../model/heightfield/grid';
import { groundHeight } from '../terrain/ground';
import { curveOf, isCourseNode, stationOf } from '../graphs/curve';
import type { Link } from '../graphs/graphs';
import { nodeTransform } from './nodePlace';
import { lengthOf } from '../../base/math/plane';

/** How far a straight piece may stray from the ground, in metres. */
const TOLERANCE = 0.1;
const MAX_STEPS = 512;

/** Of points evenly spaced on the map, those after the first that are needed to keep their shape. */
function bendsOf(points: readonly Vec3[], first: number, last: number): Vec3[] {
  let [worst, error] = [first, TOLERANCE];
  for (let at = first + 1; at < last; at++) {
    const straight = lerp(points[first][1], points[last][1], (at - first) / (last - first));
    if (Math.abs(points[at][1] - straight) > error)
      [worst, error] = [at, Math.abs(points[at][1] - straight)];
  }
  if (worst === first) return [points[last]];
  return [...bendsOf(points, first, worst), ...bendsOf(points, worst, last)];
}

/** A straight line laid over the ground, with a point wherever that bends. Each y is above the ground. */
export function drapedLine(level: Level, from: Vec3, to: Vec3): Vec3[] {
  const length = lengthOf(to[0] - from[0], to[2] - from[2]);
  const steps = clamp(Math.ceil(length / (gridOf(level)?.spacing ?? Infinity)), 1, MAX_STEPS);
  const points = Array.from({ length: steps + 1 }, (_, step): Vec3 => {
    const [x, above, z] = from.map((start, axis) => lerp(start, to[axis], step / steps));
    return [x, groundHeight(level, x, z) + above, z];
  });
  return [points[0], ...bendsOf(points, 0, steps)];
}

/** A course's curve, led through its nodes. Those of a river are not on its surface. */
function curveThroughNodes(level: Level, link: Link): Vec3[] {
  const [start, end] = link.map(
    (id) => nodeTransform(level, id).position[1] - stationOf(level, id).y,
  );
  const stations = curveOf(level, link);
  return stations.map(({ x, y, z }, step) => [
    x,
    y + lerp(start, end, step / (stations.length - 1)),
    z,
  ]);
}

/** The way that a link takes through the world: a curve for a road or river, else over the ground. */
export function pathOf(level: Level, link: Link): Vec3[] {
  const [from, to] = link.map((id) => level.graphNodes.get(id)!);
  return from !== to && isCourseNode(from) && from.kind === to.kind
    ? curveThroughNodes(level, link)
    : drapedLine(level, from.position ?? [0, 0, 0], to.position ?? [0, 0, 0]);
}

/** The point halfway along a path on the map, and the piece of the path that it lies on. */
export function middleOf(path: readonly Vec3[]): { point: Vec3; from: Vec3; to: Vec3 } {
  const lengths = path.slice(1).map(([x, , z], i) => lengthOf(x - path[i][0], z - path[i][2]));
  let left = lengths.reduce((sum, length) => sum + length) / 2;
  let piece = 0;
  while (piece < lengths.length - 1 && left > lengths[piece]) left -= lengths[piece++];
  const [from, to] = [path[piece], path[piece + 1]];
  const point = from.map((start, axis) => lerp(start, to[axis], left / (lengths[piece] || 1)));
  return { point: point as Vec3, from, to };
}
