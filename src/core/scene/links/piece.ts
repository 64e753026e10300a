import { distanceOnMap } from '../../base/math/plane';
import { DEGREES, lerp } from '../../base/math/scalar';
import type { Placed, Vec3 } from '../../base/math/transform';
import type { Entity } from '../../model/components/entity';

export type HeightFinder = (x: number, z: number) => number;

/** One thing that a row or a bridge is made of: an entity, a doodad, or both. */
export interface Piece {
  readonly id: string;
  /** In world space. */
  readonly place: Required<Placed>;
  readonly entity?: Entity;
  readonly doodad?: string;
  /** Whether the contents of its prefab each follow the ground. */
  readonly isAnchored?: boolean;
}

/** x, y and z, and any further values that change along a line. */
export type LinePoint = readonly number[];

export const lengthOnMap = (line: readonly LinePoint[]): number =>
  line.slice(1).reduce((sum, point, at) => sum + distanceOnMap(line[at], point), 0);

export const pointBetween = <P extends LinePoint>(a: P, b: P, share: number): P =>
  a.map((value, at) => lerp(value, b[at], share)) as LinePoint as P;

/** The points that cut a line into parts of equal length on the map, with both its ends. */
export function divideLine<P extends LinePoint>(line: readonly P[], parts: number): P[] {
  const step = lengthOnMap(line) / parts;
  const points = [line[0]];
  let [at, passed] = [0, 0];
  for (let part = 1; part < parts; part++) {
    let length = distanceOnMap(line[at], line[at + 1]);
    for (; at < line.length - 2 && passed + length < part * step; at++) {
      passed += length;
      length = distanceOnMap(line[at + 1], line[at + 2]);
    }
    points.push(pointBetween(line[at], line[at + 1], (part * step - passed) / (length || 1)));
  }
  return [...points, line.at(-1)!];
}

/** The angles that lay a piece's x axis from one point to another, with its z axis level. */
export const rotationAlong = (from: LinePoint, to: LinePoint): Vec3 => [
  0,
  Math.atan2(from[2] - to[2], to[0] - from[0]) * DEGREES,
  Math.atan2(to[1] - from[1], distanceOnMap(from, to)) * DEGREES,
];
