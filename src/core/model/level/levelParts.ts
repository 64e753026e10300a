import { Type, type TSchema } from '@sinclair/typebox';
import type { RecordRef } from '../../records/change';
import { sectionOf } from '../../records/format';
import { isObject, own, type Json, type JsonObject, type Path } from '../../records/json';
import type { Part } from '../../records/references';
import type { Catalog } from '../catalog/catalog';
import { mergeOverride, partAt } from '../catalog/overrides';
import {
  componentSchemaOf,
  componentTypes,
  inheritedComponents,
} from '../catalog/resolveComponents';
import { commonFields } from '../components/componentType';
import type { Entity } from '../components/entity';
import { nodeFields } from '../graphs/graphKind';
import { kindOfNode, type GraphNode } from '../graphs/graphNode';
import { graphKinds } from '../graphs/kinds';
import { levelFormat } from './level';

const [UnknownComponent, UnknownNode] = [commonFields, nodeFields].map((fields) =>
  Type.Partial(Type.Object(fields), { additionalProperties: true }),
);

/** The parts of what is `written` at a path, whose components have the types that they have in `entity`. */
function writtenParts(
  catalog: Catalog,
  schema: TSchema,
  written: Entity,
  entity: Entity,
  at: Path,
): Part[] {
  const { components, overrides, ...fields } = written;
  const parts: Part[] = [{ path: at, schema, value: fields }];
  for (const id in components) {
    const value = components[id] as JsonObject | null;
    if (value === null) continue;
    // Most components name a type whose schema is ready, and need no merging with their Object's.
    const isWhole = value.type !== undefined && value.type !== 'script';
    const known = isWhole
      ? componentTypes(catalog.config).get(value.type as string)?.schema
      : componentSchemaOf(catalog, entity, id);
    parts.push({
      path: [...at, 'components', id],
      schema: known ?? UnknownComponent,
      value,
      isTyped: true,
      component: isWhole
        ? value
        : ({
            ...own(inheritedComponents(catalog, entity), id),
            ...entity.components![id],
          } as JsonObject),
    });
  }
  return parts;
}

function entityParts(catalog: Catalog, schema: TSchema, entity: Entity): Part[] {
  const parts = writtenParts(catalog, schema, entity, entity, []);
  for (const path in entity.overrides) {
    const override = entity.overrides[path];
    if (override === null) continue;
    const part = mergeOverride(partAt(catalog.prefabs, entity.prefab, path) ?? {}, override);
    const { additionalProperties } = schema.properties.overrides;
    parts.push(...writtenParts(catalog, additionalProperties, override, part, ['overrides', path]));
  }
  return parts;
}

/**
 * A record of a level, split where a component's type or a graph's kind brings its own schema. The
 * outermost part is first. Checks, completion and every search for references see a record this way.
 */
export function levelParts(catalog: Catalog, { table, id }: RecordRef, record: unknown): Part[] {
  const schema = sectionOf(levelFormat, table, id)?.schema;
  if (!schema) return [];
  if (isObject(record) && table === 'entities') return entityParts(catalog, schema, record);
  if (isObject(record) && table === 'graphNodes') {
    const kind = graphKinds(catalog.config).get(kindOfNode(record as GraphNode));
    return [{ path: [], schema: kind?.schema ?? UnknownNode, value: record, isTyped: true }];
  }
  return [{ path: [], schema, value: record as Json }];
}
