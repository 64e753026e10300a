import { Type, type TObject, type TSchema } from '@sinclair/typebox';
import { commonFields } from '../../model/components/componentType';
import { componentTypes } from '../../model/catalog/resolveComponents';
import { placedFields, Vector3 } from '../../model/config/fields';
import type { ProjectConfig } from '../../model/config/config';
import { baseName } from '../../base/paths';
import { own, type Json } from '../../records/json';
import { Id } from '../../records/schema';
import { titleOf } from '../../base/words';
import { attributeText, attributeValue, guessValue } from '../xml/attributes';
import { EditorAttributes, partSchemas, Variation } from '../../model/catalog/definition';
import { attributeElement, resourcesOf, textOf } from '../urho/attributes';
import type { XmlElement } from '../xml/xml';
import type { XmlEdit } from '../xml/xmlEdits';

/** An element as the XML editor lists it, with its form. */
export interface OutlineRow {
  readonly element: XmlElement;
  readonly label: string;
  readonly detail?: string;
  /** A codicon. */
  readonly icon: string;
  readonly description?: string;
  readonly schema: TObject;
  /** Its fields are `<attribute>` children, not attributes. */
  readonly isUrho?: boolean;
}

export const PART_ICONS: Readonly<Record<keyof typeof partSchemas, string>> = {
  model: 'package',
  image: 'file-media',
  box: 'primitive-square',
  sphere: 'circle-large',
  cone: 'triangle-up',
  cylinder: 'database',
};

/** Fields for text that no schema describes, by what it looks like. */
function guessedFields(written: Iterable<readonly [string, string]>): Record<string, TSchema> {
  const fieldFor = (title: string, value: Json): TSchema => {
    if (typeof value === 'number') return Type.Number({ title });
    if (typeof value === 'boolean') return Type.Boolean({ title });
    return Array.isArray(value) && value.length === 3 ? Vector3({ title }) : Type.String({ title });
  };
  return Object.fromEntries(
    [...written].map(([name, text]) => [name, fieldFor(titleOf(name), guessValue(text))]),
  );
}

function componentRow(element: XmlElement, config: ProjectConfig): OutlineRow {
  const type = element.attributes.get('type')?.trim() ?? '';
  const known = componentTypes(config).get(type);
  const variables = known
    ? Object.entries(known.fields.properties)
        // An Object cannot name what is in a level.
        .filter(([, { refersTo }]) => refersTo !== 'entities' && refersTo !== 'graphNodes')
    : Object.entries(guessedFields(element.attributes)).filter(
        ([name]) => name !== 'id' && !own(commonFields, name),
      );
  const id = Id({ description: 'Overrides in levels refer to it by this.' });
  return {
    element,
    label: titleOf(type) || 'Component',
    detail: element.attributes.get('id'),
    icon: known?.icon ?? 'symbol-class',
    description: known?.description,
    schema: Type.Object({
      id,
      ...Object.fromEntries(variables),
      parent: commonFields.parent,
      ...placedFields,
    }),
  };
}

const unknownRow = (element: XmlElement): OutlineRow => ({
  element,
  label: `<${element.name}>`,
  icon: 'code',
  description: 'Hillfort does not use this element, and keeps it as it is.',
  schema: Type.Object(guessedFields(element.attributes)),
});

function editorRow(element: XmlElement): OutlineRow {
  const { name, attributes } = element;
  if (name === 'variation') {
    const description = 'How painted instances vary, unless the brush says otherwise.';
    return { element, label: 'Variation', icon: 'wand', description, schema: Variation };
  }
  const schema = own(partSchemas, name);
  if (!schema) return unknownRow(element);
  const detail = baseName(attributes.get('src') ?? '');
  return { element, label: titleOf(name), detail, icon: own(PART_ICONS, name)!, schema };
}

/** Urho3D leaves out attributes that hold their default. */
const NODE_FIELDS = {
  Name: Type.String({ default: '' }),
  Position: placedFields.position,
  Rotation: Type.String({
    description: 'A quaternion as w x y z, or three angles.',
    default: '1 0 0 0',
  }),
  Scale: placedFields.scale,
};

function urhoRows(element: XmlElement): OutlineRow[] {
  if (element.name === 'attribute') return [];
  if (element.name !== 'node' && element.name !== 'component') return [unknownRow(element)];
  const fields = guessedFields(
    element.children.flatMap(({ name: tag, attributes }) => {
      const [name, value] = [attributes.get('name'), attributes.get('value')];
      return tag === 'attribute' && name && value !== undefined ? [[name, value] as const] : [];
    }),
  );
  if (element.name === 'component') {
    const detail = baseName(resourcesOf(element, 'Model')[0] ?? '');
    const label = element.attributes.get('type') ?? 'Component';
    return [
      {
        element,
        label,
        detail,
        icon: detail ? 'package' : 'symbol-class',
        schema: Type.Object(fields),
        isUrho: true,
      },
    ];
  }
  const row = {
    element,
    label: textOf(element, 'Name') || 'Node',
    icon: 'type-hierarchy-sub',
    description: "An Urho3D node. Its values are in that engine's axes, with Z reversed.",
    schema: Type.Object({ ...NODE_FIELDS, ...fields, ...NODE_FIELDS }),
    isUrho: true,
  };
  return [row, ...element.children.flatMap(urhoRows)];
}

/** The parts and components of an `editor.xml` or `engine.xml`, the root first. */
export function outlineOf(root: XmlElement, config: ProjectConfig): OutlineRow[] {
  if (root.name === 'editor') {
    const description = 'What the level editor shows in place of the full object.';
    const row = {
      element: root,
      label: 'Stand-in',
      icon: 'eye',
      description,
      schema: EditorAttributes,
    };
    return [row, ...root.children.map(editorRow)];
  }
  if (root.name !== 'engine') return urhoRows(root);
  const description = 'The components that the game gets, and that entities inherit.';
  return [
    { element: root, label: 'Components', icon: 'gear', description, schema: Type.Object({}) },
    ...root.children.map((child) =>
      child.name === 'component' ? componentRow(child, config) : unknownRow(child),
    ),
  ];
}

const writtenText = ({ element, isUrho }: OutlineRow, key: string): string | undefined =>
  isUrho ? attributeElement(element, key)?.attributes.get('value') : element.attributes.get(key);

/** The values in a row's form. */
export const valuesOf = (row: OutlineRow): Record<string, Json> =>
  Object.fromEntries(
    Object.entries(row.schema.properties).flatMap(([key, field]) => {
      const text = writtenText(row, key);
      return text === undefined ? [] : [[key, attributeValue(field, text)]];
    }),
  );

/** The edit that gives one of a row's fields a value or, without one, takes it away. */
export function fieldEdit(row: OutlineRow, key: string, value: unknown): XmlEdit {
  const { path, name } = row.element;
  const to = value === undefined ? undefined : attributeText(value, writtenText(row, key));
  if (!row.isUrho) return { path, name, set: key, to };
  const attribute = attributeElement(row.element, key);
  return attribute
    ? { path: attribute.path, name: attribute.name, set: 'value', to }
    : { path, name, append: { name: 'attribute', attributes: { name: key, value: to ?? '' } } };
}
