import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newLevel } from '../../../../src/core/edit/templates/newLevel';
import { folderWith, hillfort } from '../../../support/files';

describe('the town template', () => {
  it('has 1,000 prefab instances, 2,000 solids, three scatter rules, 5 km of rows and 200 guards', () => {
    const { entities, graphNodes, scatterRules } = newLevel('town', { template: 'town', seed: 1 });
    const amount = (test) => [...entities].filter(([, entity]) => test(entity)).length;
    const metres = [...graphNodes]
      .filter(([, { kind }]) => kind === 'row')
      .map(([, { position, next }]) => [position, graphNodes.get(next[0]).position])
      .reduce((sum, [from, to]) => sum + Math.hypot(to[0] - from[0], to[2] - from[2]), 0);
    assert.deepEqual(
      [
        amount(({ prefab }) => prefab),
        amount(({ components }) => components?.solid),
        scatterRules.size,
        metres,
        amount(({ object }) => object === 'guard'),
      ],
      [1000, 2000, 3, 5000, 200],
    );
  });

  it('is a bare terrain where no block fits', () => {
    const { entities, graphNodes } = newLevel('town', { template: 'town', seed: 1, size: 2 });
    assert.deepEqual([entities.size, graphNodes.size], [1, 0]);
  });

  it("brings what it uses into a project, keeps the project's own, and has no problem", () => {
    const own = '<engine><component id="mesh" type="mesh" /></engine>';
    const root = folderWith({
      'hillfort.json': '{"folders":{"objects":"Things"}}',
      'Things/hut/engine.xml': own,
    });
    const made = hillfort(
      root,
      'new',
      'Levels/town.level.json',
      '--template',
      'town',
      '--size',
      '49',
    );
    assert.match(made.stdout, /Added 15 prefabs and assets/);
    assert.equal(readFileSync(join(root, 'Things/hut/engine.xml'), 'utf8'), own);
    assert.match(hillfort(root, 'check', '.').stdout, /: 0 errors, 0 warnings/);
  });
});
