import { DEGREES, round4 } from '../../base/math/scalar';
import {
  IDENTITY,
  quaternionOf,
  relativeTo,
  rotated,
  transformPoint,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import type { SolidShape } from '../../model/components/builtIn/solid';
import { gridOf } from '../../model/heightfield/grid';
import type { Level } from '../../model/level/level';
import type { PlacedSolid } from '../../scene/solids/placedSolid';
import { groundHeight } from '../../scene/terrain/ground';
import { snapped } from '../selection/snapping';

/** Where a drag begins. */
export interface DrawingSurface {
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly isGround?: boolean;
  /** The solid that it is a face of. The grid then starts at that solid's corner, and turns with it. */
  readonly solid?: PlacedSolid;
}

/** A rectangle on a floor, a ceiling or a wall. */
export interface Footprint {
  /** Upright axes. On a wall, +Z points out of it. */
  readonly frame: Transform;
  readonly yaw: number;
  /** The way out of the surface, in those axes. */
  readonly out: Vec3;
  /** Opposite corners, in those axes. */
  readonly from: Vec3;
  readonly to: Vec3;
}

/** A surface whose normal points less upward or downward than this is a wall. */
const STEEPEST_FLOOR = 0.5;
const MILLIMETRE = 0.001;
/** In metres. A face this near to the ground lies on it. */
const TOUCHING = 0.01;

const yawOf = ([x, , z]: Vec3): number => snapped(Math.atan2(x, z) * DEGREES, 0.001);

export const localPoint = (frame: Transform, position: Vec3): Vec3 =>
  relativeTo(frame, { ...IDENTITY, position }).position;

export const outwardOf = ({ frame, out }: Footprint): Vec3 => rotated(out, frame.quaternion);

/** A footprint of no size, at the point of the grid that is nearest. */
export function beginFootprint({ point, normal, solid }: DrawingSurface, step: number): Footprint {
  const isWall = Math.abs(normal[1]) < STEEPEST_FLOOR;
  const out: Vec3 = isWall ? [0, 0, 1] : [0, Math.sign(normal[1]), 0];
  const turn = solid ? yawOf(rotated([0, 0, 1], solid.world.quaternion)) % 90 : 0;
  const yaw = isWall ? yawOf(normal) : turn;
  const position = solid
    ? transformPoint(solid.world, [-solid.fields.size[0] / 2, 0, -solid.fields.size[2] / 2])
    : IDENTITY.position;
  const frame = { ...IDENTITY, position, quaternion: quaternionOf([0, yaw, 0]) };
  const from = localPoint(frame, point).map((at, axis) =>
    snapped(at, out[axis] ? MILLIMETRE : step),
  ) as Vec3;
  return { frame, yaw, out, from, to: from };
}

/** With its far corner near a point in the world. */
export const stretchFootprint = (footprint: Footprint, point: Vec3, step: number): Footprint => ({
  ...footprint,
  to: localPoint(footprint.frame, point).map((at, axis) =>
    footprint.out[axis] ? footprint.from[axis] : snapped(at, step),
  ) as Vec3,
});

export const hasArea = ({ from, to, out }: Footprint): boolean =>
  from.every((at, axis) => out[axis] !== 0 || at !== to[axis]);

/** Its four corners in the world, in order. */
export function cornersOf({ frame, from, to }: Footprint): Vec3[] {
  const corners = [from, from.with(0, to[0]), to, to.with(0, from[0])] as Vec3[];
  return corners.map((corner) => transformPoint(frame, corner));
}

/** Whether the terrain lies within `depth` behind a footprint on a floor or a ceiling. */
export function passesGround(level: Level, footprint: Footprint, depth: number): boolean {
  const facing = footprint.out[1];
  if (facing === 0 || depth <= 0 || !gridOf(level)) return false;
  const depths = cornersOf(footprint).map(([x, y, z]) => facing * (y - groundHeight(level, x, z)));
  return Math.max(...depths) > -TOUCHING && Math.min(...depths) < depth - TOUCHING;
}

/** Where a solid stands, and how large it is. */
export interface Block {
  readonly world: Transform;
  readonly size: Vec3;
}

/**
 * What a footprint becomes when it is pulled out of its surface, or with a negative `height` pushed
 * in. A ramp or stairs rise the way that it was dragged; on a wall, a cylinder or prism lies on its side.
 */
export function pulledBlock(footprint: Footprint, height: number, shape: SolidShape): Block {
  const { frame, yaw, out, from } = footprint;
  const to = footprint.to.map((at, axis) => at + out[axis] * height);
  const [x, y, z] = to.map((at, axis) => round4(Math.abs(at - from[axis])));
  const middle = to.map((at, axis) => (at + from[axis]) / 2) as Vec3;
  const block = (upAxis: number, rotation: Vec3, size: Vec3): Block => ({
    size,
    world: {
      ...IDENTITY,
      position: transformPoint(
        frame,
        middle.with(upAxis, Math.min(from[upAxis], to[upAxis])) as Vec3,
      ),
      quaternion: quaternionOf(rotation),
    },
  });
  const isWall = out[2] !== 0;
  if (isWall && (shape === 'cylinder' || shape === 'prism'))
    return block(2, [90, yaw, 0], [x, z, y]);
  if (isWall || (shape !== 'ramp' && shape !== 'stairs')) return block(1, [0, yaw, 0], [x, y, z]);
  return x > z
    ? block(1, [0, yaw + (to[0] > from[0] ? -90 : 90), 0], [z, y, x])
    : block(1, [0, yaw + (to[2] > from[2] ? 180 : 0), 0], [x, y, z]);
}
