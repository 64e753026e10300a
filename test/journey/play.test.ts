import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { hillfort, sampleWith, writeFiles } from '../support/files';
import { scriptJson, withScript } from '../support/game';
import { until } from '../support/until';
import { LevelView } from '../support/views';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/cellar.level.json';
const node = (x, next) => ({ kind: 'patrol', position: [x, 0, -14], next });
/** Northwards from the start lie a sunk door, a coin and a teleporter, all 3 m below height 0. */
const CELLAR = JSON.stringify({
  format: 1,
  entities: {
    start: { object: 'start', position: [0, -3, 0] },
    door: {
      position: [0, -3, -2],
      components: {
        look: { type: 'mesh', scale: [4, 4, 1] },
        body: { type: 'collider', position: [0, 2, 0], size: [4, 4, 1] },
        mover: { type: 'mover', offset: [0, -4, 0], open: true },
      },
    },
    coin: {
      name: 'Coin',
      position: [0, -2.5, -6],
      components: {
        look: { type: 'mesh' },
        zone: { type: 'trigger', size: [4, 4, 3] },
        ...withScript('coin'),
      },
    },
    port: {
      position: [0, -3, -11],
      components: { zone: { type: 'trigger', size: [6, 4, 2] }, ...withScript('port') },
    },
    guard: {
      position: [10, -3, -14],
      components: { patrol: { type: 'patrol', start: 'a', speed: 6 } },
    },
  },
  graphNodes: { a: node(10, ['b']), b: node(13, ['c']), c: node(16), d: node(19, ['c']) },
});
const SCRIPTS = {
  coin: scriptJson(
    {
      enter: 'onTriggerEnter',
      call: ['callEvent', { event: 'taken' }],
      end: 'destroy',
      hear: ['receiveEvent', { event: 'taken' }],
      say: 'print',
    },
    ['enter > call', 'call > end', 'hear > say'],
  ),
  port: scriptJson({ enter: 'onTriggerEnter', put: ['setPosition', { position: [30, -2.9, 0] }] }, [
    'enter > put',
    'enter.other > put.target',
  ]),
  split: scriptJson({ go: 'tick', make: ['spawn', { object: 'blob' }] }, ['go > make']),
};
const playtest = (level, ...steps) => JSON.stringify({ level, steps });

describe('playing a cellar from its script', () => {
  let window, script, view;
  const nodeOf = (id) => script.frame.locator(`.react-flow__node[data-id="nodes/${id}"]`);
  const badge = () => script.frame.getByTitle('Breakpoint. Click');
  const playerAt = () => view.look(({ editor }) => editor.viewport.rig.pose.focus);
  const verdict = (name) =>
    window.page.locator('.test-explorer').getByRole('treeitem', { name }).waitFor();

  before(async () => {
    const folder = sampleWith();
    for (const part of ['Tests', 'Levels', 'Scripts'])
      rmSync(join(folder, part), { recursive: true });
    writeFiles(folder, {
      [FILE]: CELLAR,
      'Levels/swarm.level.json': '{"format": 1, "entities": {"a": {"object": "blob"}}}',
      'Objects/blob/engine.xml':
        '<engine><component id="s" type="script" script="split" /></engine>',
      'Tests/pickup.playtest.json': playtest(
        'cellar',
        { walkTo: 'coin' },
        { expectNear: [0, -3, -6], distance: 3 },
      ),
      'Tests/patrol.playtest.json': playtest('cellar', {
        expectNear: [19, -14],
        of: 'guard',
        distance: 0.5,
      }),
      'Tests/overhead.playtest.json': playtest(
        'cellar',
        { expectNear: 'start', of: 'player' },
        { expectNear: [0, 40, 0] },
      ),
      'Tests/swarm.playtest.json': playtest('swarm', { wait: 1 }),
    });
    for (const [name, json] of Object.entries(SCRIPTS))
      writeFiles(folder, { [`Scripts/${name}.script.json`]: JSON.stringify(json, undefined, 2) });
    window = await Workbench.open(folder, { file: 'Scripts/coin.script.json', width: 1500 });
    script = await window.view('.react-flow');
  });
  after(() => window.close());

  it('keeps the breakpoint of a node that is deleted and brought back', async () => {
    await nodeOf('say').getByText('Print').click();
    await window.keyboard.press('F9');
    await badge().waitFor();
    await window.keyboard.press('Delete');
    await nodeOf('say').waitFor({ state: 'detached' });
    await until(() => window.isDirty());
    await window.keyboard.press('Control+z');
    await nodeOf('say').getByTitle('Breakpoint. Click').waitFor();
  });

  it("starts from the node editor's button, walks over a sunk door, and shows each frame's event", async () => {
    await script.button('play').click();
    await window.pick('cellar');
    view = new LevelView(window, (await window.view('[role="timer"]')).frame);
    await until(async () => Math.abs((await playerAt())[1] + 1.5) < 0.1);
    await window.screenshot('play-cellar');
    await window.keyboard.down('w');
    await view.frame.getByText('Stopped at Print').waitFor();
    await window.keyboard.up('w');
    const variables = window.page.locator('.debug-variables');
    await variables.getByText('sender').first().waitFor();
    await window.screenshot('play-lit-wire');
    await window.page.locator('.debug-call-stack').getByText('Call Event').click();
    await variables.getByText('"player" (Player)').first().waitFor();
    await window.keyboard.press('F5');
    await view.frame.getByText('Stopped at Print').waitFor({ state: 'hidden' });
  });

  it('records a standing jump, taps and a teleporter, and that replays', async () => {
    await view.frame.locator('canvas.viewport').click();
    await window.keyboard.press('Space');
    await until(async () => (await playerAt())[1] > -1.2);
    for (const key of 'adad') await window.keyboard.press(key, { delay: 60 });
    await window.keyboard.down('w');
    await until(async () => (await playerAt())[0] > 20);
    await window.keyboard.up('w');
    await window.command('Hillfort: Save Run as Play-Test');
    await window.answer('The name of the play-test', 'run');
    assert.match(
      await until(() => window.read('Tests/run.playtest.json')),
      /walkTo[^]*"jump": true/,
    );
    assert.equal(hillfort(window.folder, 'play', 'Tests/run.playtest.json').status, 0);
    await window.command('Debug: Stop');
    await window.command('Remove All Breakpoints');
  });

  it('judges pickups, patrols, heights and endless spawning in the Test Explorer', async () => {
    await window.command('Testing: Focus on Test Explorer View');
    await verdict(/swarm/);
    await window.command('Test: Run All Tests');
    await window.command('Testing: Focus on Test Explorer View');
    for (const name of [/pickup.*Passed/, /patrol.*Passed/, /overhead.*Failed/, /swarm.*Failed/])
      await verdict(name);
    await window.screenshot('play-verdicts');
    await window.command('View: Close All Editors');
  });

  it('leaves the level alone on Ctrl+Z in play, and falls when the floor is turned off', async () => {
    await window.openFile(FILE);
    view = await window.levelView();
    await window.command('Hillfort: Level Settings');
    await view.frame.locator('vscode-checkbox[aria-label="Endless floor"]').click();
    await until(() => window.isDirty());
    await view.button('play').click();
    await view.frame.getByRole('timer').waitFor();
    await window.keyboard.press('Control+z');
    await view.frame.getByText('You fell off the map.').waitFor();
    await window.screenshot('play-no-floor');
    await view.frame.getByText('Back to Editing').click();
    assert.deepEqual((await view.records('root')).settings, { floor: false });
  });

  it('fails a play-test that is run on that unsaved edit', async () => {
    const row = window.page.locator('.test-explorer').getByRole('treeitem', { name: /pickup/ });
    await row.hover();
    await row.getByRole('button', { name: 'Run Test' }).click();
    await verdict(/pickup.*Failed/);
    assert.deepEqual(window.errors, []);
  });
});
