import { RADIANS } from '../../base/math/scalar';

export type Cell = readonly [x: number, z: number];

/** WGS 84. */
const EQUATORIAL_RADIUS = 6_378_137;
const ECCENTRICITY_SQUARED = 0.00669437999014;

/** A cell that is given in degrees of longitude and latitude, in metres on the ground. */
export function cellOfDegrees([east, north]: Cell, latitude: number): Cell {
  const flattening = 1 - ECCENTRICITY_SQUARED * Math.sin(latitude * RADIANS) ** 2;
  const perDegree = (EQUATORIAL_RADIUS * RADIANS) / Math.sqrt(flattening);
  return [
    east * perDegree * Math.cos(latitude * RADIANS),
    (north * perDegree * (1 - ECCENTRICITY_SQUARED)) / flattening,
  ];
}

/** Web Mercator's metres are true only at the equator. `northing` is the cell's y on that map. */
export function cellOfMercator([east, north]: Cell, northing: number): Cell {
  const stretch = Math.cosh(northing / EQUATORIAL_RADIUS);
  return [east / stretch, north / stretch];
}

/** For a file that names no coordinate system: tiny cells, at what could be a longitude and latitude. */
export const looksLikeDegrees = (cell: Cell, x: number, y: number): boolean =>
  cell[1] < 0.01 || (cell[1] < 0.05 && Math.abs(x) <= 360 && Math.abs(y) <= 90 && Math.abs(x) > 1);

export const degreesNote = (latitude: number): string =>
  `Its cells are in degrees, and were measured at latitude ${Number(latitude.toFixed(2))}°.`;
