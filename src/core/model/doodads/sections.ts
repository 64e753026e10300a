import { Type, type Static } from '@sinclair/typebox';
import type { Section } from '../../records/format';
import { Reference } from '../../records/schema';
import { cellPacking } from './cellPacking';

export const DoodadGroup = Type.Partial(
  Type.Object({
    name: Type.String({ description: 'The name shown in the editor.', default: '' }),
    members: Type.Unsafe<Readonly<Record<string, number>>>({
      type: 'object',
      description:
        'The weight of each doodad. One of weight 6 is picked twice as often as one of 3.',
      additionalProperties: Type.Number({ minimum: 0 }),
      keysReferTo: 'doodad',
      default: {},
    }),
  }),
);
export type DoodadGroup = Static<typeof DoodadGroup>;

export const doodadGroupsSection: Section = {
  name: 'doodadGroups',
  kind: 'table',
  description: 'Weighted sets of doodads to paint with.',
  schema: DoodadGroup,
};

const NUMBERS = ['x', 'Height above the ground', 'z', 'Yaw', 'Scale', 'Pitch', 'Roll'];

export const doodadsSection: Section = {
  name: 'doodads',
  kind: 'table',
  description: 'Doodads, in 32 m cells keyed by column and row.',
  schema: Type.Array(
    Type.Unsafe({
      type: 'array',
      description: '[kind, x, y, z, yaw, scale, pitch, roll, source]. All after z are optional.',
      items: [
        Reference('doodad', { description: 'The kind of doodad.' }),
        ...NUMBERS.map((description) => Type.Number({ description })),
        Type.String({
          description:
            'The fill that placed it or, as @x,z, the spot that it was first moved from.',
        }),
      ],
      minItems: 4,
      maxItems: 9,
    }),
  ),
  expand: 1,
  ids: { pattern: /^(0|-?[1-9]\d{0,8})_(0|-?[1-9]\d{0,8})$/, example: '3_-4' },
  packing: cellPacking,
};
