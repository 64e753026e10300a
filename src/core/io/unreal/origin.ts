import { derivedId } from '../../base/ids';
import { fieldsOf } from '../../model/catalog/resolveComponents';
import { unrealActor } from '../../model/components/builtIn/unrealActor';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { own } from '../../records/json';

/** The id of the component that says where an entity came from. */
export const ORIGIN_ID = 'unreal';

export const originOf = (entity: Entity | undefined): typeof unrealActor.fields.static =>
  fieldsOf(unrealActor, own(entity?.components, ORIGIN_ID) ?? {});

export const idOfActor = (source: string, key: string): string => derivedId('unreal', source, key);

/** What an earlier import of the same source made. */
export interface Earlier {
  /** Where the entity is now, or was until it was deleted. */
  readonly id: string;
  readonly key: string;
  /** As it was imported. Absent if the level does not record that. */
  readonly base?: Entity;
  /** The id under which the level records it, which differs once the entity's id has been renamed. */
  readonly baseId: string;
}

export function earlierImports(level: Level, source: string): Earlier[] {
  const recorded = level.lastImported
    .sorted()
    .filter(([, base]) => originOf(base).source === source);
  const keys = new Set(recorded.map(([, base]) => originOf(base).actor));
  const unrecorded: Earlier[] = [];
  /** Entities that carry an origin under another id: copies, or the original renamed. */
  const bearers = new Map<string, string[]>();
  for (const [id, entity] of level.entities.sorted()) {
    const { source: from, actor: key } = originOf(entity);
    if (from !== source || level.lastImported.has(id)) continue;
    if (!keys.has(key) && id === idOfActor(source, key)) unrecorded.push({ id, key, baseId: id });
    else bearers.set(key, [...(bearers.get(key)?.slice(0, 1) ?? []), id]);
  }
  return [
    ...recorded.map(([baseId, base]) => {
      const key = originOf(base).actor;
      const heirs = level.entities.has(baseId) ? [] : (bearers.get(key) ?? []);
      return { id: heirs.length === 1 ? heirs[0] : baseId, key, base, baseId };
    }),
    ...unrecorded,
  ];
}
