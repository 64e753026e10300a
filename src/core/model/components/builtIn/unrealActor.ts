import { Type, type TUnsafe } from '@sinclair/typebox';
import type { JsonObject } from '../../../records/json';
import { defineComponent } from '../componentType';

const freeForm = (description: string): TUnsafe<JsonObject> =>
  Type.Unsafe<JsonObject>({ type: 'object', additionalProperties: true, description, default: {} });

export const unrealActor = defineComponent({
  type: 'unrealActor',
  description:
    'Where an entity came from in Unreal, and what it had that Hillfort has no place for.',
  icon: 'cloud-download',
  fields: {
    class: Type.String({ description: "The actor's class.", default: '' }),
    source: Type.String({ description: 'The export that it was imported from.', default: '' }),
    actor: Type.String({ description: 'Its name in that export.', default: '' }),
    variables: freeForm("The actor's own variables."),
    kept: freeForm('What was not understood, as it was written.'),
    imported: freeForm(
      'The tags and components that came from Unreal, in a level without "lastImported".',
    ),
  },
});
