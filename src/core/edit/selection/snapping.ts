import { Type, type Static } from '@sinclair/typebox';
import { round4 } from '../../base/math/scalar';

export const Snapping = Type.Object({
  enabled: Type.Boolean({
    title: 'Snap',
    description: 'Move, turn and scale in steps. Ctrl reverses this during a drag.',
    default: false,
  }),
  grid: Type.Number({
    description: 'The step of a move or a nudge.',
    exclusiveMinimum: 0,
    default: 1,
    unit: 'm',
    step: 0.05,
  }),
  angle: Type.Number({
    description: 'The step of a turn.',
    exclusiveMinimum: 0,
    maximum: 180,
    default: 15,
    unit: '°',
    step: 1,
  }),
  scale: Type.Number({
    description: 'The step of a change in scale.',
    exclusiveMinimum: 0,
    default: 0.25,
    step: 0.05,
  }),
  surface: Type.Boolean({
    title: 'On surfaces',
    description:
      'What is placed or dragged freely stands on other entities, and not only the ground.',
    default: true,
  }),
  lean: Type.Boolean({
    title: 'Lean to slope',
    description: 'What is dragged freely or dropped leans with what it stands on.',
    default: false,
  }),
});
export type Snapping = Static<typeof Snapping>;

export const snapped = (value: number, step: number): number =>
  round4(Math.round(value / step) * step);
