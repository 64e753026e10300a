import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../support/files';
import { CAMP, PAY, problemsIn, REFERENCE_PROJECT, TEST } from '../support/referenceProject';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const CHEST = 'Objects/chest/engine.xml';
const SPRUCE = 'Objects/spruce/editor.xml';

describe('renaming and deleting', () => {
  let window, view;
  const row = (name) =>
    window.page.locator('.sidebar .monaco-list-row', {
      has: window.page.getByText(name, { exact: true }),
    });
  const dialog = () => window.page.locator('.monaco-dialog-box');
  const press = (name) => dialog().getByRole('button', { name, exact: true }).click();
  const toast = (text) => window.page.locator('.notification-toast', { hasText: text });
  const saved = (file, text) => until(() => window.read(file)?.includes(text));
  const isClean = () => until(async () => (await problemsIn(window.folder)).length === 0);

  async function fromMenu(name, title) {
    // The tree is drawn again after each change, and a row that is being replaced opens no menu.
    await until(async () => {
      await row(name).click({ button: 'right' });
      await window.page.getByRole('menuitem', { name: title }).hover({ timeout: 3000 });
      return true;
    });
    await window.keyboard.press('Enter');
  }

  before(async () => {
    window = await Workbench.open(folderWith(REFERENCE_PROJECT), {
      file: CAMP,
      settings: { 'files.enableTrash': false, 'explorer.compactFolders': false },
    });
    view = await window.levelView();
  });
  after(() => window.close());

  it('moves a doodad from the side bar, after a preview, and the tool keeps it', async () => {
    await window.command('Focus on Library View');
    await row('stone').click();
    const chosen = (name) => view.frame.getByRole('option', { name, selected: true });
    await chosen('stone').waitFor();
    await fromMenu('stone', 'Rename');
    await window.answer('The name of its folder', 'rocks/boulder');
    await press('Show Preview');
    const preview = window.page.locator('.bulk-edit-panel');
    await preview.getByText('camp.level.json').waitFor();
    await window.screenshot('rename-preview');
    await preview.getByRole('button', { name: 'Apply' }).click();
    await saved(CAMP, '"rocks/boulder"');
    await saved('Doodads/rocks/boulder/editor.xml', '"../../../Models/rock.obj"');
    await isClean();
    await window.openFile(CAMP);
    await chosen('rocks/boulder').waitFor();
  });

  it('follows two quick renames in a terminal to the last name', async () => {
    const move = (from, to) =>
      renameSync(...[from, to].map((name) => join(window.folder, 'Doodads', name)));
    move('pine', 'fir');
    await toast('"fir"').waitFor();
    move('fir', 'larch');
    await toast('"larch"').waitFor();
    await window.screenshot('rename-offer');
    await toast('"fir"').getByRole('button', { name: 'Update References' }).click();
    await saved(CAMP, '"larch"');
    await isClean();
    await window.command('Notifications: Clear All Notifications');
  });

  it('says what uses a doodad before it is deleted, and keeps the model of an Object', async () => {
    await fromMenu('larch', 'Delete');
    await dialog().getByText(`used in ${CAMP} (3 times) and Levels/dell.level.json`).waitFor();
    await window.screenshot('delete-warning');
    await press('Delete');
    await saved(SPRUCE, 'src="pine.obj"');
    await until(() => window.read('Doodads/larch/editor.xml') === undefined);
    assert.equal(
      window.read('Objects/spruce/pine.obj'),
      REFERENCE_PROJECT['Doodads/pine/pine.obj'],
    );
  });

  it("renames a script's variable in the node editor, and in what sets it", async () => {
    await window.openFile(PAY);
    const nodes = await window.view('[data-name="variable.add"]');
    await nodes.frame.locator('.grow', { hasText: 'fee' }).first().click();
    await nodes.fill('Name', 'toll');
    await saved(CHEST, '{"toll": 1}');
    await saved(CAMP, '{"toll":');
    await nodes.frame.getByText('Get toll').waitFor({ state: 'attached' });
  });

  it("renames a component's variable with F2, and its type from the palette", async () => {
    await window.openFile('hillfort.json');
    await window.page.locator('.view-lines').getByText('"gold"').first().click();
    await window.keyboard.press('F2');
    await window.page.locator('.rename-box input').fill('coins');
    await window.keyboard.press('Enter');
    await saved(CHEST, 'coins="3"');
    await saved(TEST, '"swag.coins"');
    await window.command('Hillfort: Rename Component Type or Variable');
    await window.pick(/^Loot.*component type/);
    await window.answer('The new name of Loot', 'Booty');
    await saved(CHEST, 'type="Booty"');
    await saved(PAY, '"Booty"');
  });

  it('says what still uses a file that is deleted in the Explorer', async () => {
    await window.command('Explorer: Focus on Folders View');
    await row('Models').click();
    await fromMenu('rock.obj', 'Delete');
    await press('Delete');
    await toast('"rock.obj" is gone, but still used in').waitFor();
    await window.screenshot('delete-explorer');
    assert.deepEqual(window.errors, []);
  });

  it('renames a level in the Explorer with its play-test, and undoes both at once', async () => {
    await window.command('Notifications: Clear All Notifications');
    await window.openFile(CAMP);
    const before = window.read(TEST);
    await window.command('Reveal Active File in Explorer View');
    await fromMenu('camp.level.json', 'Rename');
    await window.page.locator('.explorer-item input').fill('base.level.json');
    await window.keyboard.press('Enter');
    await dialog().getByRole('button', { name: 'Show Preview' }).waitFor();
    await window.screenshot('rename-explorer');
    await press('OK');
    await saved(TEST, '"base"');
    await window.command('Explorer: Focus on Folders View');
    await window.keyboard.press('Control+z');
    await until(async () => {
      if (await dialog().isVisible())
        await dialog()
          .getByRole('button', { name: /Undo|Yes/ })
          .first()
          .click();
      return window.read(CAMP) && window.read(TEST) === before;
    });
  });
});
