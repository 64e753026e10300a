import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith, hillfort } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const PROJECT = {
  'hillfort.json': '{"components": {"Loot": {"variables": {"gold": {"type": "integer"}}}}}\n',
  'Levels/camp.level.json': '{"format": 1}\n',
};

describe('generating types', () => {
  let window;
  const toast = (text) => window.page.locator('.notification-toast', { hasText: text });

  before(async () => {
    window = await Workbench.open(folderWith(PROJECT), { file: 'Levels/camp.level.json' });
    await window.levelView();
  });
  after(() => window.close());

  it('writes TypeScript from the palette, as the command line does', async () => {
    await window.command('Hillfort: Generate Types');
    await window.quickInput.getByText('C and C++').waitFor();
    await window.screenshot('types-languages');
    await window.pick('Typed components from loadLevel');
    await window.chooseFile('Generate Types', join(window.folder, 'rpg.ts'));
    await toast('Wrote ./rpg.ts').waitFor();
    assert.match(window.read('rpg.ts'), /export type Loot = [^}]*readonly gold: number/);
    assert.equal(hillfort(window.folder, 'types', '-o', 'rpg.ts', '--check').status, 0);
  });

  it('offers the same file the next time', async () => {
    await window.command('Hillfort: Generate Types');
    await window.pick('Typed components from loadLevel');
    await until(async () =>
      (await window.quickInput.locator('input').first().inputValue()).endsWith('/rpg.ts'),
    );
    await window.keyboard.press('Escape');
  });

  it('writes a C header', async () => {
    await window.command('Hillfort: Generate Types');
    await window.pick('A struct for each component');
    await window.chooseFile('Generate Types', join(window.folder, 'rpg.h'));
    await toast('Wrote ./rpg.h').waitFor();
    await window.screenshot('types-written');
    assert.match(window.read('rpg.h'), /int64_t gold;\n} game_Loot;/);
    assert.deepEqual(window.errors, []);
  });
});
