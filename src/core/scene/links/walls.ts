import { DEGREES } from '../../base/math/scalar';
import { quaternionOf, type Vec3 } from '../../base/math/transform';
import type { Level } from '../../model/level/level';
import type { CollisionShape } from '../entities/collisionShapes';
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

/** How far a wall's collision reaches into the ground, so that nothing slips under it on a slope. */
const COLLISION_FOOTING = 1;

/** An upright box that overlaps the next, so that no gap opens at a bend. */
export function wallShape({ from, to, height, thickness }: WallSegment): CollisionShape {
  const [dx, dz] = [to[0] - from[0], to[2] - from[2]];
  const bottom = Math.min(from[1], to[1]) - COLLISION_FOOTING;
  const top = (from[1] + to[1]) / 2 + height;
  return {
    type: 'box',
    halfExtents: [thickness / 2, (top - bottom) / 2, (Math.hypot(dx, dz) + thickness) / 2],
    position: [from[0] + dx / 2, (top + bottom) / 2, from[2] + dz / 2],
    quaternion: quaternionOf([0, Math.atan2(dx, dz) * DEGREES, 0]),
  };
}
