import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith, writeFiles } from '../support/files';
import { scriptJson, withScript } from '../support/game';
import { NodeView } from '../support/nodeView';
import { PLUGIN, pluginText, YARD, yardText } from '../support/plugins';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const SCRIPT = 'Scripts/dice.script.json';

const ENDLESS = `rules: [{ id: 'stuck', description: '', timeLimit: 1, check() {
  while (true) {}
} }],
commands: [{ id: 'spin', description: 'Turns for ever.', timeLimit: 1, run(level) { level.remove('crate');
  for (;;) {}
} }],`;

const PLAYING = `scriptNodes: [
  { type: 'shout', description: '', run(_, { print }) { print('Shouted'); } },
  { type: 'hang', description: '', run() { while (true) {} } },
],
behaviours: [{ component: 'Bell', create: ({ world }) => ({ tick: () => world.showMessage('Ding') }) }],
generatorNodes: [{ type: 'plateau', description: '', sample: () => 7 }],
importers: [{ id: 'posts', description: '', extensions: ['.posts'],
  run(level, { text }) { for (const id of text.split(' ')) level.add({ name: id }, id); } }],`;

describe('plug-ins', () => {
  let window, view;
  const problem = (text) => view.frame.locator('.problem-row', { hasText: text });
  const logged = (text) => view.frame.locator('.console-line', { hasText: text }).first().waitFor();
  const names = async () =>
    Object.fromEntries(
      Object.entries(await view.records('entities')).map(([id, { name }]) => [id, name]),
    );
  const named = (expected) => until(async () => (assert.deepEqual(await names(), expected), true));
  const groundIs = (height) =>
    until(async () => Math.abs((await view.groundHeight(8, 8)) - height) < 0.01);

  async function undo() {
    await view.idle();
    await view.frame.locator('canvas.viewport').focus();
    await window.keyboard.press('Control+z');
  }

  async function savePlugin(body) {
    await window.page.locator('.tab', { hasText: 'studio.ts' }).click();
    await window.page.locator('.editor-instance .monaco-editor .view-lines').first().click();
    await window.page.evaluate((text) => navigator.clipboard.writeText(text), pluginText(body));
    await window.keyboard.press('Control+a');
    await window.keyboard.press('Control+v');
    await window.save();
  }
  const showLevel = () => window.page.locator('.tab', { hasText: 'yard.level.json' }).click();

  before(async () => {
    const entities = {
      start: {
        name: 'Start',
        position: [16, 0, 20],
        components: { start: { type: 'playerStart' } },
      },
      crate: {
        position: [16, 0, 12],
        components: { bell: { type: 'Bell' }, ...withScript('dice') },
      },
    };
    const folder = folderWith({
      'hillfort.json': '{\n  "components": { "Bell": {} }\n}\n',
      [YARD]: yardText({ terrain: { width: 33, depth: 33 }, entities }),
      [SCRIPT]: JSON.stringify(
        scriptJson({ begin: 'beginPlay', a: 'shout', b: 'hang' }, ['begin > a', 'a > b']),
      ),
      'Generators/mesa.generator.json': JSON.stringify(
        scriptJson({ top: 'plateau', out: 'heightOutput' }, ['top.value > out.value']),
      ),
    });
    window = await Workbench.open(folder, {
      file: YARD,
      settings: { 'workbench.editor.enablePreview': false },
    });
    view = await window.levelView();
  });
  after(() => window.close());

  it('writes an example, whose rule marks the level and whose fix mends it', async () => {
    await window.command('Hillfort: New Plug-in');
    await window.answer('The name of the plug-in', 'studio');
    await window.page.locator('.tab.active', { hasText: 'studio.ts' }).waitFor();
    assert.deepEqual(JSON.parse(window.read('hillfort.json')).plugins, [PLUGIN]);
    assert.match(window.read('Tools/hillfort-plugin.d.ts'), /declare module 'hillfort\/plugin'/);
    await window.screenshot('plugins-new');
    await showLevel();
    await view.button('problems.toggle').click();
    const fix = async (name) => {
      await problem('"crate" has no name').locator('[data-name="problem.fix"]').click();
      await window.screenshot('plugins-fixes');
      await view.frame.getByRole('menuitem', { name }).click();
      await problem('has no name').waitFor({ state: 'hidden' });
    };
    await fix('Ignore studio-unnamed here');
    await undo();
    await fix('Give it a name');
    await named({ start: 'Start', crate: 'crate' });
  });

  it('previews its filter from a form, and applies it', async () => {
    await view.button('tool.filters').click();
    await view.button('filter.studio-lift').click();
    await view.fill('By', 3);
    await until(() => view.look(({ editor }) => editor.store.file.draft.value !== undefined));
    await window.screenshot('plugins-filter');
    await view.button('filter.apply').click();
    await view.button('filter.apply').waitFor({ state: 'hidden' });
    await groundIs(3);
    await undo();
    await groundIs(0);
    await view.button('tool.select').click();
  });

  it('runs its command from the context menu, as one undo step', async () => {
    await window.command('Hillfort: Select All');
    await until(async () => (await view.selection()).length === 2);
    await view.click([16, 20], { button: 'right' });
    await window.screenshot('plugins-menu');
    await view.frame.getByRole('menuitem', { name: 'Number the Selection' }).click();
    await until(async () => Object.values(await names()).every((name) => / \d$/.test(name)));
    await undo();
    await named({ start: 'Start', crate: 'crate' });
  });

  it('exports with its exporter', async () => {
    await window.save();
    await window.command('Hillfort: Export Level');
    await window.quickInput.getByPlaceholder('The format').fill('Entity');
    await window.pick('Entity list');
    await window.chooseFile('Export Level', join(window.folder, 'yard.studio.csv'));
    assert.equal(
      await until(() => window.read('yard.studio.csv')),
      'crate,16,0,12\nstart,16,0,20\n',
    );
  });

  it('names the line of one that does not compile, and of a rule that never ends', async () => {
    await savePlugin('rules: [;');
    await window.page
      .locator('.notification-toast', { hasText: 'studio.ts:3: This is not valid' })
      .waitFor();
    await window.page.locator('.monaco-editor .squiggly-error').first().waitFor();
    await window.screenshot('plugins-broken');
    await window.command('Notifications: Clear All Notifications');
    await savePlugin(ENDLESS);
    await showLevel();
    await problem('Tools/studio.ts:4: The rule "stuck" ran for more than 1 s').waitFor();
    await window.screenshot('plugins-endless-rule');
  });

  it('from disk: stops a command that never ends, and the level is as it was', async () => {
    const before = await names();
    writeFiles(window.folder, {
      'hillfort.json': JSON.stringify({ components: { Bell: {} }, plugins: [PLUGIN] }),
      [PLUGIN]: pluginText(ENDLESS),
    });
    await until(() =>
      view.look(({ editor }) => editor.resolved.value.catalog.plugins?.commands[0]?.id === 'spin'),
    );
    if (!(await view.tab('Console').isVisible())) await view.button('problems.toggle').click();
    await view.tab('Console').click();
    await window.command('Hillfort: Run Plug-in Command');
    await window.quickInput.getByText('Turns for ever').click();
    await logged('Tools/studio.ts:7: The command "spin" ran for more than 1 s');
    await window.screenshot('plugins-endless-command');
    await named(before);
  });

  it('from disk: shows its nodes in a script that is open, and plays them and its behaviour', async () => {
    await window.openFile(SCRIPT);
    const nodes = await NodeView.of(window);
    await window.screenshot('plugins-stand-ins');
    writeFiles(window.folder, { [PLUGIN]: pluginText(PLAYING) });
    await nodes.frame.locator('[data-title="Shout"]').waitFor();
    await window.screenshot('plugins-nodes');
    await showLevel();
    await view.button('play').click();
    await view.frame.getByText('Ding').waitFor();
    await window.screenshot('plugins-play');
    await view.button('play').click();
    await logged('Shouted');
    await logged('Tools/studio.ts:5: The node "hang" ran for more than 1 s');
  });

  it('from disk: runs its generator node, and imports with its importer', async () => {
    await view.button('tool.filters').click();
    await view.button('filter.generate').click();
    await view.frame.locator('.filter-footer[data-phase="ready"]').waitFor();
    await view.button('filter.apply').click();
    await groundIs(7);
    const before = await names();
    writeFiles(window.folder, { 'fence.posts': 'east west' });
    await window.command('Hillfort: Import with a Plug-in');
    await window.chooseFile('Import with a Plug-in', join(window.folder, 'fence.posts'));
    await window.pick('yard');
    await named({ ...before, east: 'east', west: 'west' });
    assert.deepEqual(window.errors, []);
  });
});
