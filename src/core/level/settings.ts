import { Type, type Static } from '@sinclair/typebox';
import { Reference } from '../records/schema';

export const Settings = Type.Partial(
  Type.Object({
    name: Type.String({ description: 'The name that players see.', default: '' }),
    author: Type.String({ description: 'Who made the level.', default: '' }),
    description: Type.String({
      description: 'What the level is about.',
      default: '',
      widget: 'multiline',
    }),
    duration: Type.Number({
      description: 'The time after which the player loses. 0 is no limit.',
      minimum: 0,
      default: 0,
      unit: 's',
      step: 1,
    }),
    scripts: Type.Array(Reference('script'), {
      description: 'Scripts that belong to the level itself.',
      default: [],
    }),
  }),
);
export type Settings = Static<typeof Settings>;
