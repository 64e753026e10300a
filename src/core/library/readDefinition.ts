import { Type } from '@sinclair/typebox';
import type { Component } from '../components/componentEntry';
import { commonFields } from '../components/componentType';
import { componentTypes, type Components } from '../components/resolve';
import { ID_PATTERN } from '../ids';
import type { ProjectConfig } from '../project/config';
import { resolveWithin } from '../project/paths';
import { own } from '../records/json';
import { withDefaults } from '../records/schema';
import { readAttributes } from './attributes';
import { EditorAttributes, partSchemas, Variation, type Definition, type Part } from './definition';
import { readXml, xmlError, type XmlElement } from './xml';

export type Appearance = Pick<Definition, 'tags' | 'drawDistance' | 'parts' | 'variation'>;

export const noAppearance: Appearance = {
  tags: [],
  drawDistance: 0,
  parts: [],
  variation: withDefaults(Variation, {} as Variation),
};

const UnknownComponent = Type.Partial(Type.Object(commonFields));

function rootOf(text: string, name: string): XmlElement {
  const root = readXml(text);
  if (root.name !== name)
    throw xmlError(text, root, `The root element must be <${name}>, not <${root.name}>.`);
  return root;
}

function projectPath(text: string, element: XmlElement, folder: string, written: string): string {
  const path = resolveWithin(folder, written);
  if (path === undefined)
    throw xmlError(text, element, `"${written}" leads outside the project, so it is not read.`);
  return path;
}

/** Reads the `editor.xml` of the definition in `folder`. Unknown elements are passed over. */
export function readEditorXml(text: string, folder: string): Appearance {
  const root = rootOf(text, 'editor');
  const { tags, drawDistance } = withDefaults(
    EditorAttributes,
    readAttributes(text, root, EditorAttributes),
  );
  const variation = root.children.find(({ name }) => name === 'variation');
  const parts = root.children.flatMap((element) => {
    const schema = own(partSchemas, element.name);
    if (!schema) return [];
    const values = withDefaults(schema, readAttributes(text, element, schema));
    if (typeof values.src === 'string') values.src = projectPath(text, element, folder, values.src);
    return { ...values, type: element.name } as Part;
  });
  return {
    tags: tags as string[],
    drawDistance: drawDistance as number,
    parts,
    variation: withDefaults(
      Variation,
      variation && readAttributes(text, variation, Variation),
    ) as Variation,
  };
}

/** Reads the `engine.xml` of the definition in `folder`. */
export function readEngineXml(text: string, folder: string, config: ProjectConfig): Components {
  const components = new Map<string, Component>();
  for (const element of rootOf(text, 'engine').children) {
    if (element.name !== 'component') continue;
    const [id, type] = ['id', 'type'].map((name) => element.attributes.get(name)?.trim());
    if (!type) throw xmlError(text, element, '<component> has no "type".');
    if (!id || !ID_PATTERN.test(id)) {
      throw xmlError(
        text,
        element,
        '<component> needs an "id" of letters, digits, "_" or "-". Overrides in levels refer to it.',
      );
    }
    if (components.has(id)) throw xmlError(text, element, `Two components have the id "${id}".`);
    const schema = componentTypes(config).get(type)?.schema ?? UnknownComponent;
    const { id: _, ...values } = readAttributes(text, element, schema);
    if (typeof values.model === 'string')
      values.model = projectPath(text, element, folder, values.model);
    components.set(id, { ...values, type });
  }
  return Object.fromEntries(components);
}
