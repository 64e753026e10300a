import { effect } from '@preact/signals';
import { Plane, Vector3, type Material, type Mesh } from 'three';
import { SectionCaps } from '../../scene/editing/sectionCaps';
import type { LevelEditor } from '../editor';
import { kitOf } from '../editing/kitState';

/** Clips the level, and its shadows, at the section cut, and caps what is cut. Handles, thumbnails and play stay whole. */
export function showSectionCut(editor: LevelEditor): void {
  const { viewport } = editor;
  const { renderer } = viewport;
  const planes = [new Plane(new Vector3(0, -1, 0))];
  effect(() => {
    const cut = editor.takeover.value?.exclusive ? null : kitOf(editor).cut.value;
    planes[0].constant = viewport.ceiling = cut ?? Infinity;
    viewport.redraw();
  });
  const caps = new SectionCaps(editor.scene);
  viewport.helpers.add(caps.object);
  viewport.beforeDraw(() => caps.prepare(viewport.ceiling));
  const clip = (material: Material): Material =>
    Object.assign(material, { clippingPlanes: planes, clipShadows: true });
  viewport.scene.onBeforeRender = () => {
    renderer.localClippingEnabled = viewport.ceiling < Infinity;
    if (!renderer.localClippingEnabled) return;
    for (const child of viewport.scene.children)
      if (child !== viewport.helpers)
        child.traverse((object) => [(object as Mesh).material ?? []].flat().forEach(clip));
  };
  viewport.scene.onAfterRender = () => void (renderer.localClippingEnabled = false);
}
