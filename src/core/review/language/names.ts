import type { TSchema } from '@sinclair/typebox';
import { resolveComponents } from '../../model/catalog/resolveComponents';
import type { Level } from '../../model/level/level';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import { ROOT } from '../../records/change';
import { isObject, own } from '../../records/json';
import { locate } from '../../records/locate';
import type { Location } from '../../records/problem';
import { Survey } from '../rules/survey';
import { parseChunkId } from '../../model/heightfield/channel';
import type { Span } from '../../base/text';
import { cursorAt } from './cursor';
import { eventUsesIn } from '../context/events';
import { JsonSource } from './jsonSource';
import { schemaAt, type Scope } from '../context/parts';
import type { ProjectContext } from '../context/projectContext';
import { schemaOfTag } from './xmlSchemas';
import type { XmlSource } from './xmlSource';
import { tagsIn, touches } from './xmlTags';

/** Something that is referred to by name. */
export interface Name {
  /** A schema's `refersTo`, or `event`, `componentType`, `graphKind`, `nodeType` or `rule`. */
  readonly space: string;
  readonly name: string;
}

export interface Occurrence {
  /** Of the name itself, without quotes. */
  readonly span: Span;
  /** A record's own key, or the place where an event is received. */
  readonly defines: boolean;
}

const CHUNK_OWNERS: Readonly<Record<string, string>> = {
  layerWeights: 'layers',
  maskWeights: 'masks',
};
const PROJECT_KEYS: Readonly<Record<string, string>> = {
  components: 'componentType',
  graphKinds: 'graphKind',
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
  if (table === 'entities' && /^components\/[^/]+\/type$/.test(key)) return 'componentType';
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

export function occurrencesIn(
  source: JsonSource | XmlSource,
  projectContext: ProjectContext,
  { space, name }: Name,
): Occurrence[] {
  const { catalog } = projectContext.project;
  if (!(source instanceof JsonSource)) {
    return namesInXml(source, catalog)
      .filter((found) => found.space === space && found.name === name)
      .map(({ span }) => ({ span, defines: false }));
  }
  const { kind, parsed } = source;
  const { doc } = parsed;
  const found: Occurrence[] = [];
  const add = (at: Location, defines = false): number =>
    found.push({ span: unquoted(locate(parsed, at)!), defines });
  const matches = (written: string): boolean => canonical(catalog, space, written) === name;

  if (own(doc, space) && parsed.find(space, name))
    add({ table: space, id: name, onKey: true }, true);
  for (const { refersTo, target, at } of new Survey(
    kind,
    catalog,
    doc,
    projectContext,
    '',
  ).references()) {
    if (refersTo === space && matches(target)) add(at);
  }
  for (const use of space === 'event' ? eventUsesIn(kind, doc) : []) {
    if (use.name === name) add(use.at, !use.sends && kind.name === 'script');
  }
  if (kind.name === 'level') {
    for (const [id, { kinds }] of space === 'doodad' ? (doc as Level).doodads : []) {
      kinds.forEach(
        (written, index) => matches(written) && add({ table: 'doodads', id, path: [index, 0] }),
      );
    }
    const table = Object.keys(CHUNK_OWNERS).find((chunks) => CHUNK_OWNERS[chunks] === space);
    for (const [id] of table ? doc[table] : []) {
      const { offset } = locate(parsed, { table: table!, id, onKey: true })!;
      if (parseChunkId(id).owner === name)
        found.push({ span: { offset: offset + 1, length: name.length }, defines: false });
    }
  }
  return found.sort((a, b) => a.span.offset - b.span.offset);
}

/** Where a level gives its entities' own values for an exposed variable of a script. */
export function variableValuesIn(
  { parsed }: JsonSource,
  catalog: Catalog,
  script: string,
  name: string,
): Occurrence[] {
  return [...(parsed.doc as Level).entities].flatMap(([id, entity]) =>
    Object.entries(entity.components ?? {}).flatMap(([key, component]) => {
      const isSet = isObject(component?.variables) && own(component.variables, name) !== undefined;
      if (!isSet || resolveComponents(catalog, entity)[key].script !== script) return [];
      const at = {
        table: 'entities',
        id,
        path: ['components', key, 'variables', name],
        onKey: true,
      };
      return { span: unquoted(locate(parsed, at)!), defines: false };
    }),
  );
}
