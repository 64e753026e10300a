import { Type, type Static } from '@sinclair/typebox';
import type { Section } from './format';

export const Conflict = Type.Object({
  table: Type.String({ description: 'The table of the record that was changed two ways.' }),
  id: Type.String({ description: 'The id of that record.' }),
  path: Type.Optional(
    Type.Array(Type.Unsafe<string | number>({ type: ['string', 'number'] }), {
      description: 'The field within the record. Empty for the whole record.',
    }),
  ),
  base: Type.Optional(Type.Unknown({ description: 'The value before either change.' })),
  ours: Type.Optional(Type.Unknown({ description: 'Our value, which the live record holds.' })),
  theirs: Type.Optional(Type.Unknown({ description: 'Their value.' })),
});
export type Conflict = Static<typeof Conflict>;

export const conflictsSection: Section = {
  name: 'conflicts',
  kind: 'table',
  description: 'What a merge could not decide. The file cannot be baked while any remain.',
  schema: Conflict,
  expand: 1,
};
