import { Type, type TNumber } from '@sinclair/typebox';
import { Choice, Reference } from '../../../records/schema';
import { defineComponent, type FieldsOf } from '../componentType';

export const VIEWPOINTS = ['thirdPerson', 'topDown', 'firstPerson'] as const;
export type Viewpoint = (typeof VIEWPOINTS)[number];

const speed = (description: string, value: number): TNumber =>
  Type.Number({ description, minimum: 0, default: value, unit: 'm/s', sparse: true });
const size = (description: string, value: number): TNumber =>
  Type.Number({ description, minimum: 0.05, default: value, unit: 'm', sparse: true });

export const playerStart = defineComponent({
  type: 'playerStart',
  description: 'Where the player appears, facing -Z, and what the player is.',
  icon: 'location',
  fields: {
    health: Type.Number({
      description: 'The health that the player starts with.',
      exclusiveMinimum: 0,
      default: 100,
      step: 1,
    }),
    object: Type.Optional(
      Reference('object', {
        description: 'The Object that the player is, if not a plain figure.',
        sparse: true,
      }),
    ),
    prefab: Type.Optional(
      Reference('prefab', {
        description: 'A prefab whose entities go wherever the player does.',
        sparse: true,
      }),
    ),
    view: Type.Optional(
      Choice(VIEWPOINTS, { description: 'The camera that Play starts with.', sparse: true }),
    ),
    walkSpeed: speed('How fast the player walks.', 4.5),
    runSpeed: speed('How fast the player runs.', 8),
    swimSpeed: speed('How fast the player swims.', 2.5),
    jumpHeight: Type.Number({
      description: 'How high the player jumps.',
      minimum: 0,
      default: 1.225,
      sparse: true,
      unit: 'm',
    }),
    height: size("The height of the player's capsule.", 1.8),
    radius: size("The radius of the player's capsule.", 0.35),
  },
});

export type PlayerFields = FieldsOf<typeof playerStart>;
