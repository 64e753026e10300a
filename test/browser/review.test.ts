import assert from 'node:assert/strict';
import { withDoodadsRemoved } from '../../src/core/scene/doodads/doodads';
import { readHeights, writeHeights } from '../../src/core/model/heightfield/heights';
import { sampleWith, writeFiles } from '../support/files';
import { Repository } from '../support/review/git';
import {
  camp,
  doodad,
  inTurn,
  link,
  plant,
  setEntity,
  setRecord,
  square,
  textOf,
} from '../support/review/levels';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/camp.level.json';
const version = (...edits) => ({ [FILE]: textOf(inTurn(...edits)(camp())) });

const SCRIPT = 'Scripts/greet.script.json';
const script = (text, more) => ({
  [SCRIPT]: JSON.stringify({
    format: 1,
    nodes: {
      begin: { type: 'beginPlay' },
      show: { type: 'showMessage', position: [240, 0], values: { text } },
      ...more,
    },
    wires: { w: { from: 'begin', output: 'then', to: 'show', input: 'in' } },
  }),
});

/** A round hill, 21 m across. */
const hill = (x, z, metres) => (level) => {
  const region = square(x - 10, z - 10, 21);
  const share = (at) =>
    Math.max(0, 1 - (((at % 21) - 10) ** 2 + (Math.floor(at / 21) - 10) ** 2) / 100) ** 2;
  return writeHeights(
    level,
    readHeights(level, region).map((height, at) => height + metres * share(at)),
    region,
  );
};
const moveGate = (x) => setEntity('gate', { position: [x, 0, 20] });

describe('reviewing, merging and recovering', () => {
  let window, repository;
  const row = (view, text) => view.frame.getByRole('option').filter({ hasText: text });
  const poseOf = (view) => view.look(({ editor }) => editor.viewport.rig.pose);
  const scmRow = (file) =>
    window.page.locator('.scm-view .monaco-list-row', { hasText: file }).first();

  async function closeAll() {
    await window.command('View: Close All Editors');
    await until(async () => (await window.page.locator('iframe.webview').count()) === 0);
  }

  async function pressInSourceControl(file, button) {
    await window.command('Git: Refresh');
    await until(async () => {
      await scmRow(file).hover();
      await scmRow(file).getByRole('button', { name: button }).click({ timeout: 3000 });
      // The list drops a click that comes while it is being refreshed.
      await window.page.locator('.tab', { hasText: file }).first().waitFor({ timeout: 5000 });
      return true;
    });
  }

  async function rename(view, name) {
    await view.click([40, 0.5, 30]);
    await view.fill('Name', name);
    await until(() => window.isDirty());
  }

  before(async () => {
    const settings = JSON.stringify({ 'hillfort.autosave.interval': 1, 'git.mergeEditor': false });
    repository = new Repository(
      {},
      sampleWith({ ...version(), '.vscode/settings.json': settings }),
    );
    writeFiles(
      repository.folder,
      version(
        moveGate(22),
        hill(48, 50, 4),
        link('p2', 'p3'),
        setRecord('entities', 'tent', undefined),
        plant(doodad(8, 25), doodad(11, 28), doodad(6, 30)),
        (level) => withDoodadsRemoved(level, ['1_0'], ({ x }) => x === 50),
      ),
    );
    window = await Workbench.open(repository.folder);
    await window.extensionsKnown();
    await window.page.getByRole('tab', { name: 'Source Control' }).click();
    // The tab's tooltip would lie over the list.
    await window.mouse.move(800, 400);
  });
  afterEach(() => assert.deepEqual(window.errors, []));
  after(() => window.close());

  it('opens a change from Source Control as two views with linked cameras', async () => {
    await scmRow('camp.level.json').click();
    // The right one first, since either may be the first to load.
    const [newer, older] = [await window.levelView(1), await window.levelView(0)];
    await older.frame.getByText('Before', { exact: true }).waitFor();
    await row(older, 'Ground raised by up to 4 m').waitFor();
    await Promise.all([older.idle(), newer.idle()]);
    await window.screenshot('review-side-by-side');

    await row(newer, 'North gate moved 8 m').click();
    await until(async () => {
      const [x, , z] = (await poseOf(older)).focus;
      return Math.hypot(x - 26, z - 20) < 1;
    });
    await older.zoomTo([26, 20], 0.9 * (await poseOf(older)).distance);
    await until(async () => (await poseOf(newer)).distance === (await poseOf(older)).distance);
    await window.screenshot('review-moved');

    await newer.button('review.textDiff').click();
    await window.page.locator('.monaco-diff-editor').getByText('"entities"').first().waitFor();
    await closeAll();
  });

  it('compares with HEAD in the editor, and reverts one change alone', async () => {
    await pressInSourceControl('camp.level.json', 'Open File');
    const view = await window.levelView();
    await view.button('review.compare').click();
    await window.pick('HEAD');
    await row(view, 'Tent removed').hover();
    await view.idle();
    await window.screenshot('review-compare');
    await row(view, 'Tent removed').locator('[data-name="revert"]').click();
    await view.frame.getByText('5 changes since HEAD').waitFor();
    await window.save();
    const { tent, gate } = JSON.parse(window.read(FILE)).entities;
    assert.deepEqual([tent.parent, gate.position[0]], ['camp', 22]);
    await closeAll();
  });

  it('resolves a file with conflict markers from Source Control', async () => {
    repository.must('reset', '--hard');
    const theirs = version(moveGate(36), hill(50, 50, 7), setEntity('camp', { name: 'Base' }));
    assert.equal(repository.merge(version(moveGate(24), hill(46, 48, 3)), theirs).status, 1);
    assert.match(window.read(FILE), /^<{7}/m);
    await pressInSourceControl('camp.level.json', 'Resolve in Level');
    const view = await window.levelView();
    await view.frame.locator('.review-tag', { hasText: 'theirs-1 (Test)' }).waitFor();
    await view.idle();
    await window.screenshot('conflict-entity');
    await row(view, 'North gate: position').locator('[data-name="theirs"]').click();
    await row(view, 'Ground around').getByText('Ground around').click();
    await view.idle();
    await window.screenshot('conflict-ground');
    await row(view, 'Ground around').locator('[data-name="both"]').click();
    await view.button('finishMerge').click();
    await until(() => repository.must('ls-files', '--unmerged') === '');

    const { entities, conflicts } = JSON.parse(window.read(FILE));
    assert.deepEqual(
      [entities.gate.position[0], entities.camp.name, conflicts],
      [36, 'Base', undefined],
    );
    assert.ok(Math.abs((await view.groundHeight(50, 50)) - (7 + 3 * 0.8 ** 2)) < 0.02);
    repository.commit({});
  });

  it('sets up Git, whose merge then leaves a conflict in the open level', async () => {
    await window.command('Hillfort: Set Up Git');
    await until(() => window.read('.gitignore'));
    repository.commit(version());
    const named = (name) => version(setEntity('well', { name }));
    assert.equal(repository.merge(named('Pit'), named('Spring')).status, 1);
    const view = await window.levelView();
    await window.page
      .locator('.editor-actions')
      .getByRole('button', { name: 'Resolve in Level' })
      .click();
    await row(view, 'Pit: name').locator('[data-name="ours"]').click();
    await view.button('finishMerge').click();
    await until(() => repository.must('ls-files', '--unmerged') === '');
    assert.equal(window.read(FILE), named('Pit')[FILE]);
    repository.commit({});
  });

  it('merges a change on disk with unsaved edits', async () => {
    const view = await window.levelView();
    await rename(view, 'Cistern');
    writeFiles(window.folder, version(setEntity('well', { name: 'Pit' }), moveGate(10)));
    await view.button('mergeWithDisk').click();
    await view.frame.getByText('Merged the changes on disk').first().waitFor();
    await window.save();
    assert.equal(
      window.read(FILE),
      version(setEntity('well', { name: 'Cistern' }), moveGate(10))[FILE],
    );
  });

  it('recovers unsaved work that was thrown away, after the window is reloaded', async () => {
    let view = await window.levelView();
    await view.button('toggleConsole').click();
    const lines = view.frame.locator('.console-line');
    await lines.first().waitFor();
    const earlier = await lines.count();
    await rename(view, 'Lost well');
    // Only a snapshot that is logged after the edit can hold it.
    await until(async () => {
      const areSnapshots = (await lines.allInnerTexts())
        .slice(earlier)
        .map((text) => text.includes('Autosaved'));
      return areSnapshots.includes(false) && areSnapshots.at(-1);
    });
    await until(() => window.hasBackupWith('Lost well'));
    await window.command('File: Revert File');
    await until(async () => !(await window.isDirty()) && !window.hasBackupWith('Lost well'));
    await window.reload();
    view = await window.levelView();
    assert.equal((await view.records('entities')).well.name, 'Cistern');

    const useAutosave = async (use) => {
      await window.command('Hillfort: Autosaves');
      await window.quickInput.getByText('renamed to "Lost well"').first().waitFor();
      await window.screenshot('autosaves');
      await window.pick('renamed to "Lost well"');
      await window.pick(use);
    };
    await useAutosave('Preview');
    assert.equal((await (await window.levelView(1)).records('entities')).well.name, 'Cistern');
    await row(await window.levelView(0), 'Lost well renamed to "Cistern"').waitFor();
    await window.command('View: Close Editor');

    await useAutosave('Restore');
    await until(async () => (await view.records('entities')).well.name === 'Lost well');
    await view.click([43, 30]);
    await window.keyboard.press('Control+z');
    await until(async () => (await view.records('entities')).well.name === 'Cistern');
    await until(async () => !(await window.isDirty()));
  });

  it('highlights the changed nodes of a script, and resolves its conflict', async () => {
    await closeAll();
    repository.setUp();
    repository.commit(script('Hello'));
    writeFiles(window.folder, script('Welcome', { wait: { type: 'delay', position: [0, 160] } }));
    await window.command('Git: Refresh');
    await scmRow('greet.script.json').click();
    const newer = await window.view('.react-flow', 1);
    await row(newer, 'Node Show Message: text changed from "Hello" to "Welcome"').click();
    for (const verb of ['changed', 'added'])
      await newer.frame.locator(`.react-flow .review-${verb}`).first().waitFor();
    await window.screenshot('review-script');
    await closeAll();

    repository.must('reset', '--hard');
    assert.equal(repository.merge(script('Hi'), script('Greetings')).status, 1);
    await pressInSourceControl('greet.script.json', 'Resolve in Graph');
    const view = await window.view('.review-conflict');
    await view.frame.locator('.react-flow .review-ours').first().waitFor();
    await window.screenshot('conflict-script');
    await view.button('theirs').click();
    await view.button('finishMerge').click();
    await until(() => repository.must('ls-files', '--unmerged') === '');
    assert.equal(JSON.parse(window.read(SCRIPT)).nodes.show.values.text, 'Greetings');
  });
});
