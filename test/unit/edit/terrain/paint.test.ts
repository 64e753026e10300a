import assert from 'node:assert/strict';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { addTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { gridOf } from '../../../../src/core/model/heightfield/grid';
import { layersInOrder, readLayerWeights } from '../../../../src/core/scene/terrain/layers';
import {
  unusedLook,
  withLayerMoved,
  withoutPaintable,
  withPaintable,
} from '../../../../src/core/edit/terrain/paintable';
import { PaintMaps } from '../../../../src/three/terrain/paintMaps';
import { flatLevel, HeadlessEditor } from '../../../support/headlessEditor';
import { at, dressed, filtered, hills } from './support';

const withRoad = (level, z) => ({
  ...level,
  graphNodes: level.graphNodes.with([
    ['a', { kind: 'road', layer: 'sand', position: [5, 0, z], next: ['b'] }],
    ['b', { kind: 'road', layer: 'sand', position: [60, 0, z] }],
  ]),
});

describe('layers and masks', () => {
  it('stack in order, up to eight, under any id', () => {
    const ids = ['9', '10', '__proto__', 'constructor', 'a_1', 'a', 'b', 'c'];
    const level = ids.reduce((level, id) => withPaintable(level, 'layers', id), flatLevel());
    const order = (level) => layersInOrder(new HeadlessEditor(level).level).map(({ id }) => id);
    assert.deepEqual(order(level), ids);
    assert.deepEqual(order(withLayerMoved(level, '9', 1)).slice(0, 3), ['10', '9', '__proto__']);
    assert.throws(() => withPaintable(level, 'layers', 'more'), /at most 8/);
    assert.equal(withoutPaintable(level, emptyCatalog, 'layers', 'a').layerWeights.size, 7 * 9);
  });

  it('get names that are not taken', () => {
    assert.equal(unusedLook(dressed(flatLevel()), 'layers', { name: 'Rock' }).name, 'Rock 2');
  });

  it('show a road through the layers above its own, and it lets go of a deleted one', () => {
    const level = withRoad(dressed(flatLevel()), 20);
    const weights = (z) => ['sand', 'rock'].map((id) => readLayerWeights(level, id)[at(30, z)]);
    assert.deepEqual(
      [weights(20), weights(40)],
      [
        [255, 0],
        [77, 153],
      ],
    );
    assert.equal(
      withoutPaintable(level, emptyCatalog, 'layers', 'sand').graphNodes.get('a').layer,
      undefined,
    );
  });

  it('reach the shader the same by edits as by loading', async () => {
    const first = dressed(hills());
    const second = withRoad(await filtered(first, 'cliffs', { layer: 'sand', mask: 'keep' }), 10);
    const third = withRoad(second, 50);
    const [edited, loaded] = [[first, second, third], [third]].map((levels) => {
      const maps = new PaintMaps(gridOf(first));
      for (const level of levels) maps.update(level, ['keep', 'other']);
      return [maps.weights[0].data, maps.overlay.data];
    });
    assert.deepEqual(edited, loaded);
  });

  it('get their chunks when terrain is added', () => {
    const level = addTerrain(withPaintable(emptyLevel, 'masks', 'camp'), {
      width: 65,
      depth: 33,
      spacing: 2,
    });
    assert.deepEqual([gridOf(level).origin, level.maskWeights.size], [[-64, -32], 6]);
  });
});
