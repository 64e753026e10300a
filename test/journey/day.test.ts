import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { levelFormat } from '../../src/core/model/level/level';
import { readRecordText } from '../../src/core/records/validate';
import { waterHeight } from '../../src/core/scene/terrain/water';
import { fixture, folderWith, hillfort, writeFiles } from '../support/files';
import { NodeView } from '../support/nodeView';
import { Repository } from '../support/review/git';
import { until } from '../support/until';
import { FOLLOWS_SCHEME, Workbench } from '../support/workbench';

const FILE = 'Levels/isle.level.json';
const SPIRE =
  'v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv 0 4 0\nf 1 5 2\nf 2 5 3\nf 3 5 4\nf 4 5 1\n';

/** The middle of the camp, and places counted from there. */
const CAMP = [128, 150];
const at = (east, south) => [CAMP[0] + east, CAMP[1] + south];
const LAKE = at(-40, 8);

describe("a designer's day, from an empty folder", function () {
  this.bail(true);
  let window, view, repository;
  const press = (keys) => window.keyboard.press(keys);
  const option = (name) => view.frame.getByRole('option', { name, exact: true });
  const treeItem = (name) => view.frame.getByRole('treeitem', { name, exact: true });
  const entities = async (object) =>
    Object.entries(await view.records('entities')).filter(([, entity]) => entity.object === object);
  const shot = (name) => window.screenshotBothWays(`journey-${name}`, () => view.idle());

  async function applyFilter(id, fill = async () => undefined) {
    await view.button('tool.filters').click();
    await view.button(`filter.${id}`).click();
    await fill();
    await view.frame.locator('.filter-footer[data-phase="ready"]').waitFor();
    await view.button('filter.apply').click();
    await window.save();
  }

  async function drawGraph(kind, places) {
    await view.button('tool.graph').click();
    await option(kind).click();
    for (const place of places) await view.click(place);
    if (await view.look(({ editor }) => editor.takeover.value !== undefined)) await press('Escape');
    await until(() => view.look(({ editor }) => !editor.takeover.value));
  }

  async function place(object, ...places) {
    await view.button('tool.place').click();
    await view.chooseAsset(object);
    for (const each of places) await view.click(each);
  }

  async function rename(from, to) {
    await treeItem(from).click();
    await view.fill('Name', to);
    await window.save();
  }

  before(async () => {
    window = await Workbench.open(folderWith(), {
      settings: FOLLOWS_SCHEME,
      width: 1440,
      height: 860,
    });
  });
  afterEach(() => assert.deepEqual(window.errors, []));
  after(() => window.close());

  it('creates a level, generates an island, erodes it and textures it by slope', async () => {
    await window.command('Hillfort: New Level');
    await window.answer('The name of the level', 'isle');
    await window.pick('Flat');
    await window.pick('256 × 256');
    await window.pick('Add the starter assets');
    view = await window.levelView();
    await window.command('View: Close Primary Side Bar');
    await applyFilter('generate', () => view.choose('Generator', 'island'));
    await applyFilter('erode');
    await applyFilter('cliffs');
    assert.ok((await view.groundHeight(128, 128)) > 5);
    await shot('1-island');
  });

  it('floods a lake, draws a river and a road, and moves the road', async () => {
    await view.button('tool.terrain').click();
    await view.button('brush.flatten').click();
    await view.fill('Radius', 14);
    await view.fill('Power', 1);
    await view.drag([LAKE, at(-42, 6), at(-38, 10), LAKE]);
    await view.button('brush.raise').click();
    await view.fill('Radius', 9);
    await view.fill('Power', 0.3);
    await window.keyboard.down('Control');
    await view.drag([LAKE, at(-42, 6), at(-38, 10), LAKE]);
    await window.keyboard.up('Control');
    await view.button('brush.flood').click();
    // An airbrush digs for as long as it is held, so from the side the rim may hide the bed.
    const pose = await view.look(({ editor }) => editor.viewport.rig.pose);
    await view.lookFrom({ ...pose, focus: [LAKE[0], 0, LAKE[1]], pitch: -89 });
    await view.click(LAKE);
    await view.lookFrom(pose);
    await window.save();
    const saved = readRecordText(levelFormat, window.read(FILE)).doc;
    assert.ok(waterHeight(saved, ...LAKE) > (await view.groundHeight(...LAKE)));

    await drawGraph('River', [at(-39, 12), at(-36, 22), at(-38, 36)]);
    await drawGraph('Road', [at(52, 24), at(26, 20), at(2, 18)]);
    const nodes = JSON.stringify(await view.records('graphNodes'));
    await view.drag([at(26, 20), at(27, 13)]);
    assert.notEqual(JSON.stringify(await view.records('graphNodes')), nodes);
    await shot('2-water');
  });

  it('makes a doodad from a model, and paints a weighted forest that keeps out of the camp', async () => {
    const downloads = folderWith({ 'tree_single_A.obj': SPIRE }, 'downloads');
    if (process.env.HILLFORT_FIXTURES)
      cpSync(fixture('real-files/models/kaykit'), downloads, { recursive: true });
    await window.command('Hillfort: New Doodads or Objects from Files');
    await window.chooseFile(
      'New from Files',
      join(downloads, `tree_single_A.${process.env.HILLFORT_FIXTURES ? 'gltf' : 'obj'}`),
    );
    await window.pick('Decoration');

    await view.button('tool.terrain').click();
    await view.zoomTo(CAMP, 90);
    for (const brush of ['flatten', 'mask']) {
      await view.button(`brush.${brush}`).click();
      await view.fill('Radius', 24);
      await view.fill('Hardness', 0.8);
      await view.fill('Power', 1);
      await view.drag([at(0, 0), at(-4, 4), at(4, 4), at(0, 8), at(0, 0)]);
    }
    await view.button('tool.doodads').click();
    await view.asset('pine');
    await view.button('add:pine').click();
    await view.fill('Search the library', 'tree_single');
    await view.button('add:tree_single_A').click();
    await view.fill('Weight of pine', 3);
    await view.choose('Mask Mask', 'Protects');
    await view.fill('Radius', 16);
    await view.drag([at(-26, -4), at(-20, -22), at(0, -12), at(20, -22), at(30, 0)]);
    const doodads = await view.look(({ editor }) =>
      [...editor.level.doodads].flatMap(([, cell]) => [...cell]),
    );
    assert.deepEqual([...new Set(doodads.map(({ kind }) => kind))].sort(), [
      'pine',
      'tree_single_A',
    ]);
    assert.ok(doodads.every(({ x, z }) => Math.hypot(x - CAMP[0], z - CAMP[1]) > 14));
    await shot('3-forest');
  });

  it('walls the camp, places towers, and gives two guards a patrol', async () => {
    await drawGraph('Wall', [
      at(3, 9),
      at(12, 9),
      at(12, -10),
      at(-12, -10),
      at(-12, 9),
      at(-3, 9),
    ]);
    await drawGraph('Patrol', [at(-7, -5), at(7, -5), at(7, 2), at(-7, -5)]);
    await place('tower', at(-14, -12), at(14, -12));
    await place('gate', at(0, 9));
    await place('plate', at(0, 14));
    await place('guard', at(-4, -1), at(3, -2));
    await view.button('tool.select').click();
    await treeItem('Guard').click();
    await treeItem('Guard 2').click({ modifiers: ['Control'] });
    await view.button('pick-Start').click();
    await view.click(at(7, -5));
    await until(async () =>
      (await entities('guard')).every(([, guard]) => guard.components?.patrol.start),
    );
    await shot('4-camp');
  });

  it('scripts a trigger that opens the gate, and sets dusk light and fog', async () => {
    await view.tab('Lighting').click();
    await view.button('lighting.Sunset').click();
    await view.tab('Inspector').click();
    await treeItem('Plate').click();
    await window.command('Hillfort: New Script');
    await window.answer('The name of the script', 'plate');
    const script = await NodeView.of(window);
    await script.button('toggleRightPanel').click();
    await script.add('Call Mover: Open', 0.55, 0.72);
    await script.add('Find by Name', 0.05, 0.78);
    await script.fill('Name', 'Gaet');
    await script.drag(
      script.pin('On Trigger Enter', 'outputs/then'),
      script.pin('Call Mover: Open', 'inputs/in'),
    );
    await script.drag(
      script.pin('Find by Name', 'outputs/entity'),
      script.pin('Call Mover: Open', 'inputs/target'),
    );
    await script.holds('wires', 2);
    await script.clickAt(script.heading('Call Mover: Open'));
    await press('F9');
    await script.frame.getByTitle('Breakpoint. Click').waitFor();
    await shot('5-script');
  });

  it('plays without saving, hits a breakpoint, fixes the script, and records a play-test', async () => {
    const script = await NodeView.of(window);
    await treeItem('Player start').click();
    await view.fill('Position x', CAMP[0]);
    await view.fill('Position z', CAMP[1] + 18);
    await press('F5');
    await view.frame.getByRole('timer').waitFor();
    await view.frame.locator('canvas.viewport').click();
    await window.keyboard.down('w');
    await view.frame.getByText('Stopped at Call Mover: Open').waitFor();
    await window.keyboard.up('w');
    await window.page.locator('.debug-variables').getByText('"player" (Player)').waitFor();
    await window.screenshot('journey-6-breakpoint');

    await script.button('frame').click();
    await window.command('Remove All Breakpoints');
    await script.clickAt(script.onCanvas(0.5, 0.03));
    await script.button('frame').click();
    await script.fill('Name', 'Gate');
    await until(async () => JSON.stringify(await script.records('nodes')).includes('"Gate"'));
    await view.button('play.restart').click();
    await view.frame.getByText('Stopped at').waitFor({ state: 'detached' });
    await view.frame.getByRole('timer').waitFor();
    await view.frame.locator('canvas.viewport').click();
    await window.keyboard.down('w');
    await until(
      async () =>
        (await view.look(({ editor }) => editor.viewport.rig.pose.focus[2])) < CAMP[1] + 7.5,
    );
    await window.keyboard.up('w');
    await view.button('play.saveRecording').click();
    await window.answer('The name of the play-test', 'enter');
    await until(() => window.read('Tests/enter.playtest.json'));
    await view.button('play').click();
    await window.command('File: Save All');
    await until(() => hillfort(window.folder, 'play', 'Tests').status === 0);
    await window.command('View: Focus First Editor Group');
    await window.command('View: Close Editors in Other Groups');
    await window.command('View: Close Primary Side Bar');
  });

  it('mistypes something in the JSON, and uses the quick fix', async () => {
    const saved = window.read(FILE);
    await treeItem('Gate').click();
    await window.command('Hillfort: Show in Text');
    const text = window.page.locator('.editor-instance .monaco-editor .view-lines');
    await text.getByText('"gate"', { exact: true }).first().dblclick();
    await window.keyboard.type('gaet');
    await window.page
      .locator('.squiggly-warning, .squiggly-error')
      .first()
      .waitFor({ state: 'attached' });
    await until(async () => {
      await press('Control+.');
      await window.page
        .locator('.action-widget')
        .getByText('Change to "gate"')
        .waitFor({ timeout: 2000 });
      return true;
    });
    await window.screenshot('journey-7-quick-fix');
    await press('Enter');
    await until(async () => (await entities('gate')).length === 1);
    await window.save();
    assert.equal(window.read(FILE), saved);
    await window.page.locator('.editor-group-container.active .tab').click({ button: 'middle' });
  });

  it('commits, changes things on a second branch, reviews them, and merges with one conflict', async () => {
    repository = new Repository({}, window.folder);
    await window.command('Hillfort: Set Up Git');
    await until(() => window.read('.gitignore'));
    repository.commit({});
    repository.must('checkout', '-b', 'second');
    await place('hut', at(-6, 3));
    await rename('Gate', 'South gate');
    await view.button('review.compare').click();
    await window.pick('HEAD');
    await view.frame.getByText('2 changes since HEAD').waitFor();
    await shot('8-review');
    await window.command('Hillfort: Stop Comparing');
    repository.commit({});

    repository.must('checkout', 'main');
    await view.tab('Outliner').click();
    await rename('Gate', 'Sea gate');
    repository.commit({});
    assert.equal(repository.git('merge', 'second').status, 1);
    await window.page
      .locator('.editor-actions')
      .getByRole('button', { name: 'Resolve in Level' })
      .click();
    await view.button('theirs').waitFor();
    await shot('8-conflict');
    await view.button('theirs').click();
    await view.button('finishMerge').click();
    await until(() => repository.must('ls-files', '--unmerged') === '');
    assert.deepEqual(
      [(await entities('gate'))[0][1].name, (await entities('hut')).length],
      ['South gate', 1],
    );
  });

  it('bakes, loads the level from a script elsewhere, packs it, and plays it from another folder', async () => {
    await window.command('Hillfort: Bake Level');
    await until(() => window.read('Levels/isle.level.bin'));
    const game = folderWith();
    cpSync(resolve('dist'), join(game, 'node_modules/hillfort/dist'), { recursive: true });
    cpSync('package.json', join(game, 'node_modules/hillfort/package.json'));
    writeFiles(game, {
      'main.mjs':
        "import { loadLevel } from 'hillfort/runtime'; const { source, entities } = await loadLevel(process.argv[2]); console.log(source, entities.length);",
    });
    const loaded = spawnSync(process.execPath, ['main.mjs', join(window.folder, FILE)], {
      cwd: game,
      encoding: 'utf8',
    });
    assert.equal(loaded.stdout + loaded.stderr, 'baked 8\n');

    const archive = join(game, 'isle.zip');
    await window.command('Hillfort: Pack Level');
    await window.chooseFile('Pack Level', archive);
    await window.page.locator('.notification-toast', { hasText: 'Packed' }).waitFor();
    assert.equal(hillfort(game, 'unpack', archive, '-o', 'friend').status, 0);
    await window.close();

    const settings = { 'workbench.colorTheme': 'Default Light Modern', 'hillfort.quality': 'high' };
    window = await Workbench.open(join(game, 'friend'), {
      file: FILE,
      settings,
      width: 760,
      height: 860,
    });
    await window.command('View: Close Primary Side Bar');
    view = await window.levelView();
    await treeItem('South gate').click();
    await view.idle();
    await window.screenshot('journey-9-unpacked');
    await view.button('play').click();
    await view.frame.getByRole('timer').waitFor();
    await window.screenshot('journey-9-shared');
  });
});
