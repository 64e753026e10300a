import assert from 'node:assert/strict';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { folderWith } from '../support/files';
import { levelOf } from '../support/headlessEditor';
import { until } from '../support/until';
import { shared } from '../support/vscodeHooks';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
const YARD = writeDocument(
  levelFormat,
  levelOf({
    entities: {
      barrel: { name: 'Barrel', object: 'barrel' },
      cart: { name: 'Cart', object: 'wagon', position: [0, 0, 40] },
      idol: { name: 'Idol', object: 'statue' },
      lamp: { name: 'Lamp', parent: 'well' },
      mill: { object: 'windmill' },
      start: { components: { start: { type: 'playerStart' } } },
      well: { name: 'Well', object: 'fountain', position: [-40, 0, 0] },
    },
  }),
);
const lineOf = (words) => YARD.split('\n').findIndex((line) => line.includes(words)) + 1;
const project = (files) => folderWith({ [FILE]: YARD, 'notes.txt': 'Dig a moat.', ...files });

describe('where a file opens', () => {
  let window;
  const tabs = () => window.page.locator('.tabs-container .tab');
  const token = (written) =>
    window.page.locator('.editor-instance .view-lines').getByText(written, { exact: true });
  const problem = (words) =>
    window.page.locator('.markers-panel .monaco-list-row', { hasText: words });
  const isInTextAt = (words, tabCount = 3) =>
    until(async () => {
      await window.page
        .locator('.statusbar')
        .getByText(`Ln ${lineOf(words)}, Col`)
        .first()
        .waitFor();
      return (await tabs().count()) === tabCount;
    });
  const isSelected = async (thing) => {
    const view = await window.levelView();
    await until(async () => (await view.selection())[0] === thing);
  };
  after(() => window.close());

  it('is the view, for a level that a new window opens at once', async () => {
    const folder = project();
    const context = await shared.browser.newContext({ viewport: { width: 1000, height: 1000 } });
    window = new Workbench(await context.newPage(), folder);
    await window.page.goto(shared.server.windowUrl(folder, { openFile: `${folder}/${FILE}` }));
    await window.levelView();
    await until(async () => (await tabs().count()) === 1);
  });

  it("selects a problem's thing, from its code in Problems or from another file", async () => {
    await window.command('View: Focus Problems');
    await problem('fountain').locator('a.monaco-link').click();
    await isSelected('entities/well');
    await window.quickOpen('notes.txt', 'notes.txt');
    await token('Dig a moat.').waitFor();
    await problem('wagon').locator('.marker-icon').click();
    await isSelected('entities/cart');
    await window.screenshot('problem-in-level');
  });

  it('stays in the text for F12, Ctrl+click and a click in Problems', async () => {
    await window.command('Hillfort: Open as Text');
    await token('"Barrel"').waitFor();
    await window.keyboard.press('Control+End');
    await token('"well"').first().click();
    await window.keyboard.press('F12');
    await isInTextAt('"well": {');
    await token('"Lamp"').click();
    await isInTextAt('"Lamp"');
    await token('"well"')
      .first()
      .click({ modifiers: ['Control'] });
    await isInTextAt('"well": {');
    await until(async () => {
      const crumbs = await window.page.locator('.monaco-breadcrumb-item').allInnerTexts();
      return crumbs.includes('well') && !crumbs.includes('.');
    });
    await token('"Lamp"').click();
    await problem('statue').locator('.marker-icon').click();
    await isInTextAt('"statue"');
    await problem('fountain').locator('a.monaco-link').click();
    await isInTextAt('"fountain"');
    await window.command('View: Close Editors in Other Groups');
    await isInTextAt('"fountain"', 1);
    await problem('windmill').locator('.marker-icon').click();
    await isInTextAt('"windmill"', 1);
    await window.screenshot('problem-in-text');
  });

  it('is still the text after a reload, since that was chosen', async () => {
    await window.reload();
    await window.page.locator('.squiggly-warning').first().waitFor();
    assert.equal(await window.page.locator('iframe.webview').count(), 0);
  });

  it('is the start level, in the folder of a workspace that has it', async () => {
    await window.close();
    const folder = folderWith({
      'tools/hillfort.json': '{}',
      [`game/${FILE}`]: YARD,
      'both.code-workspace': JSON.stringify({
        folders: [{ path: 'tools' }, { path: 'game' }],
        settings: { 'hillfort.startLevel': FILE },
      }),
    });
    window = await Workbench.open(folder, { workspace: 'both.code-workspace' });
    const view = await window.levelView();
    assert.equal((await view.records('entities')).well.name, 'Well');
    assert.equal(await tabs().count(), 1);
    // Bound by its place, as `[` and `]` are.
    await view.frame.locator('canvas').first().click();
    const wasOpen = await view.tab('Console').isVisible();
    await window.keyboard.press('Backquote');
    await view.tab('Console').waitFor({ state: wasOpen ? 'hidden' : 'visible' });
  });
});

describe('the packaged extension', () => {
  let window;
  before(async () => {
    const task = {
      type: 'hillfort',
      task: 'bake',
      path: '${workspaceFolder}/Levels',
      label: 'Bake',
      group: { kind: 'test', isDefault: true },
      problemMatcher: [],
    };
    const tasks = JSON.stringify({ version: '2.0.0', tasks: [task] });
    window = await Workbench.open(project({ 'hillfort.json': '{}', '.vscode/tasks.json': tasks }), {
      settings: { 'terminal.integrated.gpuAcceleration': 'off' },
    });
    await window.extensionsKnown();
  });
  after(() => window.close());

  it("shows what a task prints, with the task's variables filled in", async () => {
    // Run Build Task does nothing until a new window has reconnected to its earlier tasks.
    await window.command('Tasks: Run Test Task');
    await window.page.locator('.xterm-rows').getByText(/Baked/).waitFor();
    await window.screenshot('bake-task');
    assert.ok(window.read('Levels/yard.level.bin'));
  });

  it('has a manual whose links lead on', async () => {
    await window.command('Hillfort: Open Manual');
    const manual = await window.view('a[href$="first-level.md"]');
    await manual.frame.getByRole('link', { name: 'A first level' }).click();
    await window.view('h1#a-first-level');
  });
});
