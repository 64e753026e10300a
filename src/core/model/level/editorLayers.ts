import { Type, type Static } from '@sinclair/typebox';
import type { Section } from '../../records/format';
import { Reference } from '../../records/schema';

export const EditorLayer = Type.Partial(
  Type.Object({
    name: Type.String({ description: 'The name shown in the editor.', default: '' }),
    // A doodad has no id and no room for a field, so the layer lists them.
    doodads: Type.Array(Reference('doodad'), {
      description: 'The kinds of doodad that are in it, however they were placed.',
      default: [],
    }),
  }),
);
export type EditorLayer = Static<typeof EditorLayer>;

export const editorLayersSection: Section = {
  name: 'editorLayers',
  kind: 'table',
  description:
    'Sets of things that are hidden and locked together in the editor. The terrain\'s textures are in "layers".',
  schema: EditorLayer,
};
