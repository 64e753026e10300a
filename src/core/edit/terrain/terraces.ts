import { Type } from '@sinclair/typebox';
import { smoothstep } from '../../base/math/scalar';

export const Terraces = Type.Object({
  step: Type.Number({
    title: 'Step height',
    description: 'The height from one terrace to the next.',
    minimum: 0.1,
    default: 4,
    unit: 'm',
  }),
  sharpness: Type.Number({
    description: 'The share of each step that is level.',
    minimum: 0,
    maximum: 1,
    default: 0.7,
    widget: 'slider',
  }),
});

export function terraced(height: number, { step, sharpness }: typeof Terraces.static): number {
  const steps = height / step;
  if (sharpness === 1) return Math.round(steps) * step;
  const below = Math.floor(steps);
  return (below + smoothstep(sharpness / 2, 1 - sharpness / 2, steps - below)) * step;
}
