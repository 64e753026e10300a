import type { TObject } from '@sinclair/typebox';
import type { Components } from '../../model/catalog/resolveComponents';
import { ProjectConfig } from '../../model/config/config';
import { own, sameValue } from '../../records/json';
import { attributeText } from '../xml/attributes';
import {
  EditorAttributes,
  partSchemas,
  Variation,
  type Appearance,
} from '../../model/catalog/definition';
import { writeElement, type NewElement } from '../xml/xmlWriter';
import { hasModelPath } from './readDefinition';

/** All that a definition's two files say. */
export interface DefinitionContent extends Appearance {
  readonly components: Components;
}

/** How a file in `folder` names another of the project. */
export function relativePath(folder: string, path: string): string {
  const [from, to] = [folder, path].map((steps) => steps.split('/').filter(Boolean));
  let shared = 0;
  while (shared < from.length && shared < to.length - 1 && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/');
}

/** A list cannot hold an empty slot, so that takes a material which keeps the later ones in place. */
const withoutGaps = (materials: readonly string[]): string[] =>
  materials.flatMap((path) => path || (materials.find(Boolean) ?? []));

/** `pathKey` is the attribute, if any, whose path is written from `folder`. */
function elementOf(
  name: string,
  values: object,
  folder: string,
  schema?: TObject,
  pathKey = 'src',
): NewElement {
  const written = Object.entries(values).flatMap(([key, value]) => {
    if (value === undefined || sameValue(value, own(schema?.properties, key)?.default)) return [];
    const relative = (path: string): string => relativePath(folder, path);
    if (key === pathKey && typeof value === 'string') return [[key, relative(value)]];
    if (name === 'model' && key === 'materials')
      return [[key, attributeText(withoutGaps(value).map(relative))]];
    return [[key, attributeText(value)]];
  });
  return { name, attributes: Object.fromEntries(written) };
}

/** The text of `editor.xml` and `engine.xml` for a definition in `folder`, by file name. */
export function writeDefinition(
  content: DefinitionContent,
  folder: string,
  config: ProjectConfig = {},
): Record<string, string> {
  const { tags, drawDistance, variation, parts, components } = content;
  const varied = elementOf('variation', variation, folder, Variation);
  const editor = {
    ...elementOf('editor', { tags, drawDistance }, folder, EditorAttributes),
    children: [
      ...(Object.keys(varied.attributes).length > 0 ? [varied] : []),
      ...parts.map(({ type, ...values }) => elementOf(type, values, folder, partSchemas[type])),
    ],
  };
  const children = Object.entries(components).map(([id, { type, ...values }]) =>
    elementOf(
      'component',
      { id, type, ...values },
      folder,
      undefined,
      hasModelPath(config, type ?? '') ? 'model' : '',
    ),
  );
  return {
    'editor.xml': writeElement(editor),
    'engine.xml': writeElement({ name: 'engine', attributes: {}, children }),
  };
}
