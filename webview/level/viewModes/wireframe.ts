import { effect } from '@preact/signals';
import { Color, Mesh, type Material, type Object3D } from 'three';
import type { Viewport } from '../../scene/viewport';

const BACKGROUND = new Color('#14171c');

/** Turns what is solid into edges, and leaves out the sky and what else is only a wash of colour. */
function strip(object: Object3D, undo: (() => void)[]): void {
  if (!(object instanceof Mesh)) return;
  for (const material of [object.material as Material | Material[]].flat()) {
    if (!material.visible || !('wireframe' in material) || material.wireframe) continue;
    // Flat shading is compiled in only for faces.
    const needsUpdate = 'flatShading' in material && material.flatShading;
    Object.assign(material, { wireframe: true, visible: material.depthWrite, needsUpdate });
    undo.push(() => Object.assign(material, { wireframe: false, visible: true, needsUpdate }));
  }
}

/** While `isOn`, which may read signals, the level is drawn as the edges of its triangles. */
export function drawWireframe(viewport: Viewport, isOn: () => boolean): void {
  const { scene, helpers } = viewport;
  effect(() => {
    viewport.redraw();
    if (!isOn()) return undefined;
    // Thumbnails share these materials, so each frame puts them back.
    return viewport.beforeDraw(() => {
      const { background } = scene;
      const undo: (() => void)[] = [() => (scene.background = background)];
      scene.background = BACKGROUND;
      for (const child of scene.children)
        if (child !== helpers) child.traverseVisible((object) => strip(object, undo));
      queueMicrotask(() => undo.forEach((step) => step()));
    });
  });
}
