import { instanceOfIdPath } from '../../base/ids';
import type { ScriptWorld } from './scriptNode';

/**
 * The prefixes of the ids that a script sees, the nearest first: those of the prefab instances
 * around its owner, and last the level's, which is empty.
 */
export function scopesOf(owner: string): string[] {
  const scopes = [];
  for (let path: string | undefined = owner; path; path = instanceOfIdPath(path))
    scopes.push(`${path}/`);
  return [...scopes, ''];
}

/** The entity that an id means to a script: `gate` is `inn/gate` to one that runs inside `inn`. */
export const resolveId = (world: ScriptWorld, owner: string, id: string): string =>
  scopesOf(owner)
    .map((scope) => scope + id)
    .find((path) => world.describe(path)) ?? id;

/** Those inside the owner's prefab instance first, and otherwise in the order given. */
export const nearestFirst = (owner: string, ids: readonly string[]): string[] => [
  ...new Set(scopesOf(owner).flatMap((scope) => ids.filter((id) => id.startsWith(scope)))),
];

/** As much of a world as a search by name needs, so that the editor can make one too. */
interface NamedEntities {
  entityIds(): Iterable<string>;
  describe(id: string): { readonly name: string } | undefined;
}

/** In the nearest scope that has one: its own entity of that name or id, or else a nested one of that name. */
export function findByName(world: NamedEntities, owner: string, name: string): string | undefined {
  const named = [...world.entityIds()].filter((id) => world.describe(id)!.name === name);
  for (const scope of scopesOf(owner)) {
    const inside = named.filter((id) => id.startsWith(scope));
    const found =
      inside.find((id) => !id.includes('/', scope.length)) ??
      (world.describe(scope + name) ? scope + name : inside[0]);
    if (found !== undefined) return found;
  }
}
