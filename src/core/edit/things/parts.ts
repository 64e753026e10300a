import { instanceOfIdPath } from '../../base/ids';
import type { Level } from '../../model/level/level';

/** The paths of the instances that an id leads through, the outermost first. */
export function instancesAround(id: string): string[] {
  const instance = instanceOfIdPath(id);
  return instance === undefined ? [] : [...instancesAround(instance), instance];
}

/** The entity of `source` that an id is inside: a prefab instance that stands there for all its parts. */
export const holderOf = (source: Level, id: string): string | undefined =>
  instancesAround(id).find((instance) => source.entities.has(instance));
