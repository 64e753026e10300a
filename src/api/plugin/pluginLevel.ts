import { derivedId, InputError, memoized } from '../../core/base';
import type { Level } from '../../core/model/level';
import type { Table } from '../../core/records';
import type { Draft } from '../edit/draft';
import { levelInMemory } from '../edit/levelInMemory';
import type { Entity } from '../edit/types';
import type { PluginLevel, ReadonlyLevel } from './types';

/** Records never change, so they can be shared without a copy. Writing to one then throws at the plug-in's line. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const member of Array.isArray(value) ? value : Object.values(value)) frozen(member);
  return Object.freeze(value);
}

/** Made once for all the rules. A `Map` would make each pair again for each of them. */
const inOrder = memoized((entities: Table<unknown>): readonly [string, Entity][] =>
  entities.sorted().map((pair) => [pair[0], frozen(pair[1] as Entity)]),
);

/** Only going through it costs the whole table, so a loop of `get` and `update` stays linear. */
function entitiesOf({ entities }: Level): ReadonlyMap<string, Entity> {
  const map: ReadonlyMap<string, Entity> = {
    size: entities.size,
    has: (id) => entities.has(id),
    get: (id) => frozen(entities.get(id) as Entity | undefined),
    keys: () => new Map(map).keys(),
    values: () => new Map(map).values(),
    entries: () => inOrder(entities).values(),
    forEach: (visit) => inOrder(entities).forEach(([id, entity]) => visit(entity, id, map)),
    [Symbol.iterator]: () => inOrder(entities).values(),
  };
  return map;
}

/** What a plug-in gets of a draft. */
export const pluginLevelOf = (draft: Draft): PluginLevel =>
  Object.defineProperty(levelInMemory(draft) as PluginLevel, 'entities', {
    get: () => entitiesOf(draft.level),
  });

/** The same for code that may only read. `assertUnchanged` tells if it did more. */
export function readonlyLevelOf(draft: Draft): { level: ReadonlyLevel; assertUnchanged(): void } {
  const before = draft.level;
  return {
    level: pluginLevelOf(draft),
    assertUnchanged() {
      if (draft.level !== before) throw new InputError('It may read the level, but not edit it.');
    },
  };
}

/** Makes a draft's new ids follow from a name, so that a preview and the command line agree. */
export function deriveIds(draft: Draft, name: string): void {
  let made = 0;
  draft.newId = () => {
    for (;;) {
      const id = derivedId(name, made++);
      if (!draft.level.entities.has(id) && !draft.level.graphNodes.has(id)) return id;
    }
  };
}
