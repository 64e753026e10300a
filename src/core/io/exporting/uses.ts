import { countDoodads } from '../../scene/doodads/doodads';
import { levelFormat, type Level } from '../../model/level/level';
import { referencesOf } from '../../model/level/levelReferences';
import { componentTypes } from '../../model/catalog/resolveComponents';
import type { Script } from '../../model/nodes/nodeDoc';
import type { Catalog } from '../../model/catalog/catalog';
import type { JsonObject } from '../../records/json';
import { plainRecords, referencesIn, type FoundReference } from '../../records/references';
import { scriptNodes } from '../../model/scripts/registry';
import { compareText } from '../../base/text';
import { registryOf } from '../../model/config/config';

const USE_KINDS = ['doodad', 'object', 'script', 'model', 'image'] as const;

/** The names and paths of the project's files that something refers to, sorted. */
export type Uses = Record<(typeof USE_KINDS)[number], string[]>;

function* referencesFrom(
  level: Level,
  catalog: Catalog,
  scripts: Iterable<Script>,
): Generator<Pick<FoundReference, 'refersTo' | 'target'>> {
  for (const target of countDoodads(level).keys()) yield { refersTo: 'doodad', target };
  for (const { table, id, record } of plainRecords(levelFormat, level))
    yield* referencesOf(catalog, { table, id }, record);
  for (const { parts, components } of catalog.definitions) {
    for (const part of parts)
      if ('src' in part)
        yield { refersTo: part.type === 'image' ? 'image' : 'model', target: part.src };
    for (const component of Object.values(components)) {
      const schema = componentTypes(catalog.config).get(component.type ?? '')?.schema;
      if (schema) yield* referencesIn(schema, component as JsonObject);
    }
  }
  for (const { nodes } of scripts) {
    for (const [, { type, values = {} }] of nodes) {
      const settings = scriptNodes(registryOf(catalog.config)).get(type)?.settings;
      if (settings) yield* referencesIn(settings, values);
    }
  }
}

/** What a level, the catalog's definitions and some scripts use. */
export function usesOf(level: Level, catalog: Catalog, scripts: Iterable<Script>): Uses {
  const found = new Map<string, Set<string>>(USE_KINDS.map((kind) => [kind, new Set()]));
  for (const { refersTo, target } of referencesFrom(level, catalog, scripts))
    found.get(refersTo)?.add(target);
  return Object.fromEntries(
    [...found].map(([kind, targets]) => [kind, [...targets].sort(compareText)]),
  ) as Uses;
}
