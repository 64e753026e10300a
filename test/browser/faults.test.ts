import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, writeFiles } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Spiel ä/Levels/yard.level.json';
const HOSTILE = '<img src=x onerror="document.title=1">';
const yard = (x) =>
  JSON.stringify({
    format: 1,
    entities: { box: { name: HOSTILE, object: 'crate', position: [x, 0, 0] } },
  });
const crate = (height) =>
  `<editor><box size="2 ${height} 2" position="0 ${height / 2} 0"/></editor>`;

describe('a level view under strain, in a workspace with several roots', () => {
  let window, view;
  const position = () => view.positionOf('entities/box');
  const frames = () => view.look(({ editor }) => editor.viewport.framesDrawn);

  async function startDragging() {
    await view.frame.getByRole('treeitem').click();
    await view.idle();
    const [x] = await position();
    const handle = await view.handleOf(await position(), 0);
    const [from, to] = [
      await view.pointOf(handle),
      await view.pointOf(handle.with(0, handle[0] + 4)),
    ];
    await window.mouse.move(from.x, from.y);
    await window.mouse.down();
    await window.mouse.move(to.x, to.y, { steps: 3 });
    await until(async () => (await position())[0] > x + 1);
  }

  before(async () => {
    const folder = folderWith({
      'both.code-workspace': JSON.stringify({ folders: [{ path: 'other' }, { path: 'Spiel ä' }] }),
      'other/notes.json': '{}',
      'other/Objects/crate/editor.xml': crate(9),
      'other/Levels/second.level.json': '{"format": 1}',
      'Spiel ä/Objects/crate/editor.xml': crate(2),
      [FILE]: yard(0),
    });
    window = await Workbench.open(folder, {
      workspace: 'both.code-workspace',
      width: 1100,
      height: 650,
    });
  });
  after(() => window.close());

  it('is not activated until one of its files is opened', async () => {
    await window.openFile('notes.json');
    await window.command('Developer: Show Running Extensions');
    const running = window.page.locator('.runtime-extensions-editor');
    await running.getByText('JSON Language Features').waitFor();
    assert.equal(await running.getByText('Hillfort').count(), 0);
    await window.command('View: Close All Editors');
    await window.openFile('yard.level.json');
    view = await window.levelView();
  });

  it("uses its own root's library, and shows names as text", async () => {
    assert.equal(await view.look(({ editor }) => editor.scene.entities.boxOf('box').max.y), 2);
    await view.frame.getByText(HOSTILE).first().waitFor();
    assert.equal(await view.frame.locator('img[src="x"]').count(), 0);
  });

  it('draws no frames while idle', async () => {
    await view.idle();
    const before = await frames();
    await view.frame.evaluate(
      '(async () => { for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame); })()',
    );
    assert.equal(await frames(), before);
  });

  it('drops a drag when the file is checked out under it', async () => {
    await startDragging();
    writeFiles(window.folder, { [FILE]: yard(-3) });
    await until(async () => (await position())[0] === -3);
    await window.mouse.up();
    await view.idle();
    assert.deepEqual([await position(), await window.isDirty()], [[-3, 0, 0], false]);
  });

  it('keeps the level when the file is deleted during a drag, and saves it again', async () => {
    await startDragging();
    rmSync(join(window.folder, FILE));
    await window.page
      .locator('.explorer-item', { hasText: 'yard.level.json' })
      .waitFor({ state: 'detached' });
    await window.mouse.up();
    await window.save();
    assert.deepEqual(JSON.parse(window.read(FILE)).entities.box.position, await position());
  });

  it('keeps the level when the file is renamed during a drag, and leaves the renamed file alone', async () => {
    const [saved, renamed] = [window.read(FILE), FILE.replace('yard', 'court')];
    await startDragging();
    renameSync(join(window.folder, FILE), join(window.folder, renamed));
    await window.page.locator('.explorer-item', { hasText: 'court.level.json' }).waitFor();
    await window.mouse.up();
    await window.save();
    assert.deepEqual(JSON.parse(window.read(FILE)).entities.box.position, await position());
    assert.equal(window.read(renamed), saved);
  });

  it('says so when the WebGL context is lost, and draws again when it is back', async () => {
    await view.frame.evaluate(
      'window.loser = hillfort.editor.viewport.renderer.getContext().getExtension("WEBGL_lose_context"); loser.loseContext()',
    );
    await view.frame.getByText('The graphics driver dropped').waitFor();
    const before = await frames();
    await view.frame.evaluate('loser.restoreContext()');
    await until(
      async () =>
        (await frames()) > before &&
        view.look(({ editor }) => editor.viewport.renderer.info.render.triangles > 0),
    );
  });

  it('leaks no geometry, texture, object or listener in twenty plays', async () => {
    await view.frame.evaluate(`{
      const { addEventListener: add, removeEventListener: remove } = window;
      window.listeners = new Set();
      window.addEventListener = (type, listener, options) => {
        listeners.add(listener);
        options?.signal?.addEventListener('abort', () => listeners.delete(listener));
        add.call(window, type, listener, options);
      };
      window.removeEventListener = (type, listener, options) => (listeners.delete(listener), remove.call(window, type, listener, options));
    }`);
    const held = async () => [
      await view.frame.evaluate('listeners.size'),
      await view.look(({ editor: { viewport } }) => [
        viewport.renderer.info.memory,
        viewport.scene.children.length,
        viewport.helpers.children.length,
      ]),
    ];
    let first;
    for (let round = 0; round <= 20; round++) {
      await view.button('play').click();
      await view.frame.getByRole('timer').waitFor();
      await view.button('play').click();
      await view.frame.getByRole('timer').waitFor({ state: 'detached' });
      if (round % 20 === 0) await view.idle();
      first ??= await held();
    }
    assert.deepEqual(await held(), first);
    assert.deepEqual(window.errors, []);
  });

  it('without WebGL, says what to do and offers the text', async () => {
    await window.page
      .context()
      .addInitScript(
        'HTMLCanvasElement.prototype.getContext = ((get) => function (kind, ...rest) { return /webgl/.test(kind) ? null : get.call(this, kind, ...rest); })(HTMLCanvasElement.prototype.getContext)',
      );
    await window.command('View: Close All Editors');
    await window.openFile('second.level.json');
    await (
      await window.view('text=Hillfort needs WebGL 2')
    ).frame
      .getByText('Edit it as text')
      .click();
    await window.page.locator('.editor-instance .monaco-editor').getByText('"format"').waitFor();
  });
});
