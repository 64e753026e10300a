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

const inOrder = memoized((entities: Table<unknown>): ReadonlyMap<string, Entity> => {
  const map = new Map<string, Entity>();
  for (const [id, entity] of entities.sorted()) map.set(id, frozen(entity as Entity));
  return map;
});

/** Only going through it costs the whole table, so a loop of `get` and `update` stays linear. */
const entitiesOf = ({ entities }: Level): ReadonlyMap<string, Entity> => ({
  size: entities.size,
  has: (id) => entities.has(id),
  get: (id) => frozen(entities.get(id) as Entity | undefined),
  keys: () => inOrder(entities).keys(),
  values: () => inOrder(entities).values(),
  entries: () => inOrder(entities).entries(),
  forEach: (visit) =>
    inOrder(entities).forEach((entity, id) => visit(entity, id, entitiesOf({ entities } as Level))),
  [Symbol.iterator]: () => inOrder(entities).entries(),
});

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
