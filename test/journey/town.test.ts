import assert from 'node:assert/strict';
import { folderWith, hillfort } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

describe('the town template in VS Code', () => {
  let window;
  after(() => window.close());

  it('opens with its prefabs in place', async () => {
    const folder = folderWith();
    hillfort(folder, 'new', 'Levels/town.level.json', '--template', 'town', '--size', '97');
    window = await Workbench.open(folder, { file: 'Levels/town.level.json' });
    const view = await window.levelView();
    const names = () =>
      view.look(({ editor }) => [...editor.resolved.value.entities].map(([, { name }]) => name));
    await until(async () => (await names()).includes('hut'));
    await view.idle();
    await window.screenshot('town');
    assert.deepEqual(window.errors, []);
  });
});
