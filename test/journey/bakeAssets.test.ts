import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBaked } from '../../src/core/io/baked/readBaked';
import { hasAssets } from '../../src/core/io/baked/section';
import { folderWith, writeFiles } from '../support/files';
import { TEXTURED_LEVEL, texturedProject, WEBP } from '../support/texturedProject';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

describe('baking with assets', () => {
  let window, view;
  const baked = () => readBaked(readFileSync(join(window.folder, 'Levels/yard.level.bin')));
  const rowsIn = (wanted) => baked().sections.find(({ kind }) => kind === wanted).rows;

  before(async () => {
    const tag = {
      position: [6, 0, 0],
      components: { mesh: { type: 'mesh', model: 'Art/tag.webp' } },
    };
    const folder = writeFiles(folderWith(await texturedProject({ tag })), { 'Art/tag.webp': WEBP });
    window = await Workbench.open(folder, { file: TEXTURED_LEVEL });
    view = await window.levelView();
  });
  after(() => window.close());

  it('holds every format of image', async () => {
    await window.command('Hillfort: Bake with Assets');
    await window.page.locator('.notification-toast', { hasText: 'Baked' }).waitFor();
    await window.screenshot('baked-with-assets');
    assert.equal(rowsIn('images'), 5);
  });

  it('keeps the assets when a save bakes it again', async () => {
    await view.frame.locator('canvas.viewport').click();
    await window.keyboard.press('Control+a');
    await until(async () => (await view.selection()).length > 0);
    await window.keyboard.press('Delete');
    await until(async () => Object.keys(await view.records('entities')).length === 0);
    await window.save();
    await until(() => rowsIn('entities') === 0);
    assert.ok(hasAssets(baked()));
  });

  it('leaves them out for Bake Level', async () => {
    await window.command('Hillfort: Bake Level');
    await until(() => !hasAssets(baked()));
  });
});
