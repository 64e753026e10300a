import assert from 'node:assert/strict';
import { countDoodads } from '../../../../src/core/scene/doodads/doodads';
import { uphillRiverLinks } from '../../../../src/core/scene/graphs/courses';
import { graphsOf } from '../../../../src/core/scene/graphs/graphs';
import { islandLevel } from '../../../../src/core/edit/templates/island/island';
import { islandSites } from '../../../../src/core/edit/templates/island/plan';
import { stressLevel } from '../../../../src/core/edit/templates/stress';
import { gridOf } from '../../../../src/core/model/heightfield/grid';
import { groundHeight } from '../../../../src/core/scene/terrain/ground';
import { readWater, waterHeight } from '../../../../src/core/scene/terrain/water';
import { HeadlessEditor } from '../../../support/headlessEditor';

describe('the island', () => {
  for (const seed of [1, 2, 3, -7]) {
    it(`of seed ${seed} has a sea, a lake, a river between them, a dry road and forests`, () => {
      const level = islandLevel({ size: 129, seed });
      const { start, hilltop, lake } = islandSites({ size: 129 });
      for (let along = 0; along <= 128; along += 8)
        for (const edge of [0, 128])
          assert.deepEqual(
            [waterHeight(level, along, edge), waterHeight(level, edge, along)],
            [0, 0],
          );
      assert.ok(waterHeight(level, ...lake) > 2);
      assert.ok(groundHeight(level, ...hilltop) > groundHeight(level, ...start) + 3);

      const waterAlong = (kind) =>
        graphsOf(level)
          .find((graph) => graph.kind === kind)
          .nodes.map((id) => level.graphNodes.get(id).position)
          .map(([x, , z]) => waterHeight(level, x, z));
      const river = waterAlong('river');
      assert.ok(Math.abs(river[0] - waterHeight(level, ...lake)) < gridOf(level).heightStep);
      assert.equal(river.at(-1), 0);
      assert.ok(!river.includes(undefined));
      assert.deepEqual(uphillRiverLinks(level), []);
      assert.ok(waterAlong('road').every((surface) => surface === undefined));
      assert.ok(countDoodads(level).get('pine') > 5);
    });
  }

  it('is the same text for the same seed, and sound at any size', () => {
    const text = (size, seed) => {
      const editor = new HeadlessEditor(islandLevel({ size, seed }));
      editor.records.assertSound();
      return editor.text;
    };
    for (const size of [2, 3, 50]) assert.equal(text(size, 1), text(size, 1));
    assert.notEqual(text(50, 1), text(50, 2));
  });
});

describe('the stress template', () => {
  it('has water, four layers, three masks and the amounts asked for', () => {
    const level = stressLevel({ size: 257, seed: 1 }, 300, 20);
    const doodads = [...countDoodads(level).values()].reduce((a, b) => a + b);
    assert.deepEqual(
      [level.layers.size, level.masks.size, doodads, level.entities.size],
      [4, 3, 300, 20],
    );
    assert.ok(readWater(level).some((surface) => surface > 0));
  });
});
