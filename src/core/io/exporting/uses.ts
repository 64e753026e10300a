import { memoized } from '../../base/memo';
import type { TSchema } from '@sinclair/typebox';
import { compareText } from '../../base/text';
import type { Catalog } from '../../model/catalog/catalog';
import { partSchemas } from '../../model/catalog/definition';
import { registryOf } from '../../model/config/config';
import { schemasIn } from '../../model/config/fieldValues';
import { variableSchema } from '../../model/config/variableSchema';
import { levelFormat, type Level } from '../../model/level/level';
import { levelParts } from '../../model/level/levelParts';
import type { Script } from '../../model/nodes/nodeDoc';
import { nodeParts } from '../../model/nodes/nodeParts';
import { NAMED_FILES } from '../../model/references/namedFiles';
import { scriptNodes } from '../../model/scripts/registry';
import type { RecordRef } from '../../records/change';
import {
  plainRecords,
  referencesIn,
  referencesInParts,
  type FoundReference,
} from '../../records/references';
import { countDoodads } from '../../scene/doodads/doodads';

/** The names and paths of the project's files that something refers to, sorted. */
export type Uses = Record<keyof typeof NAMED_FILES, string[]>;

type Use = Pick<FoundReference, 'refersTo' | 'target'>;

/** What the defaults in a schema name, at any depth. */
const defaultReferences = memoized((schema: TSchema): Use[] =>
  schemasIn(schema)
    .filter(({ hasOwnDefault }) => hasOwnDefault)
    .flatMap((each) => referencesIn(each, each.default)),
);

/** What a record names, and what the defaults of its components and its graph's kind do. */
const usedBy = (catalog: Catalog, ref: RecordRef, record: unknown): Use[] =>
  levelParts(catalog, ref, record).flatMap(({ schema, value, path }) => [
    ...referencesIn(schema, value, path),
    ...defaultReferences(schema),
  ]);

function* referencesFrom(
  level: Level,
  catalog: Catalog,
  scripts: Iterable<Script>,
): Generator<Use> {
  for (const target of countDoodads(level).keys()) yield { refersTo: 'doodad', target };
  for (const { table, id, record } of plainRecords(levelFormat, level))
    yield* usedBy(catalog, { table, id }, record);
  for (const prefab of catalog.prefabs) {
    for (const { kind } of prefab.doodads) yield { refersTo: 'doodad', target: kind };
    for (const table of ['entities', 'graphNodes'] as const)
      for (const [id, record] of Object.entries(prefab[table]))
        yield* usedBy(catalog, { table, id }, record);
  }
  for (const { name, parts, components } of catalog.definitions) {
    for (const part of parts) yield* referencesIn(partSchemas[part.type], part);
    yield* usedBy(catalog, { table: 'entities', id: name }, { components });
  }
  const library = scriptNodes(registryOf(catalog.config));
  for (const doc of scripts) {
    for (const [id, node] of doc.nodes)
      yield* referencesInParts(nodeParts({ doc, library, catalog }, id, node));
    for (const [, variable] of doc.variables)
      yield* defaultReferences(variableSchema(variable, catalog.config));
  }
}

/** What a level, the catalog's definitions and prefabs, and some scripts use. */
export function usesOf(level: Level, catalog: Catalog, scripts: Iterable<Script>): Uses {
  const found = new Map(Object.keys(NAMED_FILES).map((kind) => [kind, new Set<string>()]));
  for (const { refersTo, target } of referencesFrom(level, catalog, scripts))
    found.get(refersTo)?.add(target);
  return Object.fromEntries(
    [...found].map(([kind, targets]) => [kind, [...targets].sort(compareText)]),
  ) as Uses;
}
