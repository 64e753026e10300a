import { baseName } from '../../base/paths';
import type { Placeable } from '../../edit/prefabs/instances';
import { findDefinition, type Catalog } from '../../model/catalog/catalog';
import type { Definition } from '../../model/catalog/definition';
import { findPrefab } from '../../model/catalog/prefab';
import { sameValue } from '../../records/json';

export interface Rename {
  readonly from: Definition;
  readonly to: Definition;
}

/** What stays the same when a folder is renamed. */
const fingerprintOf = ({ name: _, folder, ...content }: Definition): string =>
  JSON.stringify(content).replaceAll(JSON.stringify(`${folder}/`).slice(0, -1), '"');

/**
 * The folders that have vanished while one with the same content appeared. This sees a rename
 * however it was made: in the Explorer, in a terminal or by a checkout.
 */
export function findRenames(before: readonly Definition[], after: readonly Definition[]): Rename[] {
  const onlyIn = (ours: readonly Definition[], theirs: readonly Definition[]): Definition[] => {
    const folders = new Set(theirs.map(({ folder }) => folder));
    return ours.filter(({ folder }) => !folders.has(folder));
  };
  const added = onlyIn(after, before);
  return onlyIn(before, after).flatMap((from) => {
    const alike = added.filter((to) => fingerprintOf(to) === fingerprintOf(from));
    // In another folder, its relative paths lead elsewhere, so then its name must do.
    const namesakes = (alike.length > 0 ? alike : added).filter(
      ({ kind, name }) => kind === from.kind && baseName(name) === baseName(from.name),
    );
    const to = alike.length === 1 ? alike[0] : namesakes[0];
    return to && to.name !== from.name ? { from, to } : [];
  });
}

function renamedPrefab(name: string, known: Catalog, now: Catalog): string | undefined {
  const old = findPrefab(known.prefabs, name);
  const added = now.prefabs.filter((prefab) => !findPrefab(known.prefabs, prefab.name));
  return old && added.find((prefab) => sameValue({ ...prefab, name: old.name }, old))?.name;
}

/** What something that was in the `known` catalog is called now, if it is still there. */
export function nameNow(
  { kind, name }: Placeable,
  known: Catalog,
  now: Catalog,
): string | undefined {
  if (kind === 'prefab')
    return findPrefab(now.prefabs, name) ? name : renamedPrefab(name, known, now);
  if (findDefinition(now, kind, name)) return name;
  return findRenames(known.definitions, now.definitions).find(
    ({ from }) => from.kind === kind && from.name === name,
  )?.to.name;
}
