import { MAX_NESTING, MAX_PREFAB_DOODADS, MAX_PREFAB_RECORDS } from '../../base/limits';
import { memoized } from '../../base/memo';
import { foldName } from '../../base/paths';
import { Entity } from '../components/entity';
import type { Doodad } from '../doodads/cell';
import { GraphNode } from '../graphs/graphNode';

/** What comes along from a level file when another level places it. */
export interface Prefab {
  /** Its path below the prefabs folder, without `.level.json`. */
  readonly name: string;
  readonly entities: Readonly<Record<string, Entity>>;
  readonly graphNodes: Readonly<Record<string, GraphNode>>;
  readonly doodads: readonly Doodad[];
  /** Why its file cannot be used. It is then empty. */
  readonly problem?: string;
}

/** What one instance expands to, with those nested in it and before any override. */
export interface PrefabSize {
  /** Entities and graph nodes. */
  readonly records: number;
  readonly doodads: number;
  /** Why it is not expanded. The counts are then 0. */
  readonly problem?: string;
}

type Prefabs = readonly Prefab[];

const indexOf = memoized(
  (prefabs: Prefabs) =>
    new Map([
      ...prefabs.map((each) => [foldName(each.name), each] as const),
      ...prefabs.map((each) => [each.name, each] as const),
    ]),
);

/** By its exact name or else as Windows or macOS would find its file. */
export const findPrefab = (prefabs: Prefabs, name: string | undefined): Prefab | undefined =>
  name === undefined
    ? undefined
    : (indexOf(prefabs).get(name) ?? indexOf(prefabs).get(foldName(name)));

const refused = (problem: string): PrefabSize => ({ records: 0, doodads: 0, problem });

export const exceedsLimits = ({ records, doodads }: PrefabSize): boolean =>
  records > MAX_PREFAB_RECORDS || doodads > MAX_PREFAB_DOODADS;

export function describeExcess({ records, doodads }: PrefabSize): string {
  const [amount, most, noun] =
    records > MAX_PREFAB_RECORDS
      ? [records, MAX_PREFAB_RECORDS, 'entities and graph nodes']
      : [doodads, MAX_PREFAB_DOODADS, 'doodads'];
  return `${amount.toLocaleString('en-US')} ${noun}, and the limit is ${most.toLocaleString('en-US')}`;
}

const nestedIn = (prefabs: Prefabs, { entities }: Prefab): Prefab[] =>
  Object.values(entities).flatMap(({ prefab }) => findPrefab(prefabs, prefab) ?? []);

/** Follows prefabs that could not be counted until one comes round again. */
function describeCycle(
  prefabs: Prefabs,
  first: Prefab,
  isCounted: (each: Prefab) => boolean,
): string {
  const path = new Set<Prefab>();
  let next = first;
  for (; !path.has(next); next = nestedIn(prefabs, next).find((each) => !isCounted(each))!)
    path.add(next);
  const names = [...path].slice([...path].indexOf(next)).map(({ name }) => name);
  return `The prefab "${next.name}" contains itself: ${[...names, next.name].join(' → ')}.`;
}

/** Counts from the innermost outwards, so nothing is built, and no depth overflows the stack. */
const sizesOf = memoized((prefabs: Prefabs): ReadonlyMap<Prefab, PrefabSize> => {
  const sizes = new Map<Prefab, PrefabSize & { depth?: number }>();
  const count = (prefab: Prefab, inner: readonly Prefab[]): PrefabSize & { depth?: number } => {
    const { name, entities, graphNodes, doodads, problem } = prefab;
    if (problem) return refused(`The prefab "${name}" cannot be read: ${problem}`);
    const size = {
      records: Object.keys(entities).length + Object.keys(graphNodes).length,
      doodads: doodads.length,
      depth: 1,
    };
    for (const each of inner) {
      const { records, doodads, depth = 0, problem } = sizes.get(each)!;
      if (problem) return refused(problem);
      size.records += records;
      size.doodads += doodads;
      size.depth = Math.max(size.depth, depth + 1);
    }
    if (size.depth > MAX_NESTING)
      return refused(`The prefab "${name}" nests prefabs more than ${MAX_NESTING} deep.`);
    return exceedsLimits(size)
      ? refused(`The prefab "${name}" multiplies to ${describeExcess(size)}.`)
      : size;
  };
  const nested = new Map(prefabs.map((prefab) => [prefab, nestedIn(prefabs, prefab)]));
  for (let known = -1; known < sizes.size;) {
    known = sizes.size;
    for (const [prefab, inner] of nested)
      if (!sizes.has(prefab) && inner.every((each) => sizes.has(each)))
        sizes.set(prefab, count(prefab, inner));
  }
  const cyclic = prefabs
    .filter((prefab) => !sizes.has(prefab))
    .map(
      (prefab) =>
        [prefab, refused(describeCycle(prefabs, prefab, (each) => sizes.has(each)))] as const,
    );
  return new Map([...sizes, ...cyclic]);
});

/** `undefined` for a prefab that the project lacks. */
export function sizeOfPrefab(prefabs: Prefabs, name: string | undefined): PrefabSize | undefined {
  const prefab = findPrefab(prefabs, name);
  return prefab && sizesOf(prefabs).get(prefab);
}

/** The prefab, unless it is missing or has a problem. */
export const usablePrefab = (prefabs: Prefabs, name: string | undefined): Prefab | undefined =>
  sizeOfPrefab(prefabs, name)?.problem ? undefined : findPrefab(prefabs, name);
