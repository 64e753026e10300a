import type { Vec3 } from '../../base/math/transform';
import type { Entity } from '../../model/components/entity';
import type { Level } from '../../model/level/level';
import { worldTransform } from '../../scene/entities/placement';
import { uniqueNames } from './convertActor';
import { matchTwins, type Twin } from './matchTwins';
import { idOfActor, originOf, type Earlier } from './origin';
import type { Report } from './report';

export interface Arrival {
  /** The actor's, which others may share. */
  readonly key: string;
  readonly entity: Entity;
  readonly position: Vec3;
}

export interface Identity {
  readonly id: string;
  /** Numbered where it is shared, as in "Door#2". */
  readonly key: string;
}

const TWIN_NUMBER = /#(\d+)$/;

const looksOf = (entity: Entity): string =>
  JSON.stringify([
    entity.name,
    originOf(entity).class,
    Object.values(entity.components ?? {}).flatMap((component) => component?.asset ?? []),
  ]);

function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

/** Gives each actor the id of the entity that it was last time, or a new one. `past` holds those entities. */
export function identifyActors(
  arrivals: readonly Arrival[],
  earlier: readonly Earlier[],
  past: Level,
  source: string,
  report: Report,
): Identity[] {
  const groups = groupBy(arrivals.keys(), (index) => arrivals[index].key);
  const numberOf = ({ key }: Earlier): number => Number(TWIN_NUMBER.exec(key)?.[1] ?? 1);
  const known = groupBy(
    earlier.toSorted((a, b) => numberOf(a) - numberOf(b)),
    ({ key }) => (groups.has(key) ? key : key.replace(TWIN_NUMBER, '')),
  );
  const twinOf = ({ id }: Earlier): Twin => ({
    position: worldTransform(past, id).position,
    looks: looksOf(past.entities.get(id)!),
  });

  const uniqueKey = uniqueNames(
    earlier.map(({ key }) => key),
    '#',
  );
  const identities = new Array<Identity>(arrivals.length);
  for (const [key, indices] of groups) {
    const before = known.get(key) ?? [];
    const isPlain = before.length === 0 || before.length + indices.length === 2;
    const { matches, guesses } = isPlain
      ? { matches: before.map((_, i) => i), guesses: 0 }
      : matchTwins(
          before.map(twinOf),
          indices.map((i) => ({ ...arrivals[i], looks: looksOf(arrivals[i].entity) })),
        );
    if (guesses > 0) report.note('guessed', key, guesses);
    indices.forEach((index, i) => {
      const match = before[matches[i] ?? -1] as Earlier | undefined;
      const own = match?.key ?? uniqueKey(key);
      identities[index] = { key: own, id: match?.id ?? idOfActor(source, own) };
    });
  }
  return identities;
}
