import type { Vec3 } from '../math/transform';
import type { Part } from './definition';

export type ShapePart = Exclude<Part, { type: 'model' | 'image' }>;

/** The corners of a shape's triangles, three at a time and anticlockwise from outside, before its transform. */
export function shapeTriangles(part: ShapePart): Vec3[] {
  if (part.type === 'box') {
    const [x, y, z] = part.size;
    const prism = lathe(
      [
        [0, -0.5],
        [Math.SQRT1_2, -0.5],
        [Math.SQRT1_2, 0.5],
        [0, 0.5],
      ],
      4,
    );
    return prism.map(([u, v, w]) => [u * x, v * y, w * z]);
  }
  const { radius, sides } = part;
  if (part.type === 'sphere') {
    const bands = Math.max(2, Math.round(sides * 0.6));
    const profile = Array.from({ length: bands + 1 }, (_, band): [number, number] => {
      const angle = (Math.PI * band) / bands;
      return [band % bands === 0 ? 0 : radius * Math.sin(angle), -radius * Math.cos(angle)];
    });
    return lathe(profile, sides);
  }
  const top = part.height / 2;
  return lathe(
    [
      [0, -top],
      [radius, -top],
      [part.type === 'cone' ? 0 : radius * part.taper, top],
      [0, top],
    ],
    sides,
  );
}

/** Turns a profile of radii and heights, from the bottom up, about the Y axis. */
function lathe(profile: readonly (readonly [number, number])[], sides: number): Vec3[] {
  const corner = (ring: number, side: number): Vec3 => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    const [radius, y] = profile[ring];
    return [radius * Math.sin(angle), y, radius * Math.cos(angle)];
  };
  const corners: Vec3[] = [];
  for (let ring = 0; ring + 1 < profile.length; ring++) {
    for (let side = 0; side < sides; side++) {
      if (profile[ring][0] > 0)
        corners.push(corner(ring, side), corner(ring, side + 1), corner(ring + 1, side));
      if (profile[ring + 1][0] > 0)
        corners.push(corner(ring, side + 1), corner(ring + 1, side + 1), corner(ring + 1, side));
    }
  }
  return corners;
}
