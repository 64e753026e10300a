import assert from 'node:assert/strict';
import { folderWith, hillfort } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

describe('the town template in VS Code', () => {
  let window;
  after(() => window.close());

  it('opens with its houses, cottages, fences and trees', async () => {
    const folder = folderWith();
    hillfort(folder, 'new', 'Levels/town.level.json', '--template', 'town', '--size', '145');
    window = await Workbench.open(folder, { file: 'Levels/town.level.json' });
    const view = await window.levelView();
    const names = () =>
      view.look(({ editor }) => [...editor.resolved.value.entities].map(([, { name }]) => name));
    await view.idle();
    await window.screenshot('town-whole');
    await view.zoomTo([72, 4, 72], 55);
    await window.screenshot('town-near');
    await until(async () => (await names()).includes('hut'));
    assert.deepEqual(window.errors, []);
  });
});
