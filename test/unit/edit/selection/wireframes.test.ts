import assert from 'node:assert/strict';
import { wireframesOf } from '../../../../src/core/scene/entities/wireframes';
import { IDENTITY, transformPoint } from '../../../../src/core/base/math/transform';

const TRIPLED = { ...IDENTITY, scale: [3, 3, 3] };

/** How far along an axis a component's lines reach, on an entity of three times the size. */
function reach(component, axis) {
  const points = wireframesOf({ component }).flatMap(({ points, placeAt }) =>
    points.map((point) => transformPoint(placeAt(TRIPLED), point)),
  );
  return Math.round(Math.max(...points.map((point) => point[axis])));
}

describe('the lines of a scaled entity', () => {
  it('grow with it where they show a shape', () => {
    assert.equal(reach({ type: 'collider', size: [2, 2, 2] }, 0), 3);
    assert.equal(reach({ type: 'trigger', shape: 'box', size: [2, 2, 2] }, 0), 3);
  });

  it('keep the metres that play uses where they show a range or a distance', () => {
    assert.equal(reach({ type: 'damage', range: 5 }, 0), 5);
    assert.equal(reach({ type: 'light', kind: 'point', range: 7 }, 0), 7);
    assert.equal(reach({ type: 'mover', offset: [0, 4, 0] }, 1), 4);
    assert.equal(reach({ type: 'damage', range: 5, position: [1, 0, 0] }, 0), 8);
  });
});
