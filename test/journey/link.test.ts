import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CAMERA, SAMPLE_LEVEL, screenshotPath } from '../engines/sample';
import { sampleWith } from '../support/files';
import { until } from '../support/until';
import { shared } from '../support/vscodeHooks';
import { differenceOf, openPage, pngOf, serveFolders } from '../support/webPage';
import { Workbench } from '../support/workbench';

/** A team's own game, whose player stands where it is told to start. It logs into its project. */
const GAME = `
import { appendFileSync } from 'node:fs';
import { connectLink } from '${pathToFileURL(resolve('dist/runtime.node.js'))}';
const log = (entry) => appendFileSync('game.log', JSON.stringify(entry) + '\\n');
const { HILLFORT_LINK: url, HILLFORT_START: start } = process.env;
log({ url, start, args: process.argv.slice(2) });
const link = url && connectLink(url, {
  assets: true,
  onUpdate({ isWhole, entities, patch }) {
    const tower = entities.find(({ id }) => id === 'tower-east');
    log({ isWhole, x: tower?.position[0], patch: patch !== undefined });
    link.sendPlayer(start.split(' ').map(Number), [1, 0, 0]);
  },
});`;

const YARD = 'Levels/yard.level.json';
const YARD_TEXT = JSON.stringify({
  format: 1,
  terrain: { width: 49, depth: 49, origin: [0, 0] },
  entities: { 'tower-east': { name: 'East tower', object: 'tower', position: [32, 0, 12] } },
});

describe('the live link in VS Code', () => {
  let window, view;
  const logged = () =>
    (window.read('game.log') ?? '')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const status = (text) => window.page.locator('.statusbar-item', { hasText: text });
  const marks = () =>
    view.look(({ editor }) =>
      editor.viewport.helpers.children
        .filter(({ pin }) => pin)
        .map(({ position }) => position.toArray()),
    );

  before(async () => {
    const config = { game: { command: [process.execPath, 'game.mjs', '--flag'] } };
    const folder = sampleWith({
      'hillfort.json': JSON.stringify(config),
      'game.mjs': GAME,
      [YARD]: YARD_TEXT,
    });
    window = await Workbench.open(folder, { file: YARD });
    view = await window.levelView();
  });
  after(() => window.close());

  it('is off until it is asked for', async () => {
    await window.command('Hillfort: Launch Your Game on This Level');
    const [{ url, start, args }] = await until(() => logged().length > 0 && logged());
    assert.deepEqual(
      [url, start, args.length, await status('Live link').count()],
      [undefined, undefined, 2, 0],
    );
    await window.page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
    await window.command('Hillfort: Start the Live Link');
    await status('Live link: waiting').waitFor();
  });

  it('launches the game at the cursor, and shows its player', async () => {
    await view.idle();
    await view.click([22, 26], { button: 'right' });
    await view.frame.getByText('Launch Your Game from Here').click();
    await status('Live link: 1 game').waitFor();
    const [place] = await until(async () => (await marks()).length > 0 && marks());
    assert.ok(Math.hypot(place[0] - 22, place[2] - 26) < 1, `${place}`);
    assert.deepEqual(logged()[1].args, logged()[0].args);
    await view.button('link.goToPlayer').click();
    await view.idle();
    await window.screenshot('link-player');
  });

  it('sends a move, its undo and a sculpted hill, without saving', async () => {
    await view.frame.getByText('East tower').first().click();
    await view.fill('Position x', 40);
    await until(() => logged().at(-1).x === 40);
    await view.button('link.goToPlayer').click();
    await window.keyboard.press('Control+z');
    await until(() => logged().at(-1).x === 32);
    assert.equal(logged().filter(({ isWhole }) => isWhole).length, 1);
    await view.button('tool.terrain').click();
    await view.drag([
      [22, 29],
      [23, 30],
    ]);
    await until(() => logged().at(-1).patch);
    assert.equal(window.read(YARD), YARD_TEXT);
  });

  it('stops from the status bar, and the game catches up once it is on again', async () => {
    await status('Live link').click();
    await window.pick('Stop the Live Link');
    await until(async () => (await marks()).length === 0);
    await view.button('tool.select').click();
    await view.frame.getByText('East tower').first().click();
    await view.fill('Position x', 44);
    await window.command('Hillfort: Start the Live Link');
    await until(() => logged().at(-1).isWhole && logged().at(-1).x === 44);
    await window.command("Hillfort: Copy the Live Link's Address");
    await until(
      async () =>
        (await window.page.evaluate(() => navigator.clipboard.readText())) === logged()[1].url,
    );
    await window.command('Debug: Stop');
    await status('Live link: waiting').waitFor();
    assert.deepEqual(window.errors, []);
  });
});

describe('a game that uses hillfort/three', () => {
  it('looks like the editor from the same camera', async () => {
    const settings = { 'hillfort.quality': 'high' };
    const window = await Workbench.open(sampleWith(), { file: SAMPLE_LEVEL, settings });
    const view = await window.levelView();
    await view.look(({ editor: { viewport } }, { position, target, width, height }) => {
      const [x, y, z] = position.map((value, axis) => value - target[axis]);
      const [yaw, pitch] = [Math.atan2(x, z), -Math.atan2(y, Math.hypot(x, z))].map(
        (angle) => (angle * 180) / Math.PI,
      );
      Object.assign(viewport.canvas.style, {
        position: 'fixed',
        width: `${width}px`,
        height: `${height}px`,
      });
      viewport.helpers.visible = false;
      viewport.rig.set({ focus: target, distance: Math.hypot(x, y, z), yaw, pitch });
    }, CAMERA);
    await view.idle();
    const editors = pngOf(
      await view.look(({ editor: { viewport } }) => {
        viewport.render();
        return viewport.canvas.toDataURL();
      }),
    );
    writeFileSync(screenshotPath('editor'), editors);
    await window.close();

    const server = await serveFolders();
    const { page } = await openPage(shared.browser, `${server.url}/test/engines/three.html`);
    try {
      await page.evaluate(
        (level) => globalThis.viewer.open(`/sample/${level}`, '/sample'),
        SAMPLE_LEVEL,
      );
      const games = pngOf(await page.evaluate((camera) => globalThis.viewer.draw(camera), CAMERA));
      // The editor also marks the entities that draw nothing.
      const difference = await differenceOf(editors, games);
      assert.ok(difference < 1, `${difference}`);
    } finally {
      await page.close();
      server.close();
    }
  });
});
