import { Type, type Static, type TNumber, type TOptional } from '@sinclair/typebox';
import { Choice } from '../../records/schema';
import { Variation } from '../catalog/definition';

function override(key: keyof Variation): TOptional<TNumber> {
  const { default: _, description, ...limits } = Variation.properties[key];
  return Type.Optional(
    Type.Number({ ...limits, description: `${description} Left empty, each doodad has its own.` }),
  );
}

/** How the brush and the fill stand things on the ground. */
export const Planting = Type.Object({
  spacing: Type.Number({
    description: 'The least distance to a neighbour.',
    minimum: 0,
    maximum: 100,
    default: 0,
    unit: 'm',
  }),
  apartFrom: Choice(['all', 'members'], {
    description: 'Whether the spacing counts every doodad, or only the kinds being placed.',
    default: 'all',
  }),
  yaw: override('yaw'),
  minScale: override('minScale'),
  maxScale: override('maxScale'),
  tilt: override('tilt'),
  align: Type.Number({
    description: 'At 0 they stand upright, and at 1 square to the slope.',
    minimum: 0,
    maximum: 1,
    default: 0,
    widget: 'slider',
  }),
  sink: Type.Number({
    description: 'How deep they stand in the ground.',
    default: 0,
    unit: 'm',
    step: 0.01,
  }),
});
export type Planting = Static<typeof Planting>;
