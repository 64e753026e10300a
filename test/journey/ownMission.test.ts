import assert from 'node:assert/strict';
import { describeWithFixtures, hillfort } from '../support/files';
import { Repository } from '../support/review/git';
import { until } from '../support/until';
import { shared } from '../support/vscodeHooks';
import { openPage, serveFolders } from '../support/webPage';
import { Desk } from './ownMission/desk';
import { buildDungeon } from './ownMission/dungeon';
import { at, buildValley } from './ownMission/valley';

const PROMPTS = /Take the key|Unlock the door|Open the chest/;

/** Walks due north, which is the mission's way, and uses what is offered. `screen` is a page or a frame. */
async function playToTheEnd(keyboard, screen) {
  const used = new Set();
  await until(async () => {
    // A held key repeats, so that the controls of the next level hear it too.
    await keyboard.down('w');
    const text = await screen.locator('body').innerText();
    const [prompt] = PROMPTS.exec(text) ?? [];
    if (prompt) {
      used.add(prompt);
      await keyboard.press('e');
    }
    return text.includes('Mission complete.');
  }, 200_000);
  await keyboard.up('w');
  assert.deepEqual([...used], PROMPTS.source.split('|'));
}

describeWithFixtures("a mission of one's own, from an empty folder and with no JSON typed", () => {
  const desk = new Desk();
  let server;

  before(() => desk.open());
  afterEach(() => assert.deepEqual(desk.window.errors, []));
  after(async () => {
    server?.close();
    await desk.window?.close();
  });

  buildValley(desk);
  buildDungeon(desk);

  it('is played to a win, which becomes a play-test', async () => {
    const { window, view } = desk;
    await view.button('play').click();
    await view.frame.getByRole('timer').waitFor();
    await playToTheEnd(window.keyboard, view.frame);
    await window.screenshot('raid-won');
    await window.command('Hillfort: Save Run as Play-Test');
    await window.answer('The name of the play-test', 'win');
    assert.match(await until(() => window.read('Tests/win.playtest.json')), /"dungeon"/);
    assert.match(hillfort(window.folder, 'play', 'Tests').stdout, /1 passed and 0 failed/);
    assert.match(hillfort(window.folder, 'check', '--strict', '.').stdout, / 0 errors, 0 warnings/);
    await window.command('View: Close All Editors');
    await window.openFile('Levels/valley.level.json');
    await desk.turnTo('valley');
  });

  it('is changed on a branch, reviewed, and merged with a hill from another', async () => {
    const { window, view } = desk;
    const houses = async () => (await desk.entities('wall_doorway')).length;
    const repository = new Repository({}, window.folder);
    await window.command('Hillfort: Set Up Git');
    await until(() => window.read('.gitignore'));
    repository.commit({});
    repository.must('checkout', '-b', 'village');
    await desk.lookFrom({ focus: [196, 3, 34], yaw: 0, pitch: -50, distance: 70 });
    await desk.place('house', at(-28, 6));
    await window.save();
    await view.button('tool.select').click();
    await view.button('review.compare').click();
    await window.pick('HEAD');
    await view.frame.getByText('1 change since HEAD').waitFor();
    await desk.lookEveryWay('review');
    await view.button('review.stop').click();
    repository.commit({});

    repository.must('checkout', 'main');
    await until(async () => (await houses()) === 3);
    const plain = await view.groundHeight(...at(-20, -16));
    await view.button('tool.terrain').click();
    await view.drag([at(-24, -16), at(-16, -16), at(-24, -16)]);
    await window.save();
    repository.commit({});
    repository.must('merge', '--no-edit', 'village');
    await until(async () => (await houses()) === 4);
    assert.ok((await view.groundHeight(...at(-20, -16))) > plain + 0.3);
    assert.match(hillfort(window.folder, 'play', 'Tests').stdout, /1 passed and 0 failed/);
  });

  it('is played to a win in the three.js example', async () => {
    await desk.window.command('View: Close All Editors');
    server = await serveFolders({ project: desk.window.folder });
    const address = `${server.url}/examples/web/index.html?project=project&level=valley&quality=low`;
    const { page, errors } = await openPage(shared.browser, address, { width: 640, height: 360 });
    await page.getByText('Loading…').waitFor({ state: 'hidden' });
    assert.equal(await page.title(), 'valley');
    await page.screenshot({ path: 'test-results/raid-three.png' });
    await playToTheEnd(page.keyboard, page);
    await page.close();
    assert.deepEqual(errors, []);
  });
});
