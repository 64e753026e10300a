import assert from 'node:assert/strict';
import { describeWithFixtures, hillfort, writeFiles } from '../support/files';
import { buildFromKit } from './building/kit';
import { Site } from './building/site';
import { blockOutTower } from './building/tower';

const PLAYTEST = 'Tests/keep.playtest.json';

describe('building by mouse, with no number typed', () => {
  const site = new Site();

  before(() => site.open());
  afterEach(() => assert.deepEqual(site.window.errors, []));
  after(() => site.window?.close());

  describe('a tower with a cellar under a hillside', () => blockOutTower(site));

  describeWithFixtures('two rooms and a staircase from a kit', () => buildFromKit(site));

  describe('all of it', () => {
    it('is walked through by one play-test, and has nothing to warn of', async () => {
      const { window, steps } = site;
      await window.save();
      writeFiles(window.folder, {
        [PLAYTEST]: JSON.stringify({ level: 'keep', steps }),
      });
      assert.match(hillfort(window.folder, 'play', 'Tests').stdout, /1 passed and 0 failed/);
      assert.match(hillfort(window.folder, 'check', '.').stdout, / 0 errors, 0 warnings/);
    });

    it('is seen from inside, on the last steps of that walk', async () => {
      const { window, view, steps } = site;
      const test = { level: 'keep', start: [0, 0.25, 3], steps: steps.slice(-3) };
      writeFiles(window.folder, { [PLAYTEST]: JSON.stringify(test) });
      await window.command('Test: Debug All Tests');
      await view.frame.getByText('Play-test passed').waitFor();
      await window.screenshot('building-play-cellar');
      const [, y, z] = await view.look(({ editor }) => editor.viewport.rig.pose.focus);
      assert.ok(y < 0 && z < -10, `The player is at y ${y} and z ${z}.`);
    });
  });
});
