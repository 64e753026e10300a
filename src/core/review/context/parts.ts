import { declarationsIn } from '../../model/config/declarations';
import { variableSchema } from '../../model/config/variableSchema';
import { levelParts } from '../../model/level/levelParts';
import { nodeParts } from '../../model/nodes/nodeParts';
import type { Part } from '../../records/references';
import { type TSchema } from '@sinclair/typebox';
import { generatorNodes } from '../../edit/generators/registry';
import { type Graph } from '../../model/nodes/graph';
import type { NodeDoc, NodeRecord } from '../../model/nodes/nodeDoc';
import type { Catalog } from '../../model/catalog/catalog';
import type { Doc, RecordRef } from '../../records/change';
import { sectionOf } from '../../records/format';
import { isObject, type Json } from '../../records/json';
import type { Location } from '../../records/problem';
import { childSchema } from '../../records/schema';
import { scriptNodes } from '../../model/scripts/registry';
import { registryOf } from '../../model/config/config';
import type { FileKind } from './fileKinds';

export type { Part };

/** A document, with all that its schemas depend on. */
export interface Scope {
  readonly kind: FileKind;
  readonly doc: Doc;
  readonly catalog: Catalog;
}

export const nodeGraphOf = ({ kind, doc, catalog }: Scope): Graph => ({
  doc: doc as NodeDoc,
  library: (kind.name === 'script' ? scriptNodes : generatorNodes)(registryOf(catalog.config)),
  catalog,
});

/** A record, split where the type of a component, node or variable brings its own schema. The outermost is first. */
export function partsOf(scope: Scope, { table, id }: RecordRef, record: unknown): Part[] {
  if (scope.kind.name === 'level') return levelParts(scope.catalog, { table, id }, record);
  if (isObject(record) && table === 'nodes')
    return nodeParts(nodeGraphOf(scope), id, record as NodeRecord);
  const schema = sectionOf(scope.kind.format, table, id)?.schema;
  if (!schema) return [];
  const defaults = [...declarationsIn({ table, id }, record)].map(({ variable, path }) => ({
    path: [...path, 'default'],
    schema: variableSchema(variable, scope.catalog.config),
    value: (variable.default ?? null) as Json,
    isDefault: true,
  }));
  return [{ path: [], schema, value: record as Json }, ...defaults];
}

/** The schema of the value at a location, whether or not that is written yet. */
export function schemaAt(scope: Scope, { table, id, path = [] }: Location): TSchema | undefined {
  const part = partsOf(scope, { table, id }, scope.doc[table].get(id)).findLast((part) =>
    part.path.every((step, index) => step === path[index]),
  );
  return path.slice(part?.path.length).reduce(childSchema, part?.schema);
}
