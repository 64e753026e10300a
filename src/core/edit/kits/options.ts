import { Type, type Static } from '@sinclair/typebox';

export const KitOptions = Type.Object({
  neighbours: Type.Boolean({
    title: 'To neighbours',
    description: 'Entities meet others by the corners and edges of their bounds. Ctrl suspends it.',
    default: true,
  }),
  walls: Type.Boolean({
    title: 'Align to walls',
    description: 'What is placed or dragged onto a wall hangs there and faces away from it.',
    default: false,
  }),
  storey: Type.Number({
    description: 'How far the grid and the section cut go up or down at a time.',
    exclusiveMinimum: 0,
    default: 4,
    unit: 'm',
    step: 0.1,
  }),
});
export type KitOptions = Static<typeof KitOptions>;
