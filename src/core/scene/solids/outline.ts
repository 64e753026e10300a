import { boundsOf, type MapPoint } from '../../base/math/plane';

/** Twice the area of a triangle, with a sign for the way it turns. */
const turn = (a: MapPoint, b: MapPoint, c: MapPoint): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

const sideOf = (a: MapPoint, b: MapPoint, c: MapPoint): number => {
  const area = turn(a, b, c);
  return Math.abs(area) < 1e-12 ? 0 : Math.sign(area);
};

/** Positive where the corners turn from the first axis towards the second. */
export const signedArea = (corners: readonly MapPoint[]): number =>
  corners.reduce((sum, corner, at) => sum + turn(corners[0], corners.at(at - 1)!, corner), 0) / 2;

const liesOn = (a: MapPoint, b: MapPoint, point: MapPoint): boolean =>
  sideOf(a, b, point) === 0 &&
  (a[0] - point[0]) * (b[0] - point[0]) + (a[1] - point[1]) * (b[1] - point[1]) <= 0;

/** Without repeated corners, and those in the middle of a straight side. */
export function trueCorners(corners: readonly MapPoint[]): MapPoint[] {
  const distinct = corners.filter(
    ([x, z], at) => x !== corners.at(at - 1)![0] || z !== corners.at(at - 1)![1],
  );
  return distinct.filter(
    (corner, at) => !liesOn(distinct.at(at - 1)!, distinct[(at + 1) % distinct.length], corner),
  );
}

/** Whether any two sides cross or touch, other than neighbours at their shared corner. */
export function crossesItself(corners: readonly MapPoint[]): boolean {
  return corners.some((b, first) => {
    const a = corners.at(first - 1)!;
    return corners.some((d, second) => {
      const c = corners.at(second - 1)!;
      if (second !== first && d !== a && liesOn(a, b, d)) return true;
      return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
    });
  });
}

/** The corners, stretched to fill a rectangle around the origin. */
export function stretched(corners: readonly MapPoint[], width: number, depth: number): MapPoint[] {
  const { minX, minZ, maxX, maxZ } = boundsOf(corners);
  return corners.map(([x, z]) => [
    ((x - minX) / (maxX - minX) - 0.5) * width,
    ((z - minZ) / (maxZ - minZ) - 0.5) * depth,
  ]);
}
