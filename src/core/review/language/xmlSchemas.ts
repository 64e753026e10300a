import { Type, type TObject } from '@sinclair/typebox';
import { commonFields } from '../../model/components/componentType';
import { componentTypes } from '../../model/catalog/resolveComponents';
import { EditorAttributes, partSchemas, Variation } from '../../model/catalog/definition';
import type { ProjectConfig } from '../../model/config/config';
import { own } from '../../records/json';
import { Id } from '../../records/schema';
import { attributeOf, type XmlTag } from '../../io/xml/xmlTags';

/** The name of a library file and of its root element. */
export type XmlRoot = 'editor' | 'engine';

const identity = {
  id: Id({ description: 'The name by which levels override it.' }),
  type: commonFields.type,
};
const AnyComponent = Type.Object(
  { ...identity, ...Type.Partial(Type.Object(commonFields)).properties },
  { additionalProperties: true },
);

/** The elements that a root may hold, by name. */
export const elementsOf = (root: XmlRoot): Readonly<Record<string, TObject>> =>
  root === 'editor' ? { ...partSchemas, variation: Variation } : { component: AnyComponent };

/** The attributes of a tag, unless it is one that we do not know. */
export function schemaOfTag(
  root: XmlRoot,
  tag: XmlTag,
  config: ProjectConfig,
): TObject | undefined {
  if (tag.depth === 0) return root === 'editor' ? EditorAttributes : Type.Object({});
  const schema = tag.depth === 1 ? own(elementsOf(root), tag.name) : undefined;
  const type =
    schema === AnyComponent &&
    componentTypes(config).get(attributeOf(tag, 'type')?.value.trim() ?? '');
  return type
    ? Type.Object({ ...type.schema.properties, ...identity }, { description: type.description })
    : schema;
}
