import { effect, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Placeable } from '../../src/core/edit/prefabs';
import { assetPath } from '../../src/core/io/library';
import { imageUrlOf, LazyImage } from '../controls/LazyImage';
import { host } from '../shell/host';
import { catalog, changedFiles } from '../shell/view';

/** How many are asked for at once. The rest wait, and are passed over once they have scrolled away. */
const LANES = 3;
/** Levels and scripts show in a picture only through the catalog. */
const NEVER_DRAWN = /\.(json|ts|js|md)$/;

/** Goes up when any picture may have changed. */
const version = signal(0);
/** An outdated one is shown until its successor has come. */
const pictures = new Map<string, { readonly version: number; readonly url?: string }>();
const lanes: Promise<unknown>[] = Array.from({ length: LANES }, () => Promise.resolve());

const outdate = (): void => void (version.value = version.peek() + 1);
catalog.subscribe(outdate);
effect(() => void (changedFiles.value.some((file) => !NEVER_DRAWN.test(file)) && outdate()));

/** A saved thumbnail that is no image gives way to a rendered one. */
const fetchPicture = (ref: Placeable): Promise<string | undefined> =>
  host
    .call('thumbnail', ref)
    .then(imageUrlOf)
    .catch(() => host.call('thumbnail', ref, 'rendered').then(imageUrlOf))
    .catch(() => undefined);

async function pictureOf(ref: Placeable, isWanted: () => boolean): Promise<string | undefined> {
  const path = assetPath(ref);
  const isStale = (): boolean => pictures.get(path)?.version !== version.peek();
  if (isStale()) {
    const turn = lanes.shift()!.then(async () => {
      if (isWanted() && isStale())
        pictures.set(path, { version: version.peek(), url: await fetchPicture(ref) });
    });
    lanes.push(turn);
    await turn;
  }
  return pictures.get(path)?.url;
}

/** The picture of a doodad, an Object or a prefab. The host keeps them for every view and the side bar. */
export function AssetThumbnail({ kind, name }: Placeable): VNode {
  return (
    <LazyImage
      load={(isWanted) => pictureOf({ kind, name }, isWanted)}
      known={pictures.get(assetPath({ kind, name }))?.url}
      sources={[kind, name, version.value]}
    />
  );
}
