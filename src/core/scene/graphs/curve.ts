import { Type } from '@sinclair/typebox';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import type { Level } from '../../model/level/level';
import { clamp, lerp } from '../../base/math/scalar';
import { gridOf } from '../../model/heightfield/grid';
import { baseHeight, paintedWaterAt } from './baseHeight';
import { kindOfNode, mapPointOf, type GraphNode } from '../../model/graphs/graphNode';
import { neighboursOf, type Link } from './graphs';
import { riverKind, roadKind } from '../../model/graphs/kinds';
import type { Table } from '../../records/table';
import { lengthOf } from '../../base/math/plane';

/** A cross-section of a course, which is a road or a river. */
export interface Station {
  readonly x: number;
  /** Of a road's bed, or a river's surface. */
  readonly y: number;
  readonly z: number;
  readonly halfWidth: number;
  /** Of a river's water. */
  readonly depth: number;
}

/** How far a river's surface lies below its nodes, and so below its banks. */
export const FREEBOARD = 0.3;
const MAX_STEPS = 256;
/** A station is asked for often, and needs no other field of a road. */
const ROAD_WIDTH = { fields: Type.Pick(roadKind.fields, ['width']) };

export const isCourseNode = (node: GraphNode | undefined): boolean =>
  node?.kind === roadKind.kind || node?.kind === riverKind.kind;

export function stationOf(level: Level, id: string): Station {
  const node = level.graphNodes.get(id)!;
  const [x, above, z] = node.position ?? [0, 0, 0];
  const y = baseHeight(level, x, z) + above;
  if (node.kind !== riverKind.kind)
    return { x, y, z, halfWidth: fieldsOf(ROAD_WIDTH, node).width / 2, depth: 0 };
  const { width, depth } = fieldsOf(riverKind, node);
  // A node in a lake or the sea takes its level, so that the river meets it without a step.
  const surface = Math.max(y - FREEBOARD, paintedWaterAt(level, x, z));
  return { x, y: surface, z, halfWidth: width / 2, depth };
}

const distanceBetween = (a: Station, b: Station): number => lengthOf(b.x - a.x, b.z - a.z) || 1e-9;

/** The node that a line goes on to, coming from `from` through `id`. A side branch has none. */
export function onwardNode(nodes: Table<GraphNode>, from: string, id: string): string | undefined {
  const kind = kindOfNode(nodes.get(id)!);
  const [x, z] = mapPointOf(nodes.get(id)!);
  const arms = neighboursOf(nodes, id)
    .filter((other) => other !== id && kindOfNode(nodes.get(other)!) === kind)
    .map((other) => {
      const [toX, toZ] = mapPointOf(nodes.get(other)!);
      return { id: other, dx: toX - x, dz: toZ - z, length: lengthOf(toX - x, toZ - z) || 1e-9 };
    });
  type Arm = (typeof arms)[number];
  const cosine = (a: Arm, b: Arm): number => (a.dx * b.dx + a.dz * b.dz) / (a.length * b.length);
  const straightestFrom = (arm: Arm): Arm | undefined =>
    arms.filter((other) => other !== arm).sort((a, b) => cosine(arm, a) - cosine(arm, b))[0];
  const onward = straightestFrom(arms.find((arm) => arm.id === from)!);
  return onward && straightestFrom(onward)?.id === from ? onward.id : undefined;
}

const ease = (t: number): number => t * t * (3 - 2 * t);

/** A cubic from `start` to `end` as `t` goes from 0 to 1, with a slope at each. */
export const hermite = (
  start: number,
  end: number,
  leaving: number,
  arriving: number,
  t: number,
): number => lerp(start, end, ease(t)) + t * (1 - t) * (leaving * (1 - t) - arriving * t);

type Rates = Pick<Station, 'x' | 'y' | 'z'>;

/** The change per metre from one station to another. */
function ratesBetween(a: Station, b: Station): Rates {
  const length = distanceBetween(a, b);
  return { x: (b.x - a.x) / length, y: (b.y - a.y) / length, z: (b.z - a.z) / length };
}

/** The harmonic mean keeps a height between those of its nodes, so water never climbs in between. */
const blend = (a: Rates, b: Rates): Rates => ({
  x: (a.x + b.x) / 2,
  y: a.y * b.y > 0 ? (2 * a.y * b.y) / (a.y + b.y) : 0,
  z: (a.z + b.z) / 2,
});

/** A link of a road or river as a smooth curve. Both ends must be of the same kind. */
export function curveOf(level: Level, [from, to]: Link): Station[] {
  const [start, end] = [stationOf(level, from), stationOf(level, to)];
  const [before, after] = [
    onwardNode(level.graphNodes, to, from),
    onwardNode(level.graphNodes, from, to),
  ].map((id) => (id === undefined ? undefined : stationOf(level, id)));
  const chord = ratesBetween(start, end);
  const leaving = before ? blend(ratesBetween(before, start), chord) : chord;
  const arriving = after ? blend(chord, ratesBetween(end, after)) : chord;
  const length = distanceBetween(start, end);
  const stride = Math.max(
    2 * (gridOf(level)?.spacing ?? 0.5),
    Math.min(start.halfWidth, end.halfWidth) / 2,
  );
  const steps = clamp(Math.ceil(length / stride), 1, MAX_STEPS);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const t = step / steps;
    const eased = ease(t);
    const along = (axis: keyof Rates): number =>
      hermite(start[axis], end[axis], length * leaving[axis], length * arriving[axis], t);
    return {
      x: along('x'),
      y: along('y'),
      z: along('z'),
      halfWidth: lerp(start.halfWidth, end.halfWidth, eased),
      depth: lerp(start.depth, end.depth, eased),
    };
  });
}
