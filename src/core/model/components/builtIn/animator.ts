import { Type, type TString } from '@sinclair/typebox';
import { defineComponent, type FieldsOf } from '../componentType';

const clip = (when: string): TString =>
  Type.String({ description: `The clip for ${when}. Empty picks one by its name.`, default: '' });

export const animator = defineComponent({
  type: 'animator',
  description: 'Says which clips a model plays as it stands, walks, runs and jumps.',
  icon: 'play-circle',
  fields: {
    idle: clip('standing'),
    walk: clip('walking'),
    run: clip('running'),
    jump: clip('being in the air'),
    walkSpeed: Type.Number({
      description: 'The speed that the walk was animated for.',
      exclusiveMinimum: 0,
      default: 2,
      unit: 'm/s',
    }),
    runSpeed: Type.Number({
      description: 'The speed that the run was animated for.',
      exclusiveMinimum: 0,
      default: 6,
      unit: 'm/s',
    }),
  },
});

export type AnimatorFields = FieldsOf<typeof animator>;
