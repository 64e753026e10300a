import { MAX_PREFAB_DOODADS, MAX_PREFAB_RECORDS } from '../../base/limits';
import { compareText } from '../../base/text';
import { count } from '../../base/words';
import {
  describeExcess,
  exceedsLimits,
  findPrefab,
  sizeOfPrefab,
} from '../../model/catalog/prefab';
import type { Location } from '../../records/problem';
import type { Scene } from './scene';

export interface PrefabProblem {
  readonly message: string;
  readonly at: Location;
}

/** Why instances are not expanded, once for each cause, at the first instance that has it. */
export function findPrefabProblems({
  catalog: { prefabs },
  expansion: { stored, size },
}: Scene): PrefabProblem[] {
  if (prefabs.length === 0) return [];
  const uses = new Map<string, string[]>();
  stored.entities.forEach(({ prefab }, id) => {
    if (prefab === undefined || !findPrefab(prefabs, prefab)) return;
    if (!uses.has(prefab)) uses.set(prefab, []);
    uses.get(prefab)!.push(id);
  });
  const placed = [...uses]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, ids]) => {
      const { records, doodads, problem } = sizeOfPrefab(prefabs, name)!;
      const share =
        ids.length * Math.max(records / MAX_PREFAB_RECORDS, doodads / MAX_PREFAB_DOODADS);
      const at = { table: 'entities', id: ids.sort(compareText)[0], path: ['prefab'] };
      return { name, instances: ids.length, problem, share, at };
    });
  const problems = placed.flatMap(({ problem, at }) => (problem ? { message: problem, at } : []));
  if (!exceedsLimits(size)) return problems;
  const { name, instances, at } = placed.reduce((a, b) => (b.share > a.share ? b : a));
  const message = `The prefabs in this level add up to ${describeExcess(size)}. Most come from ${count(instances, 'instance')} of "${name}".`;
  return [...problems, { message, at }];
}
