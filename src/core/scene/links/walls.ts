import type { Level } from '../../model/level/level';
import type { Vec3 } from '../../base/math/transform';
import { graphFields, graphsOf, successorsOf, type Graph } from '../graphs/graphs';
import { wallKind } from '../../model/graphs/kinds';
import { pathOf } from './linkPath';

/** A straight piece of wall. `from` and `to` are at its foot, midway between its faces. */
export interface WallSegment {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly height: number;
  readonly thickness: number;
  readonly color: string;
}

export function segmentsOfWall(level: Level, graph: Graph): WallSegment[] {
  const fields = graphFields(level, graph, wallKind);
  return graph.links
    .filter(([from, to]) => from < to || !successorsOf(level.graphNodes, to).includes(from))
    .map((link) => pathOf(level, link))
    .flatMap((points) => points.slice(1).map((to, i) => ({ from: points[i], to, ...fields })))
    .filter(({ from, to }) => from[0] !== to[0] || from[2] !== to[2]);
}

/** Every wall of a level, in pieces that follow the ground. */
export const wallSegments = (level: Level): WallSegment[] =>
  graphsOf(level).flatMap((graph) =>
    graph.kind === wallKind.kind ? segmentsOfWall(level, graph) : [],
  );
