import { signal, type ReadonlySignal } from '@preact/signals';
import type { Placeable } from '../../../src/core/edit/prefabs';
import {
  assetAt,
  assetPath,
  EMPTY_SHELF,
  nameNow,
  withFavouriteToggled,
  withRecent,
  type AssetShelf,
} from '../../../src/core/io/library';
import type { Catalog } from '../../../src/core/model/catalog';
import { sameValue } from '../../../src/core/records';
import { host } from '../../shell/host';
import { catalog } from '../../shell/view';

const kept = signal(EMPTY_SHELF);

/** The user's favourite and recent assets, which all levels of a project share. */
export const shelf: ReadonlySignal<AssetShelf> = kept;

function keep(next: AssetShelf): void {
  if (sameValue(next, kept.peek())) return;
  kept.value = next;
  host.tell('keepAssetShelf', next);
}

export const markUsed = (ref: Placeable): void => keep(withRecent(kept.peek(), assetPath(ref)));

export const toggleFavourite = (path: string): void =>
  keep(withFavouriteToggled(kept.peek(), path));

/** Reads the shelf from the host, and keeps its marks on assets that are renamed. */
export function loadShelf(): void {
  host.handle({ assetShelfChanged: (next) => void (kept.value = next) });
  void host.call('assetShelf').then((stored) => (kept.value = stored));

  // A rename arrives in steps, so what has gone is looked for in each later catalog.
  const lostFrom = new Map<string, Catalog>();
  let last = catalog.peek();
  catalog.subscribe((now) => {
    const follow = (path: string): string => {
      const [ref, known] = [assetAt(path), lostFrom.get(path) ?? last];
      const name = nameNow(ref, known, now);
      if (name === undefined) lostFrom.set(path, known);
      else lostFrom.delete(path);
      return assetPath({ ...ref, name: name ?? ref.name });
    };
    const { favourites, recents } = kept.peek();
    const paths = new Map(
      [...new Set([...favourites, ...recents])].map((path) => [path, follow(path)]),
    );
    const followed = (list: readonly string[]): string[] => [
      ...new Set(list.map((path) => paths.get(path)!)),
    ];
    keep({ favourites: followed(favourites), recents: followed(recents) });
    last = now;
  });
}
