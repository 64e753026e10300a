import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { folderWith, writeFiles } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const VALLEY = 'Levels/valley.level.json';
/** Drawn in software, the valley plays far slower than real time. */
const SLOWLY = { timeout: 120_000 };

function copyOfMission() {
  const folder = folderWith({}, 'mission');
  cpSync('mission', folder, { recursive: true });
  return folder;
}

/** Puts the editor's camera where the level's camera entity stands. */
const lookFrom = (view, id) =>
  view.look(({ editor }, id) => {
    const { rig } = editor.viewport;
    const { position, rotation } = editor.level.entities.get(id);
    const distance = 90;
    rig.set({ pitch: rotation[0], yaw: rotation[1], focus: position, distance });
    rig.slide([0, 0, -distance]);
  }, id);

describe('the sample mission', function () {
  this.timeout(600_000);
  let window, view;
  const shows = (text) => view.frame.getByText(text).first().waitFor(SLOWLY);
  afterEach(async () => {
    await window.close();
    assert.deepEqual(window.errors, []);
  });

  it("runs its plug-in's rule, and is played in both levels", async () => {
    window = await Workbench.open(copyOfMission(), { file: VALLEY });
    view = await window.levelView();
    await window.screenshot('alderford-opened');
    await view.button('play').click();
    await shows('Raise the portcullis of the keep');
    await window.keyboard.down('w');
    await shows('Talk');
    await window.keyboard.up('w');
    await window.keyboard.press('e');
    await shows('The baron keeps our silver');
    await window.screenshot('alderford-reeve');
    await window.keyboard.press('Escape');

    await window.command('View: Close All Editors');
    await window.openFile('Levels/dungeon.level.json');
    view = await window.levelView();
    await window.screenshot('alderford-dungeon');
    await view.button('play').click();
    await shows('Find the key in the crypt');
    await window.keyboard.down('w');
    await shows('Checkpoint reached.');
    await window.keyboard.up('w');
    await window.screenshot('alderford-guardroom');
    await window.keyboard.press('Escape');

    await window.command('View: Close All Editors');
    const hurried = window.read(VALLEY).replace(/"seconds": 5/, '"seconds": 1');
    writeFiles(window.folder, { [VALLEY]: hurried });
    await window.openFile(VALLEY);
    view = await window.levelView();
    await view.button('problems.toggle').click();
    const problem = view.frame.locator('.problem-row', { hasText: 'is shown for 1 s' });
    await problem.locator('[data-name="problem.fix"]').click(SLOWLY);
    await view.frame.getByRole('menuitem', { name: /Show it for/ }).click();
    await problem.waitFor({ state: 'hidden' });
    await until(() => window.isDirty());
    await window.screenshot('alderford-fixed');
  });

  // A run of everything saves no screenshots, and this one takes minutes to draw in software.
  if (process.env.HILLFORT_SCREENSHOTS === 'failures') return;
  it("is the README's picture, at high quality", async () => {
    const settings = { 'hillfort.quality': 'high' };
    window = await Workbench.open(copyOfMission(), {
      file: VALLEY,
      settings,
      width: 1400,
      height: 850,
    });
    view = await window.levelView();
    await window.command('View: Close Primary Side Bar');
    await lookFrom(view, 'postcard');
    await view.idle();
    await window.screenshot('alderford');
    assert.equal(await window.isDirty(), false);
  });
});
