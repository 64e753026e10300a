import { Box3, Sphere, Vector3 } from 'three';
import { thingOf, type Thing } from '../../src/core/level/things';
import type { Pose } from '../scene/cameraRig';
import { ActionButton } from '../shell/ActionButton';
import { remembered } from '../shell/view';
import type { LevelEditor } from './editor';
import type { Feature } from './feature';

/** Fills the view with some things or, given none, with the whole level. */
export function frame({ scene, level, viewport }: LevelEditor, things: readonly Thing[]): void {
  const entities = (): Thing[] => [...level.entities].map(([id]) => thingOf('entities', id));
  const terrain = things.length > 0 ? new Box3() : scene.terrain.bounds;
  const bounds = terrain.isEmpty()
    ? scene.boundsOf(level, things.length > 0 ? things : entities())
    : terrain;
  const sphere = bounds.isEmpty()
    ? new Sphere(new Vector3(), 12)
    : bounds.getBoundingSphere(new Sphere());
  // A terrain's corners matter little, and a small thing is best seen with its surroundings.
  sphere.radius = terrain.isEmpty()
    ? Math.max(sphere.radius * 1.5, things.length > 0 ? 2 : 12)
    : sphere.radius * 0.55;
  viewport.rig.frame(sphere);
}

export const camera: Feature = (editor) => {
  const { rig } = editor.viewport;
  const saved = remembered<Pose | null>('camera', null);
  if (saved.value) rig.set(saved.value);
  else frame(editor, []);
  rig.state.subscribe((pose) => {
    if (!editor.takeover.peek()?.exclusive) saved.value = pose;
  });
  return {
    actions: { frame: () => frame(editor, editor.selection.value) },
    Toolbar: () => (
      <div class="toolbar-group">
        <ActionButton id="frame" />
      </div>
    ),
  };
};
