import { clamp } from './scalar';

/** A point on the map: x and z. */
export type MapPoint = [x: number, z: number];

export interface MapBounds {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
}

/** The box around some points, with a margin. */
export function boundsOf(points: Iterable<Readonly<MapPoint>>, margin = 0): MapBounds {
  let [minX, minZ, maxX, maxZ] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, z] of points) {
    [minX, maxX] = [Math.min(minX, x - margin), Math.max(maxX, x + margin)];
    [minZ, maxZ] = [Math.min(minZ, z - margin), Math.max(maxZ, z + margin)];
  }
  return { minX, minZ, maxX, maxZ };
}

/** The box around some boxes. Around none, it is empty and overlaps no finite box. */
export const unionOf = (boxes: readonly MapBounds[]): MapBounds =>
  boxes.reduce(
    (a, b) => ({
      minX: Math.min(a.minX, b.minX),
      minZ: Math.min(a.minZ, b.minZ),
      maxX: Math.max(a.maxX, b.maxX),
      maxZ: Math.max(a.maxZ, b.maxZ),
    }),
    boundsOf([]),
  );

export const isWithinBounds = (bounds: MapBounds, x: number, z: number): boolean =>
  x >= bounds.minX && x <= bounds.maxX && z >= bounds.minZ && z <= bounds.maxZ;

export const overlap = (a: MapBounds, b: MapBounds): boolean =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minZ <= b.maxZ && b.minZ <= a.maxZ;

/** Where an offset falls along a line from the origin to `dx, dz`: 0 at its start and 1 at its end. */
export const shareAlong = (dx: number, dz: number, x: number, z: number): number =>
  (x * dx + z * dz) / (dx * dx + dz * dz || 1);

/** How far along a line the nearest point to x and z lies, from 0 to 1. */
export const nearestShare = (
  from: Readonly<MapPoint>,
  to: Readonly<MapPoint>,
  x: number,
  z: number,
): number => clamp(shareAlong(to[0] - from[0], to[1] - from[1], x - from[0], z - from[1]), 0, 1);

/** `Math.hypot` guards against overflow, and is several times slower for it. */
export const lengthOf = (dx: number, dz: number): number => Math.sqrt(dx * dx + dz * dz);

/** Between two points that begin with x, y and z, whatever their heights. */
export const distanceOnMap = (a: readonly number[], b: readonly number[]): number =>
  lengthOf(b[0] - a[0], b[2] - a[2]);
