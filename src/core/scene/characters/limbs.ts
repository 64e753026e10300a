import type { Vec3 } from '../../base/math/transform';
import type { Part } from '../../model/catalog/definition';

/** An Object with this tag that is made of shapes swings its limbs. */
export const FIGURE_TAG = 'character';

export interface Limb {
  readonly kind: 'leg' | 'arm';
  /** -1 for the left one, 1 for the right. */
  readonly side: number;
  readonly joint: Vec3;
  readonly parts: readonly Part[];
}

/** As shares of a figure's height: legs are centred below the first, and arms between the two. */
const [HIPS, NECK] = [0.4, 0.8];
const OFF_CENTRE = 0.03;

const placeOf = ({ position }: Part): Vec3 => position ?? [0, 0, 0];

function topOf(part: Part): number {
  const height =
    'size' in part
      ? part.size[1]
      : 'height' in part
        ? part.height
        : 'radius' in part
          ? 2 * part.radius
          : 0;
  return placeOf(part)[1] + (height * (part.scale?.[1] ?? 1)) / 2;
}

function mirrors(a: Part, b: Part): boolean {
  const [[ax, ay, az], [bx, by, bz]] = [placeOf(a), placeOf(b)];
  return a !== b && a.type === b.type && Math.hypot(ax + bx, ay - by, az - bz) < OFF_CENTRE;
}

/** Parts that mirror each other are legs or arms, by their height. An arm takes along what it holds. */
export function limbsOf(parts: readonly Part[]): Limb[] {
  const isCentred = (part: Part): boolean => Math.abs(placeOf(part)[0]) < OFF_CENTRE;
  const height = Math.max(0, ...parts.filter(isCentred).map(topOf));
  const paired = parts.filter(
    (part) => !isCentred(part) && parts.some((other) => mirrors(part, other)),
  );
  return (['leg', 'arm'] as const).flatMap((kind) =>
    [-1, 1].flatMap((side) => {
      const own = paired.filter((part) => {
        const [x, y] = placeOf(part);
        return x * side > 0 && y < NECK * height && y < HIPS * height === (kind === 'leg');
      });
      if (own.length === 0) return [];
      const highest = own.reduce((a, b) => (topOf(b) > topOf(a) ? b : a));
      const [x, , z] = placeOf(highest);
      const held = parts.filter(
        (part) => kind === 'arm' && !paired.includes(part) && placeOf(part)[0] * side >= x * side,
      );
      return { kind, side, joint: [x, topOf(highest), z] as Vec3, parts: [...own, ...held] };
    }),
  );
}
