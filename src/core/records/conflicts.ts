import { Type, type Static } from '@sinclair/typebox';
import type { Doc } from './change';
import type { Section } from './format';
import type { Location } from './problem';
import type { Table } from './table';

const place = {
  table: Type.String({ description: 'The table of the record.' }),
  id: Type.String({ description: 'The id of the record.' }),
  path: Type.Optional(
    Type.Array(Type.Unsafe<string | number>({ type: ['string', 'number'] }), {
      description: 'The field within the record. Empty for the whole record.',
    }),
  ),
};
const theirs = Type.Optional(
  Type.Unknown({ description: 'Their value. Absent if they have none.' }),
);

/** Their value for one place. Where its path ends in a number, it is an item to add to a list. */
export const Patch = Type.Object({ ...place, theirs });
export type Patch = Static<typeof Patch>;

export const Conflict = Type.Object({
  ...place,
  base: Type.Optional(Type.Unknown({ description: 'The value before either change.' })),
  ours: Type.Optional(Type.Unknown({ description: 'Our value, which the live record holds.' })),
  theirs,
  also: Type.Optional(
    Type.Array(Patch, {
      description:
        'What else changes if their value is chosen, such as the wires of a deleted node.',
    }),
  ),
  renamed: Type.Optional(
    Type.Boolean({ description: 'The record was renamed two ways, and the values are its ids.' }),
  ),
  oldId: Type.Optional(
    Type.String({ description: 'Its id before the side that kept it renamed it.' }),
  ),
  reason: Type.Optional(
    Type.String({ description: 'Why changes to different places cannot all be kept.' }),
  ),
  decision: Type.Optional(
    Type.String({ description: 'Conflicts that have the same one are decided together.' }),
  ),
});
export type Conflict = Static<typeof Conflict>;

export const conflictsSection: Section = {
  name: 'conflicts',
  kind: 'table',
  description: 'What a merge could not decide. The file cannot be baked while any remain.',
  schema: Conflict,
  expand: 1,
};

/** Says where each conflict of a document is. */
export const findConflicts = (doc: Doc): { message: string; at: Location }[] =>
  (doc.conflicts as Table<Conflict>).sorted().map(([id, conflict]) => ({
    message: `A merge conflict on "${conflict.id}" in "${conflict.table}" is not resolved.`,
    at: { table: 'conflicts', id },
  }));
