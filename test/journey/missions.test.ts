import assert from 'node:assert/strict';
import { hillfort, missionWith } from '../support/files';
import { scriptJson } from '../support/game';
import { NodeView } from '../support/nodeView';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const placed = (object, z, variables) => ({
  object,
  position: [0, 0, z],
  components: { script: { variables } },
});
const FILES = {
  'Levels/porch.level.json': JSON.stringify({
    format: 1,
    settings: { scripts: ['briefing', 'greeting'] },
    entities: {
      start: { object: 'start' },
      key: placed('key', -1.5, { objective: 'key' }),
      exit: placed('exit', -4, { level: 'keep', start: 'postern' }),
    },
  }),
  'Scripts/greeting.script.json': JSON.stringify(
    scriptJson(
      { go: 'beginPlay', show: ['showMessage', { text: 'Good evening' }], time: 'getGameTime' },
      ['go > show', 'time.seconds > show.duration'],
    ),
    undefined,
    2,
  ),
};

describe('a mission of two levels', () => {
  let window, view, script;
  const shows = (text) => view.frame.getByText(text).waitFor({ timeout: 90_000 });

  before(async () => {
    window = await Workbench.open(missionWith(FILES), {
      file: 'Levels/yard.level.json',
      width: 1400,
    });
    view = await window.levelView();
  });
  after(() => window.close());

  it('is watched to its end, and gives the first level back', async () => {
    await window.command('Testing: Focus on Test Explorer View');
    await window.page
      .locator('.test-explorer')
      .getByRole('treeitem', { name: /mission/ })
      .waitFor();
    await window.command('Test: Debug All Tests');
    await shows('Steal the key');
    await view.button('play.faster').click();
    await view.frame.locator('.hud-objectives .done').first().waitFor({ timeout: 90_000 });
    await window.screenshot('mission-key');
    await shows('Play-test passed');
    assert.equal(await view.frame.locator('.hud-objectives .done').count(), 3);
    const isDrawn = (id) =>
      view.look(({ editor }, id) => editor.resolved.value.entities.has(id), id);
    assert.ok(await isDrawn('lever'));
    await window.screenshot('mission-passed');
    await view.frame.getByText('Back to Editing').click();
    await until(() => isDrawn('hall'));
    assert.equal(await window.isDirty(), false);
    await window.command('View: Close All Editors');
  });

  it('is played by hand into the next level, and that run replays', async () => {
    await window.openFile('Levels/porch.level.json');
    view = await window.levelView();
    await view.button('play').click();
    await shows('Take the key');
    await window.screenshot('mission-prompt');
    await window.keyboard.press('e');
    await shows('You took the key.');
    await window.keyboard.down('w');
    await shows('Checkpoint reached.');
    await window.keyboard.up('w');
    await window.screenshot('mission-keep');
    await window.command('Hillfort: Save Run as Play-Test');
    await window.answer('The name of the play-test', 'run');
    assert.match(
      await until(() => window.read('Tests/run.playtest.json')),
      /"interact": "key"[^]*"expectLevel": "keep"/,
    );
    assert.equal(hillfort(window.folder, 'play', 'Tests/run.playtest.json').status, 0);
    await window.command('View: Close All Editors');
  });

  it('collapses a node to a function, and renames it and its input', async () => {
    await window.openFile('Scripts/greeting.script.json');
    script = await NodeView.of(window);
    await script.clickAt(script.heading('Show Message'), { button: 'right' });
    await script.frame.getByRole('menuitem', { name: 'Collapse to Function' }).click();
    await script.node('Call function1').waitFor();
    await script.fill('Function name', 'greet');
    await script.node('Call greet').waitFor();
    await script.fill('Name of seconds', 'time');
    await script.node('Call greet').locator('[data-pin="inputs/time"].wired').waitFor();
    assert.deepEqual(await script.records('functions'), {
      greet: { inputs: { time: { type: 'number' } } },
    });
    await window.screenshot('mission-function');
  });

  it('gives a game variable a list', async () => {
    await script.tab('Variables').click();
    await script.button('variable.add').click();
    await script.choose('Type', 'List');
    await script.choose('Items', 'Level');
    await script.button('add-Default').click();
    await script.choose('Default 1', 'keep');
    await script.frame.locator('vscode-checkbox[aria-label="Game"]').click();
    await until(async () => (await script.records('variables')).variable1.game);
    assert.deepEqual((await script.records('variables')).variable1, {
      type: 'list',
      of: { type: 'level' },
      default: ['keep'],
      game: true,
    });
    await window.screenshot('mission-list');
  });

  it('steps into that function', async () => {
    await script.clickAt(script.heading('Begin Play'));
    await script.clickAt(script.heading('Call greet'));
    await window.keyboard.press('F9');
    await script.frame.getByTitle('Breakpoint. Click').waitFor();
    await script.button('play').click();
    await window.pick('porch');
    view = await window.view('[role="timer"]');
    await shows('Stopped at Call greet');
    await window.page.locator('.debug-call-stack').getByText('Call greet').waitFor();
    await window.command('Debug: Step Into');
    await shows('Stopped at Function greet');
    await window.page.locator('.debug-variables').getByText('time').first().waitFor();
    await window.screenshot('mission-step-in');
    assert.deepEqual(window.errors, []);
  });
});
