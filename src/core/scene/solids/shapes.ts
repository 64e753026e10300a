import earcut from 'earcut';
import type { MapPoint } from '../../base/math/plane';
import { times, type Vec3 } from '../../base/math/transform';
import type { SolidFields } from '../../model/components/builtIn/solid';
import type { CollisionMesh } from '../entities/collisionShapes';
import { crossesItself, signedArea, stretched, trueCorners } from './outline';

/** In metres. */
export const [MIN_SOLID_SIDE, MAX_SOLID_SIDE] = [0.001, 10_000];

/** What the player steps up without jumping, in metres. */
export const PLAYER_STEP_HEIGHT = 0.4;
/** A step is this high where there is room, and up to the second on steep stairs. */
const [EASY_RISE, HIGHEST_RISE] = [0.625 * PLAYER_STEP_HEIGHT, 0.8 * PLAYER_STEP_HEIGHT];
/** The player is stopped by a step that is less deep. */
export const LEAST_TREAD = 0.3;
const MAX_STEPS = 2000;

/** How many steps stairs of a size in metres have, so that the player can climb each. */
export function stepCount([, height, depth]: Vec3): number {
  const stepsOf = (rise: number): number => Math.max(1, Math.ceil(height / rise - 1e-6));
  return Math.max(
    stepsOf(HIGHEST_RISE),
    Math.min(stepsOf(EASY_RISE), Math.floor(depth / LEAST_TREAD + 1e-6)),
  );
}

export const sizeInMetres = ({ size }: SolidFields, scale: Vec3): Vec3 =>
  times(size, scale.map(Math.abs) as Vec3);

/** Why a solid cannot be built. */
export interface ShapeProblem {
  readonly field: 'size' | 'corners';
  /** What follows its name in a sentence. */
  readonly message: string;
}

export function shapeProblem(fields: SolidFields, scale: Vec3): ShapeProblem | undefined {
  const size = sizeInMetres(fields, scale);
  const ofSize = (message: string): ShapeProblem => ({ field: 'size', message });
  if (!size.every((side) => side >= MIN_SOLID_SIDE))
    return ofSize('has no volume: with its scale, each side must be at least 1 mm');
  if (size.some((side) => side > MAX_SOLID_SIDE))
    return ofSize(`has a side longer than the limit of ${MAX_SOLID_SIDE} m`);
  if (scale.some((factor) => Math.abs(Math.log10(Math.abs(factor))) > 6))
    return ofSize('is scaled by more than the limit of a million times');
  if (fields.shape === 'stairs' && stepCount(size) > MAX_STEPS)
    return ofSize(`has more steps than the limit of ${MAX_STEPS}`);
  if (fields.shape !== 'prism') return undefined;
  const corners = trueCorners(stretched(fields.corners, 1, 1));
  if (corners.length < 3 || !corners.flat().every(Number.isFinite))
    return { field: 'corners', message: 'needs three corners that are not in a line' };
  return crossesItself(corners)
    ? { field: 'corners', message: 'has an outline that crosses itself' }
    : undefined;
}

/** The outline of a box, cylinder or prism as seen from above, or of a ramp or stairs as z and y. */
export function profileOf(fields: SolidFields, scale: Vec3): MapPoint[] {
  const [width, height, depth] = fields.size;
  const [x, z] = [width / 2, depth / 2];
  switch (fields.shape) {
    case 'box':
      return [
        [-x, -z],
        [x, -z],
        [x, z],
        [-x, z],
      ];
    case 'cylinder':
      return Array.from({ length: fields.sides }, (_, side) => {
        const angle = (2 * Math.PI * side) / fields.sides;
        return [x * Math.cos(angle), z * Math.sin(angle)];
      });
    case 'prism': {
      const corners = stretched(trueCorners(stretched(fields.corners, 1, 1)), width, depth);
      return signedArea(corners) > 0 ? corners : corners.reverse();
    }
    case 'ramp':
      return [
        [-z, 0],
        [z, 0],
        [-z, height],
      ];
    case 'stairs': {
      const steps = stepCount(sizeInMetres(fields, scale));
      const corners: MapPoint[] = [
        [-z, 0],
        [z, 0],
      ];
      for (let step = 1; step <= steps; step++)
        for (const edge of [step - 1, step])
          corners.push([z - (depth * edge) / steps, (height * step) / steps]);
      return corners;
    }
  }
}

/**
 * A solid before anything cuts it: a closed mesh in its own axes, without `scale`, which decides only
 * the number of steps. It must have no `shapeProblem`.
 */
export function uncutMesh(fields: SolidFields, scale: Vec3): CollisionMesh {
  const profile = profileOf(fields, scale);
  const count = profile.length;
  const [width, height] = fields.size;
  const isSideView = fields.shape === 'ramp' || fields.shape === 'stairs';
  // The profile twice. Seen from outside, the first copy runs anticlockwise.
  const positions = new Float32Array(6 * count);
  profile.forEach(([u, v], at) => {
    positions.set(isSideView ? [-width / 2, v, u] : [u, 0, v], 3 * at);
    positions.set(isSideView ? [width / 2, v, u] : [u, height, v], 3 * (count + at));
  });
  // All of every other profile is in sight of its first corner.
  const cap = fields.shape === 'prism' ? earcut(profile.flat()) : [];
  if (fields.shape !== 'prism') for (let at = 2; at < count; at++) cap.push(0, at - 1, at);
  const indices = [...cap, ...cap.map((corner) => corner + count).reverse()];
  for (let to = 0, from = count - 1; to < count; from = to++)
    indices.push(to, from, from + count, to, from + count, to + count);
  return { positions, indices: new Uint32Array(indices) };
}

/** The edges of a solid before anything cuts it, as pairs of points in its own axes. */
export function uncutEdges(fields: SolidFields, scale: Vec3): Vec3[] {
  const { positions } = uncutMesh(fields, scale);
  const count = positions.length / 6;
  const upright = fields.shape === 'cylinder' ? Math.ceil(count / 4) : 1;
  const ends: number[] = [];
  for (let to = 0, from = count - 1; to < count; from = to++) {
    ends.push(from, to, from + count, to + count);
    if (to % upright === 0) ends.push(to, to + count);
  }
  return ends.map((end) => [...positions.subarray(3 * end, 3 * end + 3)] as Vec3);
}
