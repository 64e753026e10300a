import { Type } from '@sinclair/typebox';
import { Choice, Reference } from '../../../records/schema';
import { Vector3 } from '../../config/fields';
import { defineComponent } from '../componentType';

export const navLink = defineComponent({
  type: 'navLink',
  description: 'Joins two places that no walk joins, such as a ledge or a teleporter.',
  icon: 'link',
  fields: {
    to: Type.Optional(Reference('entities', { description: 'The entity that it leads to.' })),
    offset: Vector3({
      description: "Where it leads if no entity is named, along its entity's axes.",
      default: [0, 0, -3],
      unit: 'm',
    }),
    travel: Choice(['jump', 'teleport'], {
      description: 'How it is crossed. The player is teleported only by a script.',
      default: 'jump',
    }),
    twoWay: Type.Boolean({ description: 'Whether it also leads back.', default: false }),
  },
});
