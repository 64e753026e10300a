import { Type, type Static } from '@sinclair/typebox';
import { Choice, Reference } from '../../records/schema';

/** Where a brush, filter, scatter or generator may act. Whatever is left out does not restrict it. */
export const Constraint = Type.Partial(
  Type.Object({
    protect: Type.Array(Reference('masks'), { description: 'Masks whose area is left alone.' }),
    confine: Type.Array(Reference('masks'), {
      description: 'Masks outside whose area nothing happens.',
    }),
    minHeight: Type.Number({ description: 'The lowest ground to act on.', unit: 'm' }),
    maxHeight: Type.Number({ description: 'The highest ground to act on.', unit: 'm' }),
    minSlope: Type.Number({
      description: 'The gentlest ground to act on.',
      minimum: 0,
      maximum: 90,
      unit: '°',
      step: 1,
    }),
    maxSlope: Type.Number({
      description: 'The steepest ground to act on.',
      minimum: 0,
      maximum: 90,
      unit: '°',
      step: 1,
    }),
    water: Choice(['any', 'in', 'out'], {
      description: 'Whether to act only in or out of water.',
      default: 'any',
    }),
  }),
);
export type Constraint = Static<typeof Constraint>;

/** For a record of the level, which leaves out a list of masks that is empty. */
export const storedConstraintFields: typeof Constraint.properties = {
  ...Constraint.properties,
  protect: { ...Constraint.properties.protect, default: [] },
  confine: { ...Constraint.properties.confine, default: [] },
};

export const CONSTRAINT_RANGES = ['minHeight', 'maxHeight', 'minSlope', 'maxSlope'] as const;

/** How many things a constraint asks for. With none, it allows everything. */
export const restrictionsIn = (constraint: Constraint): number =>
  (constraint.protect?.length ?? 0) +
  (constraint.confine?.length ?? 0) +
  CONSTRAINT_RANGES.filter((key) => constraint[key] !== undefined).length +
  Number((constraint.water ?? 'any') !== 'any');
