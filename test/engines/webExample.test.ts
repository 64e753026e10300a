import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { launchBrowser } from '../../scripts/tools/browser.mjs';
import { openLevel } from '../../src/api/edit/openLevel';
import { folderWith } from '../support/files';
import { openPage, serveFolders } from '../support/webPage';
import { needs, screenshotPath } from './sample';

describe('the mission in the web example', function () {
  this.timeout(300_000);
  let browser, server;
  after(async () => {
    await browser?.close();
    server?.close();
  });

  it('goes from the valley to the dungeon, with its objectives', async function () {
    browser = await needs(this, launchBrowser);
    const project = folderWith();
    cpSync('mission', project, { recursive: true });
    const valley = await openLevel(`${project}/Levels/valley.level.json`);
    const [x, y, z] = valley.worldPosition('dungeon-door');
    valley.update('start', { anchor: 'world', position: [x, y, z + 1.9], rotation: undefined });
    await valley.save();
    server = await serveFolders({ project });

    const address = `${server.url}/examples/web/index.html?project=project&level=valley&quality=low`;
    const { page, errors } = await openPage(browser, address, { width: 480, height: 270 });
    const shows = (text) => page.getByText(text).waitFor({ timeout: 60_000 });
    await shows('○ Find the stairs');
    assert.equal(await page.title(), 'Alderford');
    await page.keyboard.down('w');
    await shows('○ Find the key in the crypt');
    await page.keyboard.up('w');
    await shows('✓ Find the stairs');
    assert.equal(await page.title(), 'Under the hill');
    await page.screenshot({ path: screenshotPath('three-mission'), timeout: 60_000 });
    assert.deepEqual(errors, []);
  });
});
