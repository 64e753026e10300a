import { Type, type TSchema } from '@sinclair/typebox';
import { CompletionItemKind } from 'vscode-languageserver';
import {
  inheritedComponents,
  partAt,
  resolveComponents,
  type Catalog,
  type Components,
} from '../core/model/catalog';
import { Entity } from '../core/model/components';
import {
  childSchema,
  own,
  ROOT,
  valueAt,
  writeRecord,
  type Location,
  type Path,
} from '../core/records';
import { cursorAt, spaceAt, type JsonSource } from '../core/review/language';
import { nodeGraphOf, schemaAt, type Scope } from '../core/review/context';
import type { Level } from '../core/model/level';
import { pinsOf, type NodeDoc } from '../core/model/nodes';
import { pathsIn } from '../core/scene/prefabs';
import { functionsFor, structsOf } from '../core/model/scripts';
import { choicesIn, type Choice } from './choices';
import { listedValues, wordAround, type Offer, type Offers } from './offers';
import { scopeOf, type Context } from './workspace';

interface Key extends Choice {
  readonly schema?: TSchema;
}

/** How much text around the cursor says what is being typed. */
const REACH = 200;

const oneLine = (value: unknown): string => writeRecord(undefined, value, '');

/** What can be overridden in the object at a path of an entity: components, or its prefab's entities. */
function overridable(
  catalog: Catalog,
  entity: Entity,
  [field, key, inner, ...rest]: Path,
): Choice[] {
  const componentsOf = (owner: string, components: Components): Choice[] =>
    Object.entries(components).map(([name, { type }]) => ({
      name,
      detail: `Overrides the ${owner}'s ${type}.`,
    }));
  if (field === 'components' && key === undefined)
    return componentsOf('Object', inheritedComponents(catalog, entity));
  if (field !== 'overrides' || entity.prefab === undefined || rest.length > 0) return [];
  const partOf = (path: string): Entity => partAt(catalog.prefabs, entity.prefab, path) ?? {};
  if (key === undefined)
    return pathsIn(catalog, entity.prefab).map((name) => ({ name, detail: partOf(name).name }));
  return inner === 'components'
    ? componentsOf('prefab', resolveComponents(catalog, partOf(String(key))))
    : [];
}

async function keysAt(context: Context, scope: Scope, at: Required<Location>): Promise<Key[]> {
  const { table, id, path } = at;
  const { format, plain } = scope.kind;
  if (path.length === 0) {
    const sections = [...format.sections.values()].map(({ name, kind, description, schema }) => {
      return { name, detail: description, schema: kind === 'table' ? Type.Object({}) : schema };
    });
    const version = plain
      ? []
      : [{ name: 'format', schema: Type.Integer({ default: format.version }) }];
    return table === ROOT ? [...version, ...sections] : [];
  }
  const schema = schemaAt(scope, { table, id, path: path.slice(0, -1) });
  const space = spaceAt(scope, at);
  const entity = table === 'entities' ? (scope.doc as Level).entities.get(id) : undefined;
  const named = [
    ...(space === 'doodad' || space === 'rule' ? await choicesIn(context, space) : []),
    ...(entity ? overridable(scope.catalog, entity, path.slice(0, -1)) : []),
  ];
  return [
    ...Object.entries<TSchema>(schema?.properties ?? {}).map(([name, field]) => ({
      name,
      detail: field.description,
      schema: childSchema(schema, name),
    })),
    ...named.map((choice) => ({ ...choice, schema: childSchema(schema, choice.name) })),
  ];
}

/** A value to start from: its opening, the part to type over, and its closing. */
function blankOf(schema: TSchema | undefined): [string, string, string] {
  const [type] = [schema?.type].flat();
  if (type === 'string') return ['"', JSON.stringify(schema!.default ?? '').slice(1, -1), '"'];
  if (type === 'object') return ['{', '', '}'];
  if (type === 'array') return ['[', oneLine(schema!.default ?? []).slice(1, -1), ']'];
  return ['', oneLine(schema?.default ?? (type === 'boolean' ? false : type ? 1 : null)), ''];
}

/** Names that only the record itself, or one that it points at, can tell. */
function localChoices(scope: Scope, { table, id, path }: Required<Location>): string[] {
  if (table === 'wires' && (path[0] === 'input' || path[0] === 'output')) {
    const wire = (scope.doc as NodeDoc).wires.get(id);
    const node = wire?.[path[0] === 'input' ? 'to' : 'from'] ?? '';
    return pinsOf(nodeGraphOf(scope), node)[`${path[0]}s`].map(({ name }) => name);
  }
  const node = table === 'nodes' ? (scope.doc as NodeDoc).nodes.get(id) : undefined;
  const structs = structsOf(scope.catalog.config);
  if (node && path.join() === 'values,struct') return [...structs.keys()];
  if (node && path.join() === 'values,field')
    return Object.keys(structs.get(String(node.values?.struct))?.properties ?? {});
  if (node && path.join() === 'values,function')
    return Object.keys(functionsFor(node, nodeGraphOf(scope)));
  if (table !== 'entities' || path.length !== 3 || path[0] !== 'components' || path[2] !== 'parent')
    return [];
  const components = resolveComponents(scope.catalog, (scope.doc as Level).entities.get(id) ?? {});
  return Object.keys(components).filter((other) => other !== path[1]);
}

async function valueOffers(
  context: Context,
  scope: Scope,
  at: Required<Location>,
): Promise<Offer[]> {
  const space = spaceAt(scope, at);
  const isOwnId = (name: string): boolean =>
    space === at.table && name === at.id && at.table !== 'nodes';
  const names: Choice[] = space
    ? await choicesIn(context, space, at, schemaAt(scope, at))
    : localChoices(scope, at).map((name) => ({ name }));
  return [
    ...names
      .filter(({ name }) => !isOwnId(name))
      .map(({ name, detail }) => ({
        label: name,
        detail,
        kind: CompletionItemKind.Reference,
        text: JSON.stringify(name),
      })),
    ...(space ? [] : listedValues(schemaAt(scope, at))).map((value) => ({
      label: typeof value === 'string' ? value : oneLine(value),
      kind: CompletionItemKind.Value,
      text: oneLine(value),
    })),
  ];
}

export async function completeJson(
  context: Context,
  source: JsonSource,
  offset: number,
): Promise<Offers | undefined> {
  const { parsed } = source;
  const cursor = cursorAt(parsed, offset);
  if (!cursor) return undefined;
  const { at, token } = cursor;
  const scope = scopeOf(source, context.catalog);
  const origin = Math.max(0, Math.min(offset, token?.offset ?? offset) - REACH);
  const near = parsed.pieces.slice(
    origin,
    Math.max(offset, (token?.offset ?? 0) + (token?.length ?? 0)) + REACH,
  );
  const written = token && near.slice(token.offset - origin, token.offset - origin + token.length);
  const isQuoted = written?.startsWith('"');
  // Text without its closing quote runs to the end of the line, most of which is not the word.
  const span = !token
    ? wordAround(near, offset, origin)
    : isQuoted && !/."$/.test(written!)
      ? { offset: token.offset, length: offset - token.offset }
      : token;
  if (!at.onKey) return { span, isQuoted, offers: await valueOffers(context, scope, at) };

  const next = /\S/.exec(near.slice(span.offset + span.length - origin))?.[0];
  const holder = valueAt(scope.doc[at.table].get(at.id), at.path.slice(0, -1)) as
    Record<string, unknown> | undefined;
  const isWritten = (name: string): boolean =>
    name !== token?.value &&
    (at.path.length === 0 ? parsed.find(ROOT, name) : own(holder, name)) !== undefined;
  const offers = (await keysAt(context, scope, at))
    .filter(({ name }) => !isWritten(name))
    .map(({ name, detail, schema }): Offer => {
      const key = {
        label: name,
        detail,
        kind: CompletionItemKind.Property,
        text: JSON.stringify(name),
      };
      const [open, placeholder, close] = blankOf(schema);
      return next === ':'
        ? key
        : {
            ...key,
            text: `${key.text}: ${open}`,
            placeholder,
            after: close + (next === '"' ? ',' : ''),
          };
    });
  return { span, isQuoted, offers };
}
