import { quat } from 'gl-matrix';
import type { Level } from '../../model/level/level';
import {
  add,
  newQuat,
  newVec3,
  rotated,
  turned,
  type Quat,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { footingOf, kindOf, thingTransform, type Moves, type Thing } from '../things/things';
import { topmost } from './selection';
import { snapped } from './snapping';

export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export type Side = 'min' | 'centre' | 'max';

/** A point that something can stand on. */
export interface Support {
  readonly point: Vec3;
  readonly normal: Vec3;
}

/** New transforms for things. Children are left out, since they go along with their parents. */
export const movesOf = (
  level: Level,
  things: readonly Thing[],
  move: (world: Transform, thing: Thing) => Transform,
): Moves =>
  new Map(
    topmost(level, things).map((thing) => [thing, move(thingTransform(level, thing), thing)]),
  );

/** Moves each thing by an offset. What stands on the ground keeps its height above it. */
export const shift = (
  level: Level,
  things: readonly Thing[],
  offsetOf: (thing: Thing, position: Vec3) => Vec3,
): Moves =>
  movesOf(level, things, (world, thing) => {
    const position = add(world.position, offsetOf(thing, world.position));
    const footing = footingOf(level, thing);
    if (footing) position[1] += footing(position) - footing(world.position);
    return { ...world, position };
  });

export const snapToGrid = (level: Level, things: readonly Thing[], grid: number): Moves =>
  shift(level, things, (_, [x, , z]) => [snapped(x, grid) - x, 0, snapped(z, grid) - z]);

const sideOf = ({ min, max }: Bounds, axis: number, side: Side): number =>
  side === 'min' ? min[axis] : side === 'max' ? max[axis] : (min[axis] + max[axis]) / 2;

const along = (axis: number, distance: number): Vec3 => newVec3().with(axis, distance) as Vec3;

/** Lines things up with one side of the box around them all. */
export function align(
  level: Level,
  things: readonly Thing[],
  axis: number,
  side: Side,
  boundsOf: (thing: Thing) => Bounds,
): Moves {
  const all = topmost(level, things).map(boundsOf);
  const low = all.reduce((least, { min }) => Math.min(least, min[axis]), Infinity);
  const high = all.reduce((most, { max }) => Math.max(most, max[axis]), -Infinity);
  const line = sideOf({ min: along(axis, low), max: along(axis, high) }, axis, side);
  return shift(level, things, (thing) => along(axis, line - sideOf(boundsOf(thing), axis, side)));
}

/** Spaces the middles of things evenly between the two outermost, which stay. */
export function distribute(
  level: Level,
  things: readonly Thing[],
  axis: number,
  boundsOf: (thing: Thing) => Bounds,
): Moves {
  const row = topmost(level, things)
    .map((thing) => ({ thing, middle: sideOf(boundsOf(thing), axis, 'centre') }))
    .sort((a, b) => a.middle - b.middle);
  if (row.length < 3) return new Map();
  const step = (row.at(-1)!.middle - row[0].middle) / (row.length - 1);
  const offsets = new Map(
    row.map(({ thing, middle }, index) => [thing, row[0].middle + index * step - middle]),
  );
  return shift(level, things, (thing) => along(axis, offsets.get(thing)!));
}

/** The least turn that makes something's up point along a normal. */
export const leaning = (quaternion: Quat, normal: Vec3): Quat =>
  turned(quaternion, quat.rotationTo(newQuat(), rotated([0, 1, 0], quaternion), normal) as Quat);

/** Up to this share of its height below its origin, a model is taken to be a sunken foundation. */
const FOUNDATION = 0.25;

/** How high a thing's origin is when it stands on something. */
export function standingHeight([, y]: Vec3, { min, max }: Bounds): number {
  const below = y - min[1];
  return below > FOUNDATION * (max[1] - min[1]) ? below : 0;
}

/** Stands each thing on what is under it. */
export const drop = (
  level: Level,
  things: readonly Thing[],
  supportUnder: (position: Vec3) => Support,
  { lean, boundsOf }: { lean: boolean; boundsOf(thing: Thing): Bounds },
): Moves =>
  movesOf(level, things, (world, thing) => {
    const { position } = world;
    if (kindOf(thing).dropsToFooting)
      return { ...world, position: position.with(1, footingOf(level, thing)!(position)) as Vec3 };
    const { point, normal } = supportUnder(position);
    return {
      ...world,
      position: add(point, [0, standingHeight(position, boundsOf(thing)), 0]),
      quaternion: lean ? leaning(world.quaternion, normal) : world.quaternion,
    };
  });
