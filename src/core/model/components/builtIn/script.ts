import { Type } from '@sinclair/typebox';
import type { JsonObject } from '../../../records/json';
import { Reference } from '../../../records/schema';
import { defineComponent } from '../componentType';

export const script = defineComponent({
  type: 'script',
  description: 'Runs a visual script, with its entity as Self.',
  icon: 'type-hierarchy',
  fields: {
    script: Type.Optional(
      Reference('script', { description: 'The script, by its path in the scripts folder.' }),
    ),
    variables: Type.Unsafe<JsonObject>({
      type: 'object',
      additionalProperties: true,
      description: "This entity's values for the script's exposed variables.",
      default: {},
      widget: 'scriptVariables',
    }),
  },
});
