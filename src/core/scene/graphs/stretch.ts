import { clamp, lerp, smoothstep } from '../../base/math/scalar';
import type { Station } from './curve';
import { boundsOf, lengthOf, shareAlong, type MapBounds } from '../../base/math/plane';

/** Where a road leaves the land, and the direction of its bridge from there. */
export interface Abutment {
  readonly x: number;
  readonly z: number;
  readonly dx: number;
  readonly dz: number;
}

/** A short straight piece of a road or river. */
export interface Stretch {
  /** The node that its link leaves. */
  readonly node: string;
  /** The node that its link leads to. */
  readonly next: string;
  readonly isRiver: boolean;
  /** The texture layer that a road paints. */
  readonly layer: string | undefined;
  /** Whether its road has bridges, and so never fills a river. */
  readonly bridges: boolean;
  /** Whether it is on a bridge. It then cuts away what is higher, but fills and paints nothing. */
  readonly isSpan?: boolean;
  /** Those that are near enough for it to fill past them. */
  readonly abutments?: readonly Abutment[];
  readonly from: Station;
  readonly to: Station;
}

const WIDEST_SHOULDER = 12;

/** How far from the middle the ground has wholly the course's shape. One more sample keeps the edge. */
export const bedReach = (halfWidth: number, spacing: number): number =>
  Math.max(halfWidth, spacing) + spacing;

/** Beyond the bed, the ground eases back to the base over this distance. */
export const shoulderWidth = (halfWidth: number, spacing: number): number =>
  Math.max(Math.min(2 * halfWidth, WIDEST_SHOULDER), 2 * spacing);

/** How much of its fill and paint a stretch lays at a point, from 0 to 1. Both end under a bridge. */
export function groundedShare(stretch: Stretch, spacing: number, x: number, z: number): number {
  if (stretch.isSpan) return 0;
  let share = 1;
  // The samples just past an abutment are filled too, since they decide the ground at it.
  for (const end of stretch.abutments ?? []) {
    const past = (x - end.x) * end.dx + (z - end.z) * end.dz;
    share *= 1 - smoothstep(spacing, 2 * spacing + 1, past);
  }
  return share;
}

/** The box around a stretch's middle line, with a margin that may depend on its half width. */
export const boundsAround = (
  { from, to }: Stretch,
  marginFor: (halfWidth: number) => number,
): MapBounds =>
  boundsOf(
    [from, to].map(({ x, z }) => [x, z]),
    marginFor(Math.max(from.halfWidth, to.halfWidth)),
  );

/** The box around all that a stretch shapes, paints or clears. */
export const stretchBounds = (stretch: Stretch, spacing: number): MapBounds =>
  boundsAround(stretch, (half) => bedReach(half, spacing) + shoulderWidth(half, spacing));

/** How far a point is within a stretch's edge, or negative outside it. */
export function insetInStretch({ from, to }: Stretch, x: number, z: number): number {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const share = clamp(shareAlong(dx, dz, x - from.x, z - from.z), 0, 1);
  const away = lengthOf(x - from.x - dx * share, z - from.z - dz * share);
  return lerp(from.halfWidth, to.halfWidth, share) - away;
}
