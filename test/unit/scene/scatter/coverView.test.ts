import assert from 'node:assert/strict';
import {
  ConeGeometry,
  Frustum,
  Matrix4,
  MeshBasicMaterial,
  PerspectiveCamera,
  Vector3,
} from 'three';
import { CoverView } from '../../../../src/three/cover/coverView';
import { modelOf } from '../../../../src/three/models/model';
import { flatLevel } from '../../../support/headlessEditor';
import { ruledLevel, sceneOf, withCone } from '../../../support/scatterLevels';

const BUDGET = 400_000;
const TUFT = modelOf([
  { geometry: new ConeGeometry(0.3, 0.5, 24), material: new MeshBasicMaterial() },
]);

/** Looks north from a height over the middle, and gives the place of each tuft that is drawn. */
function drawn(view, height) {
  const camera = new PerspectiveCamera(60, 1.6);
  camera.position.set(128, height, 128);
  camera.updateMatrixWorld();
  const frustum = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
  view.prepare({ camera, frustum, focus: camera.position, distance: 1, version: height });
  return view.field.object.children.flatMap(({ count, instanceMatrix }) =>
    Array.from({ length: count }, (_, at) =>
      new Vector3().fromArray(instanceMatrix.array, 16 * at + 12),
    ),
  );
}

describe('drawing ground cover', () => {
  const level = ruledLevel(
    { grass: { group: 'meadow', groundCover: true, density: 30 } },
    flatLevel(257),
  );
  function viewOf(scene) {
    const view = new CoverView({ get: () => TUFT }, BUDGET);
    view.show(scene);
    return view;
  }

  it('thins two million tufts out to its triangles, and makes none beyond its distance', () => {
    const view = viewOf(sceneOf(level));
    const tufts = drawn(view, 2);
    const spent = (tufts.length * TUFT.triangles) / BUDGET;
    assert.ok(spent > 0.6 && spent < 1.25, `${spent} of the budget`);
    const farthest = Math.max(...tufts.map(({ x, z }) => Math.hypot(x - 128, z - 128)));
    assert.ok(farthest > 40 && farthest < 66, `${farthest} m`);
    assert.deepEqual(drawn(view, 70), []);
  });

  it('follows the ground as it is sculpted', () => {
    const scene = sceneOf(level);
    const view = viewOf(scene);
    assert.ok(drawn(view, 2).every(({ y }) => y === 0));
    view.show(sceneOf(withCone(level, [128, 115, 6], 3), scene));
    assert.ok(drawn(view, 2).some(({ y }) => y > 2));
  });
});
