import { Type, type Static } from '@sinclair/typebox';
import { smoothstep } from '../../base/math/scalar';

/** What all brushes have in common. */
export const Brush = Type.Object({
  radius: Type.Number({
    description: 'How far the brush reaches.',
    minimum: 0.5,
    maximum: 128,
    default: 8,
    unit: 'm',
    widget: 'slider',
    step: 0.5,
  }),
  power: Type.Number({
    description: 'How strongly it acts.',
    minimum: 0.01,
    maximum: 1,
    default: 0.4,
    widget: 'slider',
  }),
  hardness: Type.Number({
    description: 'The share of the radius at full power.',
    minimum: 0,
    maximum: 1,
    default: 0.2,
    widget: 'slider',
  }),
});
export type Brush = Static<typeof Brush>;

/** 1 within the brush's hard core, easing to 0 at its rim. `distance` is in metres. */
export const falloff = (
  { radius, hardness }: Pick<Brush, 'radius' | 'hardness'>,
  distance: number,
): number => 1 - smoothstep(hardness * 0.999, 1, distance / radius);
