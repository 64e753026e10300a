import { Type, type Static, type TObject } from '@sinclair/typebox';
import { ID_PATH_PATTERN } from '../../base/ids';
import { editorLayerField, placedFields } from '../config/fields';
import { ComponentEntry } from './componentEntry';
import { Choice, IdMap, Reference } from '../../records/schema';

const fields = {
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
};

/** A default is a value like any other in an override, since the prefab may have another. */
const overridable = Object.entries(fields).map(([name, { default: _, ...schema }]) => [
  name,
  schema,
]);

/** What an instance changes about one of its prefab's entities. */
export type Override = Partial<Static<TObject<typeof fields>>>;
export type Overrides = Readonly<Record<string, Override | null>>;

export const Entity = Type.Partial(
  Type.Object({
    ...fields,
    editorLayer: editorLayerField,
    prefab: Reference('prefab', { description: 'The prefab that this entity is an instance of.' }),
    overrides: Type.Unsafe<Overrides>({
      type: 'object',
      description:
        'By path in the prefab, as `shed/lamp`. They merge over its entities; null removes one with its children.',
      propertyNames: { pattern: ID_PATH_PATTERN.source },
      additionalProperties: {
        type: ['object', 'null'],
        properties: Object.fromEntries(overridable),
      },
      default: {},
    }),
  }),
);
export type Entity = Static<typeof Entity>;
