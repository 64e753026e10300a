import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  BoxGeometry,
  ExtrudeGeometry,
  Matrix4,
  PlaneGeometry,
  Shape,
  ShapeUtils,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { crossSection } from '../../../webview/scene/editing/crossSection';

function areaAt(geometry, height, matrix = new Matrix4()) {
  const corners = crossSection(geometry, matrix, height);
  let area = 0;
  for (let at = 0; at < corners.length; at += 3)
    area += Math.abs(ShapeUtils.area(corners.slice(at, at + 3)));
  return Number(area.toFixed(3));
}

const square = (half) =>
  new Shape(
    [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, y]) => new Vector2(x * half, y * half)),
  );

describe('the cap of a section cut', () => {
  it('covers a box however it is turned, and wherever it stands', () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    fc.assert(
      fc.property(share, share, share, (turn, place, height) => {
        const matrix = new Matrix4().makeRotationY(7 * turn).setPosition(900 * place, 5, -40);
        assert.equal(areaAt(new BoxGeometry(2, 4, 3), 3.1 + 3.8 * height, matrix), 6);
      }),
      { seed: 1 },
    );
  });

  it("leaves a room open between its walls, and covers the room's pillar", () => {
    const plan = Object.assign(square(3), { holes: [square(2)] });
    const walls = new ExtrudeGeometry(plan, { depth: 3, bevelEnabled: false }).rotateX(
      -Math.PI / 2,
    );
    assert.equal(areaAt(walls, 1), 20);
    assert.equal(areaAt(mergeGeometries([walls, new BoxGeometry(1, 6, 1).toNonIndexed()]), 1), 21);
  });

  it('is nothing for a sheet, or for what the cut misses', () => {
    assert.equal(areaAt(new PlaneGeometry(2, 2), 0.2), 0);
    assert.equal(areaAt(new BoxGeometry(), 0.6), 0);
  });
});
