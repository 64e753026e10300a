import { Type, type TSchema } from '@sinclair/typebox';
import { commonFields } from '../../model/components/componentType';
import { componentSchemaOf, componentTypes } from '../../model/catalog/resolveComponents';
import { generatorNodes } from '../../edit/generators/registry';
import { nodeFields } from '../../model/graphs/graphKind';
import { kindOfNode, type GraphNode } from '../../model/graphs/graphNode';
import { graphKinds } from '../../model/graphs/kinds';
import type { Entity } from '../../model/components/entity';
import { pinsOf, type Graph } from '../../model/nodes/graph';
import type { NodeDoc, NodeRecord } from '../../model/nodes/nodeDoc';
import type { Catalog } from '../../model/catalog/catalog';
import type { Doc, RecordRef } from '../../records/change';
import { sectionOf } from '../../records/format';
import { isObject, type Json, type JsonObject, type Path } from '../../records/json';
import type { Location } from '../../records/problem';
import { childSchema } from '../../records/schema';
import { scriptNodes } from '../../model/scripts/registry';
import { registryOf } from '../../model/config/config';
import type { FileKind } from './fileKinds';

/** A document, with all that its schemas depend on. */
export interface Scope {
  readonly kind: FileKind;
  readonly doc: Doc;
  readonly catalog: Catalog;
}

/** A stretch of a record that one schema describes. */
export interface Part {
  readonly path: Path;
  readonly schema: TSchema;
  readonly value: Json;
  /** Its schema depends on a type or kind that it names, so reading has not checked it. */
  readonly isTyped?: boolean;
}

const [UnknownComponent, UnknownNode] = [commonFields, nodeFields].map((fields) =>
  Type.Partial(Type.Object(fields), { additionalProperties: true }),
);

export const nodeGraphOf = ({ kind, doc, catalog }: Scope): Graph => ({
  doc: doc as NodeDoc,
  library: (kind.name === 'script' ? scriptNodes : generatorNodes)(registryOf(catalog.config)),
  catalog,
});

function entityParts({ catalog }: Scope, schema: TSchema, entity: Entity): Part[] {
  const { components } = entity;
  const value = { ...entity, components: undefined };
  const parts: Part[] = [{ path: [], schema, value }];
  for (const id in components) {
    const component = components[id];
    if (component === null) continue;
    // Most components name a type whose schema is ready, and need no merging with their Object's.
    const known =
      component.type === undefined || component.type === 'script'
        ? componentSchemaOf(catalog, entity, id)
        : componentTypes(catalog.config).get(component.type)?.schema;
    parts.push({
      path: ['components', id],
      schema: known ?? UnknownComponent,
      value: component as JsonObject,
      isTyped: true,
    });
  }
  return parts;
}

function nodeParts(scope: Scope, schema: TSchema, id: string, node: NodeRecord): Part[] {
  const graph = nodeGraphOf(scope);
  const definition = graph.library.get(node.type);
  const parts: Part[] = [{ path: [], schema, value: node }];
  if (!definition) return parts;
  const inputs = pinsOf(graph, id).inputs.filter(({ type }) => type !== 'exec');
  const properties = {
    ...Object.fromEntries(inputs.map((pin) => [pin.name, pin.schema ?? Type.Unknown()])),
    ...definition.settings?.properties,
  };
  const values = Type.Unsafe({ type: 'object', properties });
  return [...parts, { path: ['values'], schema: values, value: node.values ?? {}, isTyped: true }];
}

/** A record, split where the type of a component or node brings its own schema. The outermost is first. */
export function partsOf(scope: Scope, { table, id }: RecordRef, record: unknown): Part[] {
  const schema = sectionOf(scope.kind.format, table, id)?.schema;
  if (!schema) return [];
  if (isObject(record) && table === 'entities') return entityParts(scope, schema, record);
  if (isObject(record) && table === 'nodes')
    return nodeParts(scope, schema, id, record as NodeRecord);
  if (isObject(record) && table === 'graphNodes') {
    const kind = graphKinds(scope.catalog.config).get(kindOfNode(record as GraphNode));
    return [{ path: [], schema: kind?.schema ?? UnknownNode, value: record, isTyped: true }];
  }
  return [{ path: [], schema, value: record as Json }];
}

/** The schema of the value at a location, whether or not that is written yet. */
export function schemaAt(scope: Scope, { table, id, path = [] }: Location): TSchema | undefined {
  const part = partsOf(scope, { table, id }, scope.doc[table].get(id)).findLast((part) =>
    part.path.every((step, index) => step === path[index]),
  );
  return path.slice(part?.path.length).reduce(childSchema, part?.schema);
}
