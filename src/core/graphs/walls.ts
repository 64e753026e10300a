import type { Level } from '../level/level';
import { clamp, lerp } from '../math/scalar';
import type { Vec3 } from '../math/transform';
import { gridOf } from '../terrain/grid';
import { groundHeight } from '../terrain/ground';
import { graphFields, graphsOf, successorsOf, type Graph, type Link } from './graphs';
import { wallKind } from './kinds';
import { lengthOf } from './plane';

/** A straight piece of wall. `from` and `to` are at its foot, midway between its faces. */
export interface WallSegment {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly height: number;
  readonly thickness: number;
  readonly color: string;
}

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

/** A straight link laid over the ground, with a point wherever that bends. */
export function drapedLink(level: Level, link: Link): Vec3[] {
  const [from, to] = link.map((id) => level.graphNodes.get(id)!.position ?? [0, 0, 0]);
  const length = lengthOf(to[0] - from[0], to[2] - from[2]);
  const steps = clamp(Math.ceil(length / (gridOf(level)?.spacing ?? Infinity)), 1, MAX_STEPS);
  const points = Array.from({ length: steps + 1 }, (_, step): Vec3 => {
    const [x, above, z] = from.map((start, axis) => lerp(start, to[axis], step / steps));
    return [x, groundHeight(level, x, z) + above, z];
  });
  return [points[0], ...bendsOf(points, 0, steps)];
}

export function segmentsOfWall(level: Level, graph: Graph): WallSegment[] {
  const fields = graphFields(level, graph, wallKind);
  return graph.links
    .filter(([from, to]) => from < to || !successorsOf(level.graphNodes, to).includes(from))
    .map((link) => drapedLink(level, link))
    .flatMap((points) => points.slice(1).map((to, i) => ({ from: points[i], to, ...fields })))
    .filter(({ from, to }) => from[0] !== to[0] || from[2] !== to[2]);
}

/** Every wall of a level, in pieces that follow the ground. */
export const wallSegments = (level: Level): WallSegment[] =>
  graphsOf(level).flatMap((graph) =>
    graph.kind === wallKind.kind ? segmentsOfWall(level, graph) : [],
  );
