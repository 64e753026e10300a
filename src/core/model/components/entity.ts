import { Type, type Static } from '@sinclair/typebox';
import { ComponentEntry } from './componentEntry';
import { Choice, IdMap, Reference } from '../../records/schema';
import { placedFields } from '../config/fields';

export const Entity = Type.Partial(
  Type.Object({
    name: Type.String({ description: 'The name shown in the outliner.', default: '' }),
    object: Reference('object', {
      description: 'The Object whose components this entity inherits.',
    }),
    parent: Reference('entities', { description: 'The entity that the transform is relative to.' }),
    anchor: Choice(['ground', 'world'], {
      description: 'With "ground", an entity without a parent stores its height above the ground.',
      default: 'world',
    }),
    ...placedFields,
    tags: Type.Array(Type.String(), {
      description: 'Labels that scripts can search for.',
      default: [],
    }),
    components: IdMap(ComponentEntry, {
      description: "By id. They merge over the Object's, field by field; null removes one.",
      default: {},
    }),
  }),
);
export type Entity = Static<typeof Entity>;
