import { compose, matrixOf, type Transform, type Vec3 } from '../../base/math/transform';
import { solid, type SolidFields } from '../../model/components/builtIn/solid';
import type { SceneEntity } from '../entities/sceneEntity';
import { shapeProblem, type ShapeProblem } from './shapes';

/** A solid component where it stands. */
export interface PlacedSolid {
  readonly entity: string;
  readonly component: string;
  /** Solids with the same parent cut each other. Empty for none. */
  readonly parent: string;
  readonly fields: SolidFields;
  /** Relative to the entity. */
  readonly local: Transform;
  readonly world: Transform;
  /** The corners of the box around it, along the world's axes. */
  readonly min: Vec3;
  readonly max: Vec3;
  /** With one, it is not built and cuts nothing. */
  readonly problem?: ShapeProblem;
}

export function placeSolid(
  place: Pick<PlacedSolid, 'entity' | 'component' | 'parent' | 'fields' | 'local'>,
  entityWorld: Transform,
): PlacedSolid {
  const { entity, component, parent, fields, local } = place;
  const world = compose(entityWorld, local);
  const m = matrixOf(world);
  const [x, y, z] = fields.size;
  const [min, max]: Vec3[] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  for (let axis = 0; axis < 3; axis++) {
    const centre = m[12 + axis] + (m[4 + axis] * y) / 2;
    const half =
      (Math.abs(m[axis] * x) + Math.abs(m[4 + axis] * y) + Math.abs(m[8 + axis] * z)) / 2;
    min[axis] = centre - half;
    max[axis] = centre + half;
  }
  const problem = shapeProblem(fields, world.scale);
  return { entity, component, parent, fields, local, world, min, max, problem };
}

export const placedSolidsOf = (owner: SceneEntity): PlacedSolid[] =>
  owner.archetype
    .ofType(solid)
    .map(({ id, fields, transform }) =>
      placeSolid(
        { entity: owner.id, component: id, parent: owner.parent ?? '', fields, local: transform },
        owner.world,
      ),
    );

export const isCutter = ({ fields }: Pick<PlacedSolid, 'fields'>): boolean =>
  fields.operation === 'subtract';

/** Whether one subtracts, the other adds, and the boxes around them overlap. */
export const mayCut = (cutter: PlacedSolid, target: PlacedSolid): boolean =>
  isCutter(cutter) &&
  !isCutter(target) &&
  !cutter.problem &&
  !target.problem &&
  cutter.parent === target.parent &&
  cutter.min.every(
    (low, axis) => low < target.max[axis] - 1e-6 && target.min[axis] < cutter.max[axis] - 1e-6,
  );
