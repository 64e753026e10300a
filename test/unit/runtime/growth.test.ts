import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { ancestorFinder } from '../../../src/core/base/ancestors';
import { encodeText } from '../../../src/core/base/text';
import { filesToPack } from '../../../src/core/io/archive/pack';
import { readSources } from '../../../src/core/io/exporting/sources';
import { disk } from '../../../src/node/disk';
import { PlaytestRunner } from '../../../src/node/playtests';
import { folderWith } from '../../support/files';

describe('work that grows with a project', () => {
  it('finds the nearest ancestor that passes with one test of each node, in any order', () => {
    const nodes = fc.array(fc.record({ above: fc.nat(), passes: fc.boolean(), turn: fc.nat() }));
    fc.assert(
      fc.property(nodes, (tree) => {
        const parentOf = (at) => (at === 0 ? undefined : tree[at].above % at);
        const slowly = (at) => (at === undefined || tree[at].passes ? at : slowly(parentOf(at)));
        let tests = 0;
        const find = ancestorFinder(parentOf, (at) => (tests++, tree[at].passes));
        for (const at of [...tree.keys()].sort((a, b) => tree[a].turn - tree[b].turn))
          assert.equal(find(at), slowly(at));
        assert.equal(tests, tree.length);
      }),
      { seed: 1 },
    );
  });

  it('lists each folder once to pack a level', async () => {
    const kinds = Array.from({ length: 20 }, (_, index) => `kind${index}`);
    const root = folderWith(
      Object.fromEntries(
        kinds.map((kind) => [`Doodads/${kind}/editor.xml`, '<editor><box/></editor>']),
      ),
    );
    const doodads = { '0_0': kinds.map((kind, x) => [kind, x, 0, 0]) };
    const listed = [];
    const counting = { ...disk, list: (path) => (listed.push(path), disk.list(path)) };
    const bytes = encodeText(JSON.stringify({ format: 1, doodads }));
    const sources = await readSources(counting, root, 'a.level.json', bytes);
    assert.equal((await filesToPack(sources, 'a.level.json', assert.fail)).size, 22);
    assert.deepEqual(listed, [...new Set(listed)]);
  });

  it('reads a level once for its play-tests, and starts each afresh', async () => {
    const steps = [{ wait: 0.1 }, { walkTo: [3, 0] }];
    const root = folderWith({
      'Levels/yard.level.json': '{"format": 1}',
      'Tests/walk.playtest.json': JSON.stringify({ format: 1, level: 'yard', steps }),
    });
    const runner = new PlaytestRunner();
    const first = await runner.run(join(root, 'Tests/walk.playtest.json'));
    rmSync(join(root, 'Levels/yard.level.json'));
    assert.ok(first.passed);
    assert.deepEqual(await runner.run(join(root, 'Tests/walk.playtest.json')), first);
  });
});
