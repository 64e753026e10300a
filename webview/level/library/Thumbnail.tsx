import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import type { Placeable } from '../../../src/core/edit/prefabs';
import { findDefinition } from '../../../src/core/model/catalog';
import { isInside, memoized } from '../../../src/core/base';
import type { Model } from '../../../src/three/models/model';
import { loadPlaceable } from '../../../src/three/models/prefabModel';
import { renderThumbnail } from '../../scene/models/thumbnail';
import { projectFiles } from '../../shell/host';
import { catalog, changedFiles } from '../../shell/view';
import { dataUrlOf, imageUrlOf, LazyImage } from '../../controls/LazyImage';
import type { LevelEditor } from '../editor';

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
        projectFiles
          .read(path)
          .then(imageUrlOf)
          .catch(() => undefined),
      );
    return (
      (path && (await saved.get(path))) ||
      rendered(await loadPlaceable(scene.models, catalog.peek(), ref))
    );
  };
});

/** A definition's thumbnail or, without one, a picture of its model. It loads once it is in sight. */
export function Thumbnail({ editor, kind, name }: Placeable & { editor: LevelEditor }): VNode {
  return (
    <LazyImage
      load={() => picturesOf(editor)({ kind, name })}
      sources={[kind, name, catalog.value, changedFiles.value]}
    />
  );
}
