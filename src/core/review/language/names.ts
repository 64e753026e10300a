import { CHUNK_OWNERS, parseChunkId } from '../../model/heightfield/channel';
import type { Name } from '../references/reference';
import type { TSchema } from '@sinclair/typebox';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { ROOT } from '../../records/change';
import { own } from '../../records/json';
import type { Location } from '../../records/problem';
import type { Span } from '../../base/text';
import { cursorAt } from './cursor';
import { JsonSource } from './jsonSource';
import { schemaAt, type Scope } from '../context/parts';
import { schemaOfTag } from './xmlSchemas';
import type { XmlSource } from './xmlSource';
import { tagsIn, touches } from '../../io/xml/xmlTags';

export type { Name };

const PROJECT_KEYS: Readonly<Record<string, string>> = {
  components: 'componentType',
  graphKinds: 'graphKind',
  structs: 'struct',
  choices: 'choice',
  rules: 'rule',
};

export const spaceOfSchema = (schema: TSchema | undefined): string | undefined =>
  schema?.refersTo ?? (schema?.widget === 'event' ? 'event' : undefined);

/** What kind of name belongs at a location, if any. */
export function spaceAt(scope: Scope, at: Required<Location>): string | undefined {
  const { table, id, path, onKey } = at;
  if (onKey) {
    if (scope.kind.name === 'project') return path.length === 1 ? own(PROJECT_KEYS, id) : undefined;
    if (path.length > 0)
      return schemaAt(scope, { table, id, path: path.slice(0, -1) })?.keysReferTo;
    return (
      own(CHUNK_OWNERS, table) ??
      (table === ROOT || scope.kind.format.sections.get(table)!.packing ? undefined : table)
    );
  }
  const key = path.join('/');
  if (table === 'entities' && /^(overrides\/.+\/)?components\/[^/]+\/type$/.test(key))
    return 'componentType';
  if (table === 'graphNodes' && key === 'kind') return 'graphKind';
  if (table === 'nodes' && key === 'type') return 'nodeType';
  return spaceOfSchema(schemaAt(scope, at));
}

const unquoted = ({ offset, length }: Span): Span => ({ offset: offset + 1, length: length - 2 });

/** Doodads and Objects are found in any letter case. */
const canonical = (catalog: Catalog, space: string, name: string): string =>
  space === 'doodad' || space === 'object'
    ? (findDefinition(catalog, space, name)?.name ?? name)
    : name.trim();

function namesInXml({ root, text }: XmlSource, { config }: Catalog): (Name & { span: Span })[] {
  return tagsIn(text).flatMap((tag) =>
    tag.attributes.flatMap(({ name, value, valueSpan }) => {
      const isType = tag.name === 'component' && name === 'type';
      const space = isType
        ? 'componentType'
        : spaceOfSchema(own(schemaOfTag(root, tag, config)?.properties, name));
      return space && valueSpan ? { space, name: value.trim(), span: valueSpan } : [];
    }),
  );
}

export function nameAt(
  source: JsonSource | XmlSource,
  catalog: Catalog,
  offset: number,
): (Name & { span: Span }) | undefined {
  if (!(source instanceof JsonSource)) {
    return namesInXml(source, catalog).find(({ span }) => touches(span, offset));
  }
  const { at, token } = cursorAt(source.parsed, offset) ?? {};
  if (!at || typeof token?.value !== 'string' || token.value === '') return undefined;
  const space = spaceAt({ kind: source.kind, doc: source.parsed.doc, catalog }, at);
  if (!space) return undefined;
  if (!own(CHUNK_OWNERS, at.table))
    return { space, name: canonical(catalog, space, token.value), span: unquoted(token) };
  const { owner } = parseChunkId(at.id);
  return { space, name: owner, span: { offset: token.offset + 1, length: owner.length } };
}
