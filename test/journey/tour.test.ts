import assert from 'node:assert/strict';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { sampleWith } from '../support/files';
import { levelWithHeights } from '../support/graphLevels';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/hills.level.json';
const TOOLS = ['select', 'ruler', 'terrain', 'filters', 'graph', 'place', 'doodads'];
const GAME = "console.log('The game has', require('fs').statSync(process.argv[2]).isFile())";

describe('a tour of what the day leaves out', () => {
  let window, view;
  const press = (keys) => window.keyboard.press(keys);
  const lastStep = () => view.frame.evaluate('window.landed');

  /** Does something that is one step of this name, and undoes it. */
  async function step(label, act) {
    await act();
    await until(async () => label.test(await lastStep()));
    await until(() => window.isDirty());
    await press('Control+z');
    await until(async () => !(await window.isDirty()));
    await view.frame.evaluate('window.landed = ""');
  }

  before(async () => {
    const folder = sampleWith({
      [FILE]: writeDocument(levelFormat, levelWithHeights(97)),
      'game.cjs': GAME,
      'hillfort.json': JSON.stringify({ game: { command: [process.execPath, 'game.cjs'] } }),
    });
    window = await Workbench.open(folder, {
      file: FILE,
      settings: { 'workbench.colorTheme': 'Default High Contrast' },
    });
    await window.command('View: Close Primary Side Bar');
    view = await window.levelView();
    await view.look(({ editor }) =>
      editor.store.onLanded(({ change }) => (globalThis.landed = change.label)),
    );
  });
  afterEach(() => assert.deepEqual(window.errors, []));
  after(() => window.close());

  it('gives every button of every tool a tooltip', async () => {
    for (const tool of TOOLS) {
      await view.button(`tool.${tool}`).click();
      await view.frame.locator(`[data-name="tool.${tool}"][aria-pressed="true"]`).waitFor();
      await window.screenshot(`tour-${tool}`);
      const bare = await view.frame
        .locator('button, vscode-button, [role="button"]')
        .evaluateAll((buttons) =>
          buttons
            .filter((button) => !(button.getRootNode().host ?? button).closest('[title]'))
            .map((button) => button.outerHTML.slice(0, 120)),
        );
      assert.deepEqual(bare, [], tool);
    }
  });

  it('makes one undo step with each brush', async () => {
    await view.button('tool.terrain').click();
    const labels = {
      smooth: /Smooth/,
      ramp: /ramp/,
      terrace: /terrace/i,
      noise: /Roughen/,
      stamp: /Stamp/,
      water: /water/,
    };
    for (const [brush, label] of Object.entries(labels)) {
      await view.button(`brush.${brush}`).click();
      await step(label, async () => {
        await view.drag([
          [30, 50],
          [60, 56],
        ]);
        await window.screenshot(`tour-${brush}`);
      });
    }
  });

  it('fills a mask, and applies a filter with Enter', async () => {
    await view.button('brush.mask').click();
    await view.button('mask.add').click();
    await window.save();
    await step(/Fill mask/, () => view.button('mask.fill').click());
    await step(/Invert mask/, () => view.button('mask.invert').click());
    await view.button('tool.filters').click();
    await step(/Erode/, async () => {
      await view.button('filter.erode').focus();
      await press('Enter');
      await view.frame.locator('.filter-footer[data-phase="ready"]').waitFor();
      await press('Enter');
    });
  });

  it('plays from the cursor, pauses, changes speed and looks from above', async () => {
    const pose = () => view.look(({ editor }) => editor.viewport.rig.pose);
    await view.button('tool.select').click();
    await view.click([20, 70]);
    await press('Shift+Alt+P');
    await view.frame.getByRole('timer').waitFor();
    await until(async () => {
      const [x, , z] = (await pose()).focus;
      return Math.hypot(x - 20, z - 70) < 2;
    });
    const behind = await pose();
    await press('c');
    await until(async () => (await pose()).pitch < behind.pitch - 20);
    await press('=');
    await view.frame.getByText('2×').waitFor();
    await press('p');
    await view.frame.getByText('Paused').waitFor();
    await window.screenshot('tour-paused');
    await press('Escape');
    await view.button('tool.select').waitFor();
  });

  it("launches the team's own game on a snapshot", async () => {
    await window.command('Hillfort: Launch Your Game on This Level');
    await window.page.locator('.repl').getByText('The game has true').waitFor();
  });

  it('makes a blank doodad, and opens it', async () => {
    await window.command('Hillfort: New Doodad or Object');
    await window.pick('Decoration');
    await window.answer('New doodad', 'cairn');
    await window.view('[data-name="part.add"]');
    assert.match(window.read('Doodads/cairn/editor.xml'), /<box/);
    await window.screenshot('tour-doodad');
  });

  it('shows each step of the walkthrough with its picture', async () => {
    await window.command('Welcome: Open Walkthrough');
    await window.quickInput.getByPlaceholder('Select a walkthrough').fill('Hillfort');
    await window.pick('Get Started with Hillfort');
    const steps = window.page.locator('.getting-started-step');
    await until(async () => (await steps.count()) === 13);
    for (const each of await steps.all()) {
      const title = await each.locator('.step-title').innerText();
      if ((await each.getAttribute('aria-expanded')) !== 'true') await each.click();
      const picture = window.page.locator(`.getting-started-media img[alt="${title}"]`);
      await until(() => picture.evaluate(({ naturalWidth }) => naturalWidth > 0));
    }
    await window.screenshot('tour-walkthrough');
  });
});
