// What the asset browser lists, and how it is narrowed.
import { foldName } from '../../base/paths';
import { compareText } from '../../base/text';
import { placeablePrefabs, type Placeable } from '../../edit/prefabs/instances';
import type { Catalog } from '../../model/catalog/catalog';
import { wordsTest } from './search';

export interface Asset extends Placeable {
  /** Its kind and then its name, as `doodad/trees/pine`. So the kinds are the top folders. */
  readonly path: string;
  readonly tags: readonly string[];
}

/** One person's marks on a project's assets, by path. */
export interface AssetShelf {
  readonly favourites: readonly string[];
  /** The latest first. */
  readonly recents: readonly string[];
}

export interface AssetFilter {
  /** The start of some assets' paths, or one of the shelf's lists. Empty for all. */
  readonly folder: string;
  /** An asset must have every one. */
  readonly tags: readonly string[];
  /** Each word must occur in its name or tags. */
  readonly search: string;
}

export interface AssetFolder {
  readonly path: string;
  /** With those in its subfolders. */
  readonly size: number;
}

export const EMPTY_SHELF: AssetShelf = { favourites: [], recents: [] };
const MAX_RECENTS = 24;

export const assetPath = ({ kind, name }: Placeable): string => `${kind}/${name}`;

export function assetAt(path: string): Placeable {
  const [kind, ...name] = path.split('/');
  return { kind: kind as Placeable['kind'], name: name.join('/') };
}

/** Prefabs, Objects and then doodads. In the prefab `own`, those that hold it are left out. */
export function listAssets(catalog: Catalog, own?: string): Asset[] {
  const prefabs = placeablePrefabs(catalog, own).map((name) => ({
    kind: 'prefab' as const,
    name,
    tags: [],
  }));
  const definitions = (['object', 'doodad'] as const).flatMap((kind) =>
    catalog.definitions.filter((definition) => definition.kind === kind),
  );
  return [...prefabs, ...definitions].map(({ kind, name, tags }) => ({
    kind,
    name,
    tags,
    path: assetPath({ kind, name }),
  }));
}

function assetsIn(assets: readonly Asset[], folder: string, shelf: AssetShelf): readonly Asset[] {
  if (folder !== 'favourites' && folder !== 'recents')
    return folder ? assets.filter(({ path }) => path.startsWith(`${folder}/`)) : assets;
  const byPath = new Map(assets.map((asset) => [asset.path, asset]));
  return shelf[folder].flatMap((path) => byPath.get(path) ?? []);
}

export function filterAssets(
  assets: readonly Asset[],
  { folder, tags, search }: AssetFilter,
  shelf: AssetShelf,
): Asset[] {
  const hasWords = wordsTest(search);
  return assetsIn(assets, folder, shelf).filter(
    (asset) => tags.every((tag) => asset.tags.includes(tag)) && hasWords(asset),
  );
}

function countEach(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** Every folder that has assets, each before its subfolders. */
export function foldersOfAssets(assets: readonly Asset[]): AssetFolder[] {
  const sizes = countEach(
    assets.flatMap(({ path }) =>
      [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)),
    ),
  );
  const kinds = [...new Set(assets.map(({ kind }) => kind))];
  // With the lowest character for a slash, a folder's contents stay together.
  const order = (path: string): string =>
    kinds.indexOf(assetAt(path).kind) + foldName(path).replaceAll('/', '\0');
  return [...sizes]
    .map(([path, size]) => ({ path, size }))
    .sort((a, b) => compareText(order(a.path), order(b.path)));
}

/** Each tag by name, with how many of the assets have it. */
export const tagsOfAssets = (assets: readonly Asset[]): [tag: string, amount: number][] =>
  [...countEach(assets.flatMap(({ tags }) => [...new Set(tags)]))].sort(([a], [b]) =>
    compareText(foldName(a), foldName(b)),
  );

export const withRecent = (shelf: AssetShelf, path: string): AssetShelf => ({
  ...shelf,
  recents: [...new Set([path, ...shelf.recents])].slice(0, MAX_RECENTS),
});

export const withFavouriteToggled = (
  { favourites, recents }: AssetShelf,
  path: string,
): AssetShelf => ({
  favourites: favourites.includes(path)
    ? favourites.filter((other) => other !== path)
    : [...favourites, path],
  recents,
});
