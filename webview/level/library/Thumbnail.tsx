import { effect, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Placeable } from '../../../src/core/edit/prefabs';
import { findDefinition } from '../../../src/core/model/catalog';
import { isInside, memoized } from '../../../src/core/base';
import type { Model } from '../../../src/three/models/model';
import { loadPlaceable } from '../../../src/three/models/prefabModel';
import { renderThumbnail } from '../../scene/models/thumbnail';
import { projectFiles } from '../../shell/host';
import { catalog, changedFiles } from '../../shell/view';
import type { LevelEditor } from '../editor';

/** Unlike an object URL, it needs no revoking. */
const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** `undefined` if the file is not an image. */
async function readImage(path: string): Promise<string | undefined> {
  const blob = new Blob([((await projectFiles.read(path)) ?? '') as BlobPart]);
  (await createImageBitmap(blob)).close();
  return dataUrlOf(blob);
}

/** Each picture is read or rendered once, and again when it has changed. */
const picturesOf = memoized(({ viewport, scene }: LevelEditor) => {
  const saved = new Map<string, Promise<string | undefined>>();
  const rendered = memoized((model: Model) =>
    renderThumbnail(viewport.renderer, model).then(dataUrlOf),
  );
  effect(() => {
    for (const changed of changedFiles.value)
      for (const path of saved.keys()) if (isInside(changed, path)) saved.delete(path);
  });
  return async (ref: Placeable): Promise<string> => {
    const path =
      ref.kind === 'prefab'
        ? undefined
        : findDefinition(catalog.peek(), ref.kind, ref.name)?.thumbnail;
    if (path && !saved.has(path))
      saved.set(
        path,
        readImage(path).catch(() => undefined),
      );
    return (
      (path && (await saved.get(path))) ||
      rendered(await loadPlaceable(scene.models, catalog.peek(), ref))
    );
  };
});

/** A definition's thumbnail or, without one, a picture of its model. It loads once it is in sight. */
export function Thumbnail({ editor, kind, name }: Placeable & { editor: LevelEditor }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const url = useSignal<string | undefined>(undefined);
  const pictureOf = picturesOf(editor);
  useEffect(() => {
    let wanted = true;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const picture = await pictureOf({ kind, name });
      if (wanted) url.value = picture;
    });
    observer.observe(frame.current!);
    return () => {
      wanted = false;
      observer.disconnect();
    };
  }, [kind, name, catalog.value, changedFiles.value]);
  return (
    <span class="thumbnail" ref={frame}>
      {url.value && <img src={url.value} alt="" draggable={false} />}
    </span>
  );
}
