import assert from 'node:assert/strict';
import { stressLevel } from '../../src/core/edit/templates/stress';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { sampleWith } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/large.level.json';
const TRIANGLE = 'v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n';
const STRAY = { name: 'Stray', object: 'unicorn', position: [5, 60, 5] };

/** Keeps the host's answers from the page until `release`, as a slow disk would. */
const HOLD_ANSWERS = `{
  const [receive, held] = [onmessage, []];
  onmessage = (event) => (event.data.replyTo ? held.push(event) : receive(event));
  window.release = () => ((onmessage = receive), held.forEach(receive));
}`;

describe('waiting for a large level', () => {
  let window, view;
  const busy = (words) => view.frame.locator('.toast.busy', { hasText: words });
  const problems = () => window.page.locator('.markers-panel .monaco-list-row');
  const strayX = async () => (await view.positionOf('entities/stray'))[0];
  async function cancel(words, screenshot) {
    await busy(words).waitFor();
    await window.screenshot(screenshot);
    await busy(words).getByText('Cancel').click();
    await busy(words).waitFor({ state: 'detached' });
    await view.frame.evaluate('release()');
    await view.idle();
  }

  before(async () => {
    const level = stressLevel({ size: 129, seed: 1 }, 50, 950);
    const text = writeDocument(levelFormat, {
      ...level,
      entities: level.entities.set('stray', STRAY),
    });
    // Enough text to be opened as a large level is, with little to draw.
    const padding = `// ${'-'.repeat(100)}\n`.repeat(10_000);
    const folder = sampleWith({ [FILE]: padding + text, 'Models/sail.obj': TRIANGLE });
    window = await Workbench.open(folder, { file: FILE, width: 1100, height: 700 });
    view = await window.levelView();
  });
  after(() => window.close());

  it('ends with all of it drawn, and with its problems listed', async () => {
    assert.equal(await view.look(({ editor }) => editor.scene.entities.drawn.size), 951);
    await window.command('View: Focus Problems');
    await problems().filter({ hasText: 'unicorn' }).waitFor();
    await window.command('View: Toggle Panel Visibility');
  });

  it('cancels Turn into Entity, with no Object written', async () => {
    const kind = await view.look(({ editor }) => {
      const { field } = editor.scene.doodads;
      editor.select([[...field.clusters.values()][0].batches[0].thingAt(0)]);
      return [...editor.level.doodads].flatMap(([, cell]) => cell.kinds);
    });
    await view.frame.evaluate(HOLD_ANSWERS);
    await view.button('doodads.toEntities').click();
    await cancel('Turning 1 doodad', 'waiting-entities');
    assert.equal(await view.look(({ editor }) => editor.level.entities.size), 951);
    for (const name of new Set(kind))
      assert.equal(window.read(`Objects/${name}/editor.xml`), undefined);

    await view.button('doodads.toEntities').click();
    await until(() => view.look(({ editor }) => editor.level.entities.size === 952));
  });

  it('cancels the loading of a model, and loads it after all', async () => {
    const triangles = () =>
      view.look(
        ({ editor }) =>
          editor.scene.models.get({ source: 'file', name: 'Models/sail.obj' })?.triangles,
      );
    await view.frame.evaluate(HOLD_ANSWERS);
    await triangles();
    await cancel('0 of 1 file', 'waiting-models');
    assert.ok((await triangles()) > 1, 'A stand-in is shown.');
    await view.frame.getByText('load the other 1 file').first().waitFor();
    await view.button('toggleConsole').click();
    await view.frame.locator('.console-line', { hasText: 'load the other' }).click();
    await until(async () => (await triangles()) === 1);
  });

  it('nudges more entities than fit in a batch as one step, which Play keeps the palette from undoing', async () => {
    await view.look(({ editor }) => {
      editor.select([...editor.level.entities].map(([id]) => `entities/${id}`));
      editor.viewport.rig.set({ yaw: 0 });
      editor.viewport.canvas.focus();
    });
    await window.keyboard.press('ArrowRight');
    await until(async () => (await strayX()) > 5);
    await view.idle();
    const nudged = await strayX();
    await view.look(({ editor }) => editor.select([]));

    await window.keyboard.press('F5');
    await until(() => view.look(({ editor }) => editor.takeover.value?.exclusive));
    await window.search('>Undo', /^Undo/, (row) => row.click());
    await view.frame.getByText('Stop playing to undo').first().waitFor();
    assert.equal(await strayX(), nudged);
    await window.keyboard.press('Escape');
    await until(() => view.look(({ editor }) => !editor.takeover.value));

    await view.frame.locator('canvas.viewport').focus();
    await window.keyboard.press('Control+z');
    await until(async () => (await strayX()) === 5);
    assert.equal(await view.look(({ editor }) => editor.level.entities.size), 952);
  });

  it('shows how far New Level has come, and cancels it with nothing written', async () => {
    async function create(template, size) {
      await window.command('Hillfort: New Level');
      await window.answer('The name of the level', 'fresh');
      await window.pick(template);
      await window.pick(size);
    }
    await create('Stress', '2048 × 2048');
    const notice = window.page.locator('.notification-toast', { hasText: 'Creating fresh:' });
    await notice.waitFor();
    await window.screenshot('waiting-new-level');
    await notice.getByRole('button', { name: 'Cancel' }).click();
    await notice.waitFor({ state: 'detached' });
    assert.equal(window.read('Levels/fresh.level.json'), undefined);

    await create('Flat', '128 × 128');
    await until(() => window.read('Levels/fresh.level.json')?.includes('"name": "fresh"'));
    assert.deepEqual(window.errors, []);
  });
});
