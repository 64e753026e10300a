import { effect, untracked } from '@preact/signals';
import { levelFormat, type Level } from '../../../src/core/model/level';
import { startReview } from '../../review/review';
import type { Highlight } from '../../review/stage';
import type { Pose } from '../../scene/cameraRig';
import type { Feature } from '../feature';
import { sphereAround } from './figures';
import { Flight } from './flight';
import { Marks } from './marks';
import { SideTags } from './SideTags';

/** A small change is best understood with its surroundings. */
const LEAST_RADIUS = 8;

export const review: Feature = (editor) => {
  const { layout, viewport, scene } = editor;
  const store = editor.store.file;
  const flight = new Flight(viewport);
  let stopWaiting: (() => void) | undefined;

  /** The size of what is to be shown is known only once its models have loaded. */
  function flyTo(target: Highlight<Level>): void {
    stopWaiting?.();
    const sphere = sphereAround(scene.models, target);
    if (!sphere.isEmpty())
      flight.to(sphere.set(sphere.center, Math.max(1.2 * sphere.radius, LEAST_RADIUS)));
    if (scene.models.isIdle) return;
    const { version } = scene.models;
    const current = version.peek();
    stopWaiting = version.subscribe((loaded) => loaded !== current && flyTo(target));
  }

  const { highlight, Toolbar, Overlay, ...parts } = startReview<Level>({
    format: levelFormat,
    store,
    layout,
    camera: viewport.rig.state,
    setCamera: (pose) =>
      viewport.rig.set({ orthographic: undefined, ...(pose as unknown as Pose) }),
    commit: (change) => editor.commitStored(change),
    flyTo,
  });

  let marks: Marks | undefined;
  effect(() => {
    // While a choice is previewed, its result is shown bare. Marks would also lag behind a drag.
    const shown = store.draft.value ? undefined : highlight.value;
    void scene.models.version.value;
    if (shown || marks) untracked(() => (marks ??= new Marks(editor)).show(shown));
  });

  return {
    ...parts,
    Status: Toolbar,
    Overlay: () => (
      <>
        <Overlay />
        <SideTags editor={editor} highlight={highlight} />
      </>
    ),
  };
};
