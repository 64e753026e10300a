import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { erode } from '../../../../src/core/edit/filters/erode';
import { runFilter } from '../../../../src/core/edit/filters/runFilter';
import { generateFilter } from '../../../../src/core/edit/generators/filters';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { openProject } from '../../../../src/core/io/project/project';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { corePath, disk } from '../../../../src/node/disk';
import { secondThread } from '../../../../src/node/secondThread';

/** Of what release 1 made of the same level, filters and seeds. */
const RELEASED = { generated: 'b86ee53ac27c6872', eroded: 'efb35ec27b89a624' };
const FLAT = withTerrain(emptyLevel, { width: 769, depth: 769 });
const ISLAND = { generator: 'island', seed: 3 };
const RAIN = { seed: 7, amount: 0.4 };

const hashOf = ({ heights, water, layerWeights }) =>
  createHash('sha256')
    .update(JSON.stringify([heights, water, layerWeights].map((table) => table.sorted())))
    .digest('hex')
    .slice(0, 16);

describe('erosion and generators', () => {
  const thread = secondThread('./dist/terrain.js');
  let project, island, helped;
  /** The first thread holds back until the second has begun, so that both do some of the work. */
  const eager = {
    share: (job, input, own) =>
      thread.share(job, input, () => {
        const taken = input.turns ?? input.exchanges[0].counts;
        for (const end = Date.now() + 30_000; Atomics.wait(taken, 0, 0, 1) !== 'not-equal';)
          assert.ok(Date.now() < end, 'The second thread did not begin.');
        helped = true;
        own();
      }),
  };
  const run = (filter, level, params, secondThread, constraint = {}) =>
    runFilter(filter, level, params, { ...project, constraint, progress() {}, secondThread });

  before(async () => {
    project = await openProject(disk, corePath('sample'));
    island = await run(generateFilter, FLAT, ISLAND);
  });
  beforeEach(() => (helped = false));
  after(() => thread.stop());

  it("give the release's bytes on one thread", async () => {
    assert.equal(hashOf(island), RELEASED.generated);
    assert.equal(hashOf(await run(erode, island, RAIN)), RELEASED.eroded);
  });

  it("generate the release's bytes on two", async () => {
    assert.equal(hashOf(await run(generateFilter, FLAT, ISLAND, eager)), RELEASED.generated);
    assert.ok(helped);
  });

  it("erode to the release's bytes on two", async () => {
    assert.equal(hashOf(await run(erode, island, RAIN, eager)), RELEASED.eroded);
    assert.ok(helped);
  });

  it('keep to a constraint on two threads as on one', async () => {
    const again = (thread) =>
      run(generateFilter, island, { generator: 'lake' }, thread, { maxSlope: 20, water: 'out' });
    const [one, two] = [await again(), await again(eager)].map(hashOf);
    assert.equal(two, one);
    assert.notEqual(one, RELEASED.generated);
  });

  it('do all the work on one thread if the second cannot start', async () => {
    const level = await run(generateFilter, FLAT, ISLAND, secondThread('./dist/absent.js'));
    assert.equal(hashOf(level), RELEASED.generated);
  });
});
