import { lerp } from '../../base/math/scalar';
import type { Vec3 } from '../../base/math/transform';
import { hashText, seededRandom } from '../../base/random';
import type { Part } from '../../model/catalog/definition';
import type { Geometry } from './surface';

export type ShapePart = Exclude<Part, { type: 'model' | 'image' }>;
export type CutOut = Pick<Extract<Part, { type: 'image' }>, 'mode' | 'width' | 'height'>;

/** For whatever is missing or cannot be read. */
export const STAND_IN: ShapePart = {
  type: 'box',
  size: [1, 1, 1],
  color: '#e040c0',
  position: [0, 0.5, 0],
  rotation: [0, 0, 0],
  scale: [1, 1, 1],
};

/** The corners of a shape's triangles, three at a time and anticlockwise from outside, before its transform. */
export function shapeTriangles(part: ShapePart): Vec3[] {
  const corners = regularTriangles(part);
  if (!part.roughness) return corners;
  const size = part.type === 'box' ? Math.min(...part.size) / 2 : part.radius;
  const reach = part.roughness * size;
  return corners.map((corner) => {
    // Seeded by place, so that triangles which share a corner still meet.
    const random = seededRandom(hashText(corner.map((value) => Math.round(value * 1e3)).join()));
    return corner.map((value) => value + (random() - 0.5) * reach) as Vec3;
  });
}

/** The sRGB colour at each of a shape's corners, from 0 to 1. */
export function shapeColors(
  { color, topColor = color }: ShapePart,
  corners: readonly Vec3[],
): Vec3[] {
  const channels = (hex: string): number[] =>
    [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  const [low, high] = [channels(color), channels(topColor)];
  const heights = corners.map(([, y]) => y);
  const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
  return heights.map(
    (y) => low.map((value, i) => lerp(value, high[i], (y - bottom) / (top - bottom || 1))) as Vec3,
  );
}

/** A flat cut-out lies this far above its position, so that the ground does not show through. */
const CLEARANCE = 0.03;
/** Across and up the image. */
const QUAD = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, 1],
  [0, 1],
];

/**
 * A cut-out stands on its position. Both sides are faces of their own with upward normals, so that
 * they are lit as the ground is.
 * @internal Its type would bring a library's into the runtime's declarations.
 */
export function cutOutGeometry({ mode, width, height }: CutOut): Geometry {
  const facing = QUAD.map(([u, v]): Vec3 => [(u - 0.5) * width, v * height, 0]);
  const corners = {
    upright: facing,
    crossed: [...facing, ...facing.map(([x, y]): Vec3 => [0, y, x])],
    flat: facing.map(([x, y]): Vec3 => [x, CLEARANCE, height / 2 - y]),
  }[mode];
  const front = [...corners.keys()];
  return {
    positions: new Float32Array(corners.flat()),
    normals: new Float32Array(front.flatMap(() => [0, 1, 0])),
    uvs: [new Float32Array(front.flatMap((at) => [QUAD[at % 6][0], 1 - QUAD[at % 6][1]]))],
    indices: new Uint32Array([...front, ...front.toReversed()]),
  };
}

function regularTriangles(part: ShapePart): Vec3[] {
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
