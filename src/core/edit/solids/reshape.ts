import { boundsOf, type MapPoint } from '../../base/math/plane';
import { round4 } from '../../base/math/scalar';
import {
  IDENTITY,
  roundVec3,
  transformOf,
  transformPoint,
  type Vec3,
} from '../../base/math/transform';
import type { SolidFields } from '../../model/components/builtIn/solid';
import { childrenOf, withEntities } from '../../model/level/entities';
import type { Level } from '../../model/level/level';
import { sameValue } from '../../records/json';
import { placedAt } from '../../scene/entities/placement';
import type { Scene } from '../../scene/level/scene';
import { stretched } from '../../scene/solids/outline';
import type { PlacedSolid } from '../../scene/solids/placedSolid';
import { shapeProblem } from '../../scene/solids/shapes';
import { setField } from '../fields/componentEdits';
import { snapped } from '../selection/snapping';

/** A solid's new fields, and where its origin goes in its old axes. */
export interface Reshaping {
  readonly fields: Pick<SolidFields, 'size'> & Partial<SolidFields>;
  readonly origin: Vec3;
}

export interface Face {
  readonly axis: number;
  readonly sign: 1 | -1;
}

export const FACES: readonly Face[] = [0, 1, 2].flatMap((axis): Face[] => [
  { axis, sign: 1 },
  { axis, sign: -1 },
]);

/** In the solid's own axes. */
export const centreOfFace = (size: Vec3, { axis, sign }: Face): Vec3 =>
  size.map((side, at) => ((at === 1 ? side : 0) + (at === axis ? sign * side : 0)) / 2) as Vec3;

const ifSound = (solid: PlacedSolid, next: Reshaping): Reshaping | undefined =>
  shapeProblem({ ...solid.fields, ...next.fields }, solid.world.scale) ? undefined : next;

/** Moves one face of the box around a solid outward by some metres. Nothing, if no solid would be left. */
export function withFaceMoved(
  solid: PlacedSolid,
  { axis, sign }: Face,
  metres: number,
): Reshaping | undefined {
  const { size } = solid.fields;
  const growth = metres / Math.abs(solid.world.scale[axis]);
  const shift = axis === 1 ? Math.min(sign, 0) * growth : (sign * growth) / 2;
  return ifSound(solid, {
    fields: { size: size.with(axis, round4(size[axis] + growth)) as Vec3 },
    origin: IDENTITY.position.with(axis, shift) as Vec3,
  });
}

/** A prism's corners in its own axes. */
export const outlineOfPrism = ({ corners, size }: SolidFields): MapPoint[] =>
  stretched(corners, size[0], size[2]);

/** A prism of some height with these corners. */
export function prismThrough(corners: readonly MapPoint[], height: number): Reshaping {
  const { minX, minZ, maxX, maxZ } = boundsOf(corners);
  const origin: Vec3 = [(minX + maxX) / 2, 0, (minZ + maxZ) / 2];
  return {
    origin,
    fields: {
      size: roundVec3([maxX - minX, height, maxZ - minZ]),
      corners: corners.map(([x, z]) => [round4(x - origin[0]), round4(z - origin[2])]),
    },
  };
}

/**
 * Moves a prism's corner to the grid near a point in its own axes, or with `isNew` adds one before it.
 * A corner that is put on its neighbour goes away. Nothing, if the outline would cross itself.
 */
export function withCornerMoved(
  solid: PlacedSolid,
  { index, isNew }: { index: number; isNew: boolean },
  point: Vec3,
  step: number,
): Reshaping | undefined {
  const { size } = solid.fields;
  const corner = [0, 2].map((axis) => {
    const own = step / Math.abs(solid.world.scale[axis]);
    return snapped(point[axis] + size[axis] / 2, own) - size[axis] / 2;
  }) as MapPoint;
  const others = outlineOfPrism(solid.fields).toSpliced(index, isNew ? 0 : 1);
  const isMerged = [others.at(index - 1)!, others[index % others.length]].some(
    ([x, z]) => Math.hypot(x - corner[0], z - corner[1]) < step / 2,
  );
  return ifSound(
    solid,
    prismThrough(isMerged ? others : others.toSpliced(index, 0, corner), size[1]),
  );
}

/** An entity that is nothing but the solid follows its origin. On any other, only the component moves. */
export function reshape(
  level: Level,
  scene: Scene,
  solid: PlacedSolid,
  { fields, origin }: Reshaping,
): Level {
  const { entity: id, component, local, world } = solid;
  const { merged } = scene.entities.get(id)!.archetype;
  const isAlone =
    Object.keys(merged).length === 1 &&
    sameValue(local, IDENTITY) &&
    childrenOf(level, id).length === 0;
  const changes = isAlone
    ? fields
    : { ...fields, position: roundVec3(transformPoint(transformOf(merged[component]), origin)) };
  const entity = Object.entries(changes).reduce(
    (draft, [key, value]) => setField(scene.catalog, draft, component, key, () => value),
    level.entities.get(id)!,
  );
  const position = transformPoint(world, origin);
  return withEntities(level, [
    [id, isAlone ? placedAt(level, entity, { ...world, position }) : entity],
  ]);
}
