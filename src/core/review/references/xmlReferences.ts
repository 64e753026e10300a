import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { TObject } from '@sinclair/typebox';
import { folderOf } from '../../base/paths';
import type { Catalog } from '../../model/catalog/catalog';
import { componentSchemaOf } from '../../model/catalog/resolveComponents';
import { partSchemas } from '../../model/catalog/definition';
import { namedFileOf } from '../../model/references/namedFiles';
import { camelCase } from '../../io/urho/components';
import { attributeValue } from '../../io/xml/attributes';
import { decodeEntities } from '../../io/xml/xml';
import { attributeOf, tagsIn, type XmlAttribute, type XmlTag } from '../../io/xml/xmlTags';
import { escapedFor } from '../../io/xml/xmlWriter';
import { own, type JsonObject, type Path } from '../../records/json';
import { referencesIn } from '../../records/references';
import { namesInComponent, type NameInValue } from './namesInRecord';
import { escapeForJson, spanOfSlice, type Name, type Reference, type Slice } from './reference';

/** An `editor.xml` or `engine.xml`. */
export interface LibraryFile {
  readonly file: string;
  readonly text: string;
  readonly catalog: Catalog;
}

const ENTITIES = /&(#x[0-9a-f]+|#\d+|amp|lt|gt|quot|apos);/gi;

/** Whether the library reads the path in an attribute from the file's own folder. */
const isRelative = ({ name }: XmlTag, path: Path): boolean =>
  name === 'component' ? path.join() === 'model' : ['src', 'materials'].includes(String(path[0]));

const valueOf = (attribute: XmlAttribute | undefined): string =>
  decodeEntities(attribute?.value ?? '');

/** Where each item of a list stands, without the spaces around it. */
const itemsIn = (text: string, separator: string): Slice[] =>
  [
    ...text.matchAll(new RegExp(`[^${separator}\\s]([^${separator}]*[^${separator}\\s])?`, 'g')),
  ].map(({ 0: item, index }) => [index, index + item.length]);

const trimmed = (text: string): Slice => [
  text.length - text.trimStart().length,
  text.trimEnd().length,
];

function inValue(
  { file, text }: LibraryFile,
  { value, valueSpan }: XmlAttribute,
  name: Name,
  slice: Slice,
): Reference {
  const { offset } = valueSpan!;
  return {
    ...name,
    file,
    span: () => spanOfSlice(value, offset, ENTITIES, slice),
    escape: (fresh) => escapedFor(text[offset - 1], fresh),
  };
}

/** A name that was found in a tag's values, at its place in the text. A value may be a list, or JSON. */
function placed(xml: LibraryFile, tag: XmlTag, found: NameInValue): Reference | [] {
  const { space, name, owner, path, onKey } = found;
  const [key, ...inner] = path;
  const attribute = attributeOf(tag, String(key))!;
  const named = { space, name, owner };
  if (onKey && inner.length === 0)
    return { ...named, file: xml.file, span: () => attribute.nameSpan, escape: (fresh) => fresh };
  const value = valueOf(attribute);
  if (inner.length > 0 && /^\s*[[{]/.test(value)) {
    const node = findNodeAtLocation(parseTree(value)!, inner);
    const token = onKey ? node?.parent?.children?.[0] : node;
    if (!token) return [];
    const within = inValue(xml, attribute, named, [
      token.offset + 1,
      token.offset + token.length - 1,
    ]);
    return { ...within, escape: (fresh) => within.escape(escapeForJson(fresh)) };
  }
  const slice = inner.length === 0 ? trimmed(value) : itemsIn(value, ',')[Number(inner[0])];
  return {
    ...inValue(xml, attribute, named, slice),
    base: isRelative(tag, path) && !namedFileOf(space)?.folder ? folderOf(xml.file) : undefined,
  };
}

const valuesOf = ({ attributes }: XmlTag, schema: TObject | undefined): JsonObject =>
  Object.fromEntries(
    attributes
      .filter(({ name, valueSpan }) => valueSpan && name !== 'id')
      .map((each) => [
        each.name,
        attributeValue(own(schema?.properties, each.name), valueOf(each)),
      ]),
  );

function namesInTag({ catalog }: LibraryFile, tag: XmlTag): NameInValue[] {
  const partSchema = own<TObject>(partSchemas, tag.name);
  if (partSchema)
    return referencesIn(partSchema, valuesOf(tag, partSchema)).map(
      ({ refersTo, target, path }) => ({ space: refersTo, name: target, path }),
    );
  const [type, script] = ['type', 'script'].map((key) => valueOf(attributeOf(tag, key)).trim());
  if (tag.name !== 'component' || type === '') return [];
  const component = { type, script };
  const schema = componentSchemaOf(catalog, { components: { component } }, 'component');
  const part = {
    path: [],
    schema: schema ?? ({} as TObject),
    value: valuesOf(tag, schema),
    component,
  };
  return [...namesInComponent(catalog, part)];
}

/** A `<node>` keeps its models and materials as `Model;path` and `Material;a;b`. */
function* urhoReferences(xml: LibraryFile, tags: readonly XmlTag[]): Generator<Reference> {
  const obstacle = 'It is an Urho3D node, whose component types and attributes are the engine’s.';
  let owner = '';
  for (const tag of tags) {
    const [type, name, value] = ['type', 'name', 'value'].map((key) => attributeOf(tag, key));
    if (tag.name === 'node') owner = '';
    if (tag.name === 'component' && type?.valueSpan) {
      owner = valueOf(type).trim();
      const named = { space: 'componentType', name: owner };
      yield { ...inValue(xml, type, named, trimmed(valueOf(type))), obstacle };
    }
    if (tag.name !== 'attribute' || !name?.valueSpan || !value?.valueSpan) continue;
    const [key, text] = [valueOf(name), valueOf(value)];
    const variable = { space: 'componentVariable', owner, name: camelCase(key) };
    if (own(xml.catalog.config.components, owner))
      yield { ...inValue(xml, name, variable, trimmed(key)), obstacle };
    if (key !== 'Model' && key !== 'Material') continue;
    for (const slice of itemsIn(text, ';').slice(1)) {
      const resource = { space: key.toLowerCase(), name: text.slice(...slice) };
      yield { ...inValue(xml, value, resource, slice), isResource: true };
    }
  }
}

export function xmlReferences(xml: LibraryFile): Reference[] {
  const tags = tagsIn(xml.text);
  if (tags[0]?.name === 'node') return [...urhoReferences(xml, tags)];
  return tags
    .filter(({ depth }) => depth === 1)
    .flatMap((tag) => namesInTag(xml, tag).flatMap((found) => placed(xml, tag, found)));
}
