import { Type, type TObject } from '@sinclair/typebox';
import type { Component } from '../../model/components/componentEntry';
import { commonFields } from '../../model/components/componentType';
import { componentTypes, type Components } from '../../model/catalog/resolveComponents';
import { ID_PATTERN } from '../../base/ids';
import type { ProjectConfig } from '../../model/config/config';
import { own, type Json } from '../../records/json';
import { withDefaults } from '../../records/schema';
import { schemaProblems } from '../../records/validate';
import { attributeValues } from '../xml/attributes';
import {
  EditorAttributes,
  partSchemas,
  Variation,
  type Appearance,
  type Part,
} from '../../model/catalog/definition';
import { readNodeAppearance, readNodeComponents } from '../urho/readNode';
import type { XmlElement } from '../xml/xml';
import type { XmlFile } from '../xml/xmlFile';

const UnknownComponent = Type.Partial(Type.Object(commonFields));

/** Throws if an attribute does not fit the schema. */
function readAttributes(file: XmlFile, element: XmlElement, schema: TObject): Record<string, Json> {
  const values = attributeValues(element, schema);
  const missing = schema.required?.find(
    (name) => !(name in values) && !('default' in schema.properties[name]),
  );
  if (missing) throw file.errorAt(element, `<${element.name}> has no "${missing}".`);
  for (const [name, value] of Object.entries(values)) {
    const field = own(schema.properties, name);
    const [problem] = field ? schemaProblems(field, value, name) : [];
    if (problem) throw file.errorAt(element, `In <${element.name}>, ${problem.message}`);
  }
  return values;
}

function expectRoot(file: XmlFile, name: string): void {
  if (file.root.name === name) return;
  throw file.errorAt(
    file.root,
    `The root element must be <${name}> or an Urho3D <node>, not <${file.root.name}>.`,
  );
}

async function readPart(file: XmlFile, element: XmlElement, schema: TObject): Promise<Part> {
  const values = withDefaults(schema, readAttributes(file, element, schema));
  if (typeof values.src === 'string') values.src = await file.locate(element, values.src);
  if (element.name === 'model' && Array.isArray(values.materials))
    values.materials = await Promise.all(
      values.materials.map((path) => file.locate(element, path)),
    );
  return file.readFrom(element, { ...values, type: element.name } as Part);
}

/** Reads an `editor.xml`. Unknown elements are passed over. */
export async function readAppearance(file: XmlFile): Promise<Appearance> {
  const { root } = file;
  if (root.name === 'node') return readNodeAppearance(file);
  expectRoot(file, 'editor');
  const { tags, drawDistance } = withDefaults(
    EditorAttributes,
    readAttributes(file, root, EditorAttributes),
  );
  const variation = root.children.find(({ name }) => name === 'variation');
  const parts: Part[] = [];
  for (const element of root.children) {
    const schema = own(partSchemas, element.name);
    if (schema) parts.push(await readPart(file, element, schema));
  }
  return {
    tags: tags as string[],
    drawDistance: drawDistance as number,
    parts,
    variation: withDefaults(
      Variation,
      variation && readAttributes(file, variation, Variation),
    ) as Variation,
  };
}

/** Whether a component's `model` attribute is a path, which is then from the file's own folder. */
export function hasModelPath(config: ProjectConfig, type: string): boolean {
  const model = componentTypes(config).get(type)?.schema.properties.model;
  return !model?.enum && [undefined, 'model', 'asset'].includes(model?.refersTo);
}

/** Reads an `engine.xml`. */
export async function readComponents(file: XmlFile, config: ProjectConfig): Promise<Components> {
  if (file.root.name === 'node') return readNodeComponents(file);
  expectRoot(file, 'engine');
  const components = new Map<string, Component>();
  for (const element of file.root.children) {
    if (element.name !== 'component') continue;
    const [id, type] = ['id', 'type'].map((name) => element.attributes.get(name)?.trim());
    if (!type) throw file.errorAt(element, '<component> has no "type".');
    if (!id || !ID_PATTERN.test(id)) {
      throw file.errorAt(
        element,
        '<component> needs an "id" of letters, digits, "_" or "-". Overrides in levels refer to it.',
      );
    }
    if (components.has(id)) throw file.errorAt(element, `Two components have the id "${id}".`);
    const schema = componentTypes(config).get(type)?.schema ?? UnknownComponent;
    const { id: _, ...values } = readAttributes(file, element, schema);
    if (typeof values.model === 'string' && values.model !== '' && hasModelPath(config, type))
      values.model = await file.locate(element, values.model);
    components.set(id, file.readFrom(element, { ...values, type }));
  }
  return Object.fromEntries(components);
}
