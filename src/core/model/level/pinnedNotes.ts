import { Type, type Static } from '@sinclair/typebox';
import type { Section } from '../../records/format';
import { Choice } from '../../records/schema';
import { editorLayerField, placedFields } from '../config/fields';

export const PinnedNote = Type.Partial(
  Type.Object({
    text: Type.String({ description: 'What it says.', default: '', widget: 'multiline' }),
    done: Type.Boolean({ description: 'It has been dealt with.', default: false }),
    anchor: Choice(['ground', 'world'], {
      description: 'With "ground", it stores its height above the ground.',
      default: 'world',
    }),
    position: placedFields.position,
    editorLayer: editorLayerField,
  }),
);
export type PinnedNote = Static<typeof PinnedNote>;

export const pinnedNotesSection: Section = {
  name: 'pinnedNotes',
  kind: 'table',
  description: 'Notes for the team, each at a place in the level. No game gets them.',
  schema: PinnedNote,
};

/** Its first line. */
export const headlineOf = ({ text = '' }: PinnedNote): string => text.trim().split(/\r?\n/)[0];
