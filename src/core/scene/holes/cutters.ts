import earcut from 'earcut';
import { vec3 } from 'gl-matrix';
import { boundsOf, type MapBounds, type MapPoint } from '../../base/math/plane';
import {
  add,
  compose,
  matrixOf,
  newVec3,
  scaled,
  subtract,
  type Transform,
  type Vec3,
} from '../../base/math/transform';
import { memoized } from '../../base/memo';
import { solid, type SolidFields } from '../../model/components/builtIn/solid';
import type { SceneEntity } from '../entities/sceneEntity';
import { profileOf, shapeProblem } from '../solids/shapes';

/** What lies on the side that `normal` points to is outside. */
export interface Plane {
  readonly normal: Vec3;
  readonly offset: number;
}

/** A convex volume that takes away the ground within it. */
export interface Cutter {
  readonly planes: readonly Plane[];
  readonly bounds: MapBounds;
}

/** In metres. A top or bottom that is this close to the ground still opens it. */
const FLUSH = 0.02;

export const heightOver = ({ normal, offset }: Plane, [x, y, z]: Vec3): number =>
  normal[0] * x + normal[1] * y + normal[2] * z - offset;

function planeThrough([a, b, c]: readonly Vec3[], inside: Vec3, margin = 0): Plane {
  const normal = vec3.cross(newVec3(), subtract(b, a), subtract(c, a)) as Vec3;
  const outward = scaled(
    normal,
    Math.sign(vec3.dot(normal, subtract(a, inside))) / vec3.length(normal),
  );
  return { normal: outward, offset: vec3.dot(outward, a) + margin };
}

/** A convex outline, raised from y 0 to `height`. */
function extruded(outline: readonly MapPoint[], height: number, transform: Transform): Cutter {
  const matrix = matrixOf(transform);
  const [bottom, top] = [0, height].map((y) =>
    outline.map(([x, z]) => vec3.transformMat4(newVec3(), [x, y, z], matrix) as Vec3),
  );
  const corners = [...bottom, ...top];
  const centre = scaled(
    corners.reduce((sum, corner) => add(sum, corner)),
    1 / corners.length,
  );
  return {
    planes: [
      ...[bottom, top].map((cap) => planeThrough(cap, centre, FLUSH)),
      ...bottom.map((corner, at) => planeThrough([corner, bottom.at(at - 1)!, top[at]], centre)),
    ],
    bounds: boundsOf(corners.map(([x, , z]) => [x, z])),
  };
}

/** A ramp and stairs open all of their box, which leaves room for the head of whoever walks down them. */
function cuttersOfSolid(fields: SolidFields, transform: Transform): Cutter[] {
  if (!fields.cutsTerrain || shapeProblem(fields, transform.scale)) return [];
  const isSloped = fields.shape === 'ramp' || fields.shape === 'stairs';
  const outline = profileOf(isSloped ? { ...fields, shape: 'box' } : fields, transform.scale);
  const corners = fields.shape === 'prism' ? earcut(outline.flat()).map((at) => outline[at]) : [];
  const pieces =
    fields.shape === 'prism'
      ? Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(3 * at, 3 * at + 3))
      : [outline];
  return pieces
    .map((piece) => extruded(piece, fields.size[1], transform))
    .filter(({ planes }) => planes.every(({ offset }) => Number.isFinite(offset)));
}

export const cutsTerrain = ({ archetype }: SceneEntity): boolean =>
  archetype.ofType(solid).some(({ fields }) => fields.cutsTerrain);

export const cuttersOf = memoized((entity: SceneEntity): readonly Cutter[] =>
  entity.archetype
    .ofType(solid)
    .flatMap(({ fields, transform }) => cuttersOfSolid(fields, compose(entity.world, transform))),
);
