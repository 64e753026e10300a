import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { hillfort, sampleWith, writeFiles } from '../support/files';
import { scriptJson } from '../support/game';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
const YARD = JSON.stringify({
  format: 1,
  settings: { duration: 600 },
  entities: {
    start: { name: 'Start', object: 'start' },
    plate: {
      name: 'Plate',
      object: 'plate',
      position: [8, 0, -5],
      components: { script: { type: 'script', script: 'step' } },
    },
    banner: { name: 'Banner', object: 'banner', position: [-4, 0, -9] },
  },
});
const STEP = scriptJson(
  {
    enter: 'onTriggerEnter',
    say: 'print',
    call: ['callEvent', { event: 'stepped' }],
    win: ['win', { message: 'Well trodden.' }],
  },
  ['enter > say', 'enter.other > say.text', 'say > call', 'call > win'],
);

describe('playing and debugging a level', () => {
  let window, view;

  before(async () => {
    const folder = sampleWith();
    for (const part of ['Tests', 'Levels', 'Scripts'])
      rmSync(join(folder, part), { recursive: true, force: true });
    writeFiles(folder, {
      [FILE]: YARD,
      'Scripts/step.script.json': JSON.stringify(STEP, undefined, 2),
    });
    window = await Workbench.open(folder, { file: 'Scripts/step.script.json', width: 1500 });
  });
  after(() => window.close());

  it('moves the trigger without saving, presses F5, walks in, and reads the other entity at a breakpoint', async () => {
    const script = await window.view('.react-flow');
    await script.frame.locator('.react-flow__node[data-id="nodes/say"]').getByText('Print').click();
    await window.keyboard.press('F9');
    await script.frame.getByTitle('Breakpoint. Click').waitFor();
    await window.command('View: Close Editor');

    await window.openFile(FILE);
    view = await window.levelView();
    await view.click([8, 0.15, -5]);
    await view.fill('Position x', 0);
    await until(() => window.isDirty());
    const camera = await view.look(({ editor }) => editor.viewport.rig.pose);
    await window.keyboard.press('F5');
    await view.frame.getByRole('timer').waitFor();
    await window.screenshot('play-started');
    await view.frame.locator('canvas.viewport').click();
    await window.keyboard.down('w');
    await view.frame.getByText('Stopped at Print').waitFor();
    await window.keyboard.up('w');

    await window.page.locator('.debug-variables').getByText('"player" (Player)').first().waitFor();
    await window.page.locator('.debug-call-stack').getByText('On Trigger Enter').waitFor();
    const beside = await window.view('.current-node');
    await beside.frame.locator('.fired-wire').first().waitFor({ state: 'attached' });
    await window.screenshot('play-breakpoint');
    assert.equal(window.read(FILE), YARD);

    await window.keyboard.press('F10');
    await view.frame.getByText('Stopped at Call Event').waitFor();
    await window.page.locator('.debug-call-stack').getByText('Call Event').waitFor();
    await window.keyboard.press('F5');
    await view.frame.getByText('Well trodden.').waitFor();
    await window.command('Debug Console: Focus on Debug Console View');
    await window.page.locator('.repl').getByText('player').waitFor();
    await window.screenshot('play-won');

    await view.frame.getByText('Save as Play-Test').click();
    await window.answer('The name of the play-test', 'tread');
    await until(() => window.read('Tests/tread.playtest.json'));
    await view.frame.getByText('Back to Editing').click();
    await until(
      async () =>
        (await view.look(({ editor }) => editor.viewport.rig.pose)).distance === camera.distance,
    );
    assert.deepEqual(await view.selection(), ['entities/plate']);
    await view.idle();
    await window.screenshot('play-trail');
  });

  it('the recording fails on the level as it was saved, and passes in the Test Explorer once the move is', async () => {
    assert.match(hillfort(window.folder, 'play', 'Tests').stdout, /Expected the event "stepped"/);
    await window.command('File: Save All');
    await until(() => window.read(FILE) !== YARD);
    await window.command('Test: Run All Tests');
    await window.command('Testing: Focus on Test Explorer View');
    await window.page
      .locator('.test-explorer')
      .getByRole('treeitem', { name: /tread.*Passed/ })
      .waitFor();
  });

  it('watches that play-test, and runs it as a task', async () => {
    await window.command('Remove All Breakpoints');
    await window.command('Test: Debug All Tests');
    await view.frame.getByText('Play-test passed').waitFor();
    await window.screenshot('play-watched');
    await view.frame.getByText('Back to Editing').click();
    await window.command('Tasks: Run Test Task');
    await until(() =>
      window.page
        .locator('.terminal-tabs-entry, .single-terminal-tab')
        .getByText('Run the play-tests')
        .first()
        .isVisible(),
    );
    await window.page.locator('.codicon-check').filter({ visible: true }).first().waitFor();
    await window.screenshot('play-task');
  });

  it('creates a script for a selected trigger, binds it and opens it beside', async () => {
    await window.command('View: Close Editors in Other Groups');
    await view.click([-4, 0.4, -9]);
    await window.command('Hillfort: New Script');
    await window.answer('The name of the script', 'capture');
    await (await window.view('.react-flow')).frame.getByText('On Trigger Enter').first().waitFor();
    assert.equal((await view.records('entities')).banner.components.script.script, 'capture');
    assert.deepEqual(window.errors, []);
  });
});
