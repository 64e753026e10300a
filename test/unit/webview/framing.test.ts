import assert from 'node:assert/strict';
import { Box3, Vector3 } from 'three';
import { CameraRig } from '../../../webview/scene/cameraRig';

describe('framing a level in an orthographic view', () => {
  it('shows every corner, and fills the view one way', () => {
    const box = new Box3(new Vector3(-100, -5, 40), new Vector3(412, 60, 296));
    for (const aspect of [0.5, 1, 3]) {
      for (const angles of [
        { yaw: 0, pitch: -90 },
        { yaw: 0, pitch: 0 },
        { yaw: 90, pitch: 0 },
      ]) {
        const rig = new CameraRig(() => {});
        rig.setAspect(aspect);
        rig.set({ ...angles, orthographic: true });
        rig.fit(box, 12);
        const corners = [box.min, box.max].map((corner) => corner.clone().project(rig.camera));
        const reach = Math.max(...corners.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
        assert.ok(reach > 0.85 && reach < 1, `the corners reach ${reach} of the view`);
      }
    }
  });
});
