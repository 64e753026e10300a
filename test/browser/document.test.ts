import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { sampleWith } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
const YARD = `{
  "format": 1,
  "entities": {
    "box": {
      "name": "Box",
      "object": "crate"
    }
  }
}
`;

describe('one document in several editors', () => {
  let window, view;
  const nameIn = async (each) => (await each.records('entities')).box.name;
  const text = () => window.page.locator('.editor-instance .monaco-editor .view-lines');

  before(async () => {
    const folder = sampleWith({
      [FILE]: YARD,
      'Levels/huge.level.json': YARD + ' '.repeat(1e5),
      'Levels/large.level.json': YARD + `${' '.repeat(999)}\n`.repeat(31e3),
    });
    truncateSync(join(folder, 'Levels/huge.level.json'), 53e6);
    window = await Workbench.open(folder, { file: FILE });
    view = await window.levelView();
  });
  after(() => window.close());

  it('shows an inspector edit in a second view, and keeps it through a reload', async () => {
    await window.command('View: Split Editor Right');
    const second = await window.levelView(1);
    await second.frame.locator('.list-row', { hasText: 'Box' }).click();
    await second.fill('Name', 'Chest');
    await until(async () => (await nameIn(view)) === 'Chest');
    await window.screenshot('two-views');
    await window.command('View: Close Editor');

    // VS Code backs up a dirty file a moment after its last edit, and asks before leaving until then.
    await until(() =>
      window.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true }))),
    );
    await window.reload();
    view = await window.levelView();
    assert.equal(await nameIn(view), 'Chest');
    assert.ok(await window.isDirty());
    assert.equal(window.read(FILE), YARD);
  });

  it('follows typing, and locks on broken text with a link to the line', async () => {
    await window.page.getByRole('button', { name: 'Open as Text' }).click();
    await text().waitFor();
    view = await window.levelView();
    await text().getByText('Chest').dblclick();
    await window.keyboard.type('Trunk');
    await until(async () => (await nameIn(view)) === 'Trunk');

    await window.keyboard.press('End');
    await window.keyboard.press('Backspace');
    await window.keyboard.press('Control+Home');
    await view.frame.getByText('Go to line 6').click();
    await window.page.getByText('Ln 6, Col 7').waitFor();
    await window.screenshot('locked');
    assert.equal(await nameIn(view), 'Trunk');
    await window.keyboard.press('Control+z');
    await view.frame.getByText('Editing is locked').waitFor({ state: 'detached' });
    await window.command('View: Focus First Editor Group');
  });

  it('saves under another name, leaving the first file as it was', async () => {
    await window.command('File: Save As');
    await window.chooseFile('Save As', join(window.folder, 'Levels/copy.level.json'));
    await until(() => window.read('Levels/copy.level.json') === YARD.replace('Box', 'Trunk'));
    assert.equal(window.read(FILE), YARD);
    await until(async () => {
      const [first] = await window.frames('canvas.viewport');
      return (await first.evaluate('hillfort.editor.file')).includes('copy');
    });
  });

  it('creates a level from the palette', async () => {
    await window.command('Hillfort: New Level');
    await window.answer('The name of the level', 'meadow');
    await window.pick('Flat');
    await window.pick('128 × 128');
    await until(
      async () => (await (await window.levelView()).records('root')).terrain?.width === 129,
    );
    assert.deepEqual(window.errors, []);
  });

  it('warns of a level that nears the limit', async () => {
    await window.openFile('Levels/large.level.json');
    await window.page
      .getByText('large.level.json has 31 MB. Edits that take it past 48 MB')
      .first()
      .waitFor();
  });

  it('says why a level is too large to open', async () => {
    await window.openFile('Levels/huge.level.json');
    await window.page
      .getByText('huge.level.json is too large for VS Code: 53 MB')
      .first()
      .waitFor();
  });
});
