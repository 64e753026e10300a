import { effect } from '@preact/signals';
import { BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from 'three';
import { thingExists } from '../../../src/core/level/things';
import type { LevelEditor } from '../editor';

/** A box's twelve edges, as pairs of corners whose bits pick the high x, y and z. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];

export function outlineSelection({ viewport, scene, store, selection }: LevelEditor): void {
  const lines = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ color: '#ffa726', depthTest: false, transparent: true, fog: false }),
  );
  lines.frustumCulled = false;
  viewport.helpers.add(lines);
  effect(() => {
    const level = store.shown.value;
    void scene.models.version.value;
    const points = selection.value
      .filter((thing) => thingExists(level, thing))
      .flatMap((thing) => {
        const {
          box: { min, max },
          matrix,
        } = scene.outlineOf(level, thing);
        return EDGES.map((bits) =>
          new Vector3(
            (bits & 1 ? max : min).x,
            (bits & 2 ? max : min).y,
            (bits & 4 ? max : min).z,
          ).applyMatrix4(matrix),
        );
      });
    lines.geometry.dispose();
    lines.geometry = new BufferGeometry().setFromPoints(points);
    viewport.redraw();
  });
}
