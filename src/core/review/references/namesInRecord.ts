import type { TSchema } from '@sinclair/typebox';
import { commonFields } from '../../model/components/componentType';
import { Entity } from '../../model/components/entity';
import type { ProjectConfig } from '../../model/config/config';
import { VARIABLES_KEYS } from '../../model/config/declarations';
import type { Variable } from '../../model/config/variables';
import { variableSchema } from '../../model/config/variableSchema';
import type { DoodadCell } from '../../model/doodads/cell';
import { nodeFields } from '../../model/graphs/graphKind';
import { kindOfNode, type GraphNode } from '../../model/graphs/graphNode';
import type { Catalog } from '../../model/catalog/catalog';
import { CHUNK_OWNERS, parseChunkId } from '../../model/heightfield/channel';
import { NAMED_FILES, namedFileOf, pathOfName } from '../../model/references/namedFiles';
import { ROOT, type RecordRef } from '../../records/change';
import { isObject, own, valueAt, type Json, type Path } from '../../records/json';
import { referencesIn } from '../../records/references';
import { childSchema } from '../../records/schema';
import { partsOf, type Part, type Scope } from '../context/parts';
import { overriddenIds } from './idPaths';
import { pinOwner } from './functionMembers';
import type { Name, Slice } from './reference';

/** A name within a record, or within a component of an `engine.xml`. */
export interface NameInValue extends Name {
  readonly path: Path;
  readonly onKey?: boolean;
  readonly defines?: boolean;
  /** Where the name is only a part of the key or text. */
  readonly slice?: Slice;
}

const marked = (schema: TSchema, value: Json, at: Path): NameInValue[] =>
  referencesIn(schema, value, at).map(({ refersTo, target, path, onKey }) => ({
    space: refersTo,
    name: target,
    path,
    onKey,
  }));

/** The keys of a value, as variables of `owner`. A struct `drop` in `Loot` owns its fields as `Loot.drop`, and a shared one as itself. */
function* variablesSet(
  space: string,
  owner: string,
  { schema, value, path }: { schema?: TSchema; value?: Json; path: Path },
  reserved: object = {},
): Generator<NameInValue> {
  if (typeof value !== 'object' || value === null) return;
  if (schema?.widget === 'struct' && schema.typeName !== undefined)
    [space, owner] = ['structField', schema.typeName];
  const isList = Array.isArray(value);
  for (const [name, member] of Object.entries(value)) {
    if (member === undefined || Object.hasOwn(reserved, name)) continue;
    const inner = {
      schema: childSchema(schema, name),
      value: member,
      path: [...path, isList ? Number(name) : name],
    };
    if (!isList) yield { space, owner, name, path: inner.path, onKey: true };
    if (inner.schema?.properties || inner.schema?.items?.properties || inner.schema?.items?.items)
      yield* variablesSet(space, isList ? owner : `${owner}.${name}`, inner);
  }
}

export function* namesInComponent({ config }: Catalog, part: Part): Generator<NameInValue> {
  const { value, path, component: { type, script } = {} } = part;
  yield* marked(part.schema, value, path);
  if (typeof type !== 'string' || !isObject(value)) return;
  if (value.type !== undefined)
    yield { space: 'componentType', name: type, path: [...path, 'type'] };
  if (type !== 'script') return yield* variablesSet('componentVariable', type, part, commonFields);
  const file = typeof script === 'string' && pathOfName(config, NAMED_FILES.script, script);
  if (file)
    yield* variablesSet('variables', file, {
      schema: childSchema(part.schema, 'variables'),
      value: value.variables,
      path: [...path, 'variables'],
    });
}

/** A default value may name a file, and a list or struct declares further variables. */
function* namesInVariable(
  config: ProjectConfig,
  space: string,
  owner: string,
  variable: Variable,
  path: Path,
): Generator<NameInValue> {
  if (!isObject(variable)) return;
  const schema = variable.default !== undefined && variableSchema(variable, config);
  if (schema) {
    const held = { schema, value: variable.default as Json, path: [...path, 'default'] };
    yield* marked(schema, held.value, held.path).filter(({ space }) => namedFileOf(space));
    if (schema.properties || schema.items) yield* variablesSet(space, owner, held);
  }
  if (variable.of) yield* namesInVariable(config, space, owner, variable.of, [...path, 'of']);
  yield* variablesDeclared(config, space, owner, variable.fields, [...path, 'fields']);
}

function* variablesDeclared(
  config: ProjectConfig,
  space: string,
  owner: string,
  variables: unknown,
  at: Path,
): Generator<NameInValue> {
  for (const [name, variable] of Object.entries(isObject(variables) ? variables : {})) {
    const path = [...at, name];
    yield { space, owner, name, path, onKey: true, defines: true };
    yield* namesInVariable(
      config,
      space,
      `${owner}.${name}`,
      variable as unknown as Variable,
      path,
    );
  }
}

interface DeclaredNames {
  readonly space: string;
  /** The space of its variables. */
  readonly variables?: string;
  readonly list?: { readonly key: string; readonly space: string; readonly defines: boolean };
}

/** The keys of hillfort.json that declare names. Some declarations have variables, and one list of names. */
const DECLARATIONS: Readonly<Record<string, DeclaredNames>> = {
  structs: { space: 'struct', variables: 'structField' },
  choices: { space: 'choice' },
  components: {
    space: 'componentType',
    variables: 'componentVariable',
    list: { key: 'functions', space: 'componentFunction', defines: true },
  },
  graphKinds: {
    space: 'graphKind',
    variables: 'graphVariable',
    list: { key: 'graphWide', space: 'graphVariable', defines: false },
  },
};

function* namesDeclared(config: ProjectConfig, key: string, record: Json): Generator<NameInValue> {
  const kind = own(DECLARATIONS, key);
  if (!kind || !isObject(record)) return;
  const holder = own<string>(VARIABLES_KEYS, key)!;
  for (const [owner, declaration] of Object.entries(record)) {
    yield { space: kind.space, name: owner, path: [owner], onKey: true, defines: true };
    if (!kind.variables || !isObject(declaration)) continue;
    yield* variablesDeclared(config, kind.variables, owner, declaration[holder], [owner, holder]);
    if (!kind.list) continue;
    const { key: list, space, defines } = kind.list;
    for (const [index, name] of ((declaration[list] ?? []) as string[]).entries())
      yield { space, owner, name, path: [owner, list, index], defines };
  }
}

function* namesInPart(scope: Scope, { table }: RecordRef, part: Part): Generator<NameInValue> {
  // `namesInVariable` reads a default, since it knows whose fields are set there.
  if (part.isDefault) return;
  if (part.component) return yield* namesInComponent(scope.catalog, part);
  yield* marked(part.schema, part.value, part.path);
  if (table !== 'graphNodes') return;
  const node = part.value as GraphNode;
  if (node.kind !== undefined) yield { space: 'graphKind', name: node.kind, path: ['kind'] };
  yield* variablesSet('graphVariable', kindOfNode(node), part, nodeFields);
}

/** All the names in one record of `file`, as its schema and its place tell them. An id has no owner yet. */
export function* namesInRecord(
  scope: Scope,
  file: string,
  ref: RecordRef,
  record: unknown,
): Generator<NameInValue> {
  const { table, id } = ref;
  const { config } = scope.catalog;
  const owners = own(CHUNK_OWNERS, table);
  if (owners) {
    const { owner: name } = parseChunkId(id);
    yield { space: owners, name, path: [], onKey: true, slice: [0, name.length] };
  } else if (table === 'doodads') {
    for (const [index, name] of (record as DoodadCell).kinds.entries())
      yield { space: 'doodad', name, path: [index, 0] };
  } else if (table === ROOT || !scope.kind.format.sections.get(table)!.packing) {
    if (table !== ROOT) yield { space: table, name: id, path: [], onKey: true, defines: true };
    for (const part of partsOf(scope, ref, record)) yield* namesInPart(scope, ref, part);
    if (table === 'entities') yield* overriddenIds(scope.catalog, record as Entity);
    if (table === 'variables')
      yield* namesInVariable(config, 'variables', `${file}.${id}`, record as Variable, []);
    for (const list of table === 'functions' ? ['inputs', 'outputs'] : [])
      yield* variablesDeclared(
        config,
        'functionPin',
        pinOwner(file, id, list),
        valueAt(record, [list]) as Json,
        [list],
      );
    if (scope.kind.name === 'project') yield* namesDeclared(config, id, record as Json);
  }
}
