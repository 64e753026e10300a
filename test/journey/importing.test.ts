import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { idOfActor } from '../../src/core/io/unreal/origin';
import { encodeHeightTiff } from '../../src/core/io/heightmaps/exportHeightmap';
import { fixture, folderWith, writeFiles } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';
import { asciiGrid, hill, imported } from '../unit/io/heightmaps/support';

const YARD = 'Levels/yard.level.json';

const meshActor = (name, mesh, at, scale = 'X=1') => `Begin Actor Class=StaticMeshActor Name=${name}
  Begin Object Name="StaticMeshComponent0"
    StaticMesh=${mesh}
    RelativeLocation=(${at})
    RelativeScale3D=(${scale})
  End Object
  FolderPath="Blockout"
End Actor\n`;

const yardWith = (postAt) =>
  meshActor('Floor', '/Engine/BasicShapes/Cube.Cube', 'Z=-10', 'X=12,Y=8,Z=0.2') +
  ['Sphere', 'Cone', 'Cylinder']
    .map((shape, i) =>
      meshActor(shape, `/Engine/BasicShapes/${shape}.${shape}`, `X=${i * 200 - 400},Z=50`),
    )
    .join('') +
  meshActor('Post', '/Game/SM_Post.SM_Post', `X=${postAt}`);

/** An entity as a level without `lastImported` holds it. */
const OLD_POST = {
  name: 'My post',
  components: { unreal: { type: 'unrealActor', source: 'Yard', actor: 'Post' } },
};

describe('importing terrain and Unreal actors', () => {
  let window, view;
  const notice = (text) => window.page.locator('.notification-toast', { hasText: text }).first();

  async function openHeightmap(path) {
    await window.command('Hillfort: Import Heightmap');
    await window.chooseFile('Import Heightmap', path);
    return window.view('.import');
  }

  async function finishImport(dialog, name) {
    await dialog.button('import').click();
    await window.answer('The name of the level', name);
    await until(() => window.read(`Levels/${name}.level.json`));
    await window.page.locator('.tab.active', { hasText: `${name}.level` }).waitFor();
    view = await window.levelView();
    await view.idle();
  }

  async function importYard(postAt) {
    writeFiles(window.folder, { 'Yard.t3d': yardWith(postAt) });
    await window.command('Hillfort: Import from Unreal');
    await window.chooseFile('Import from Unreal', join(window.folder, 'Yard.t3d'));
    await window.pick(YARD);
  }

  before(async () => {
    const colors = [...hill(0, 255)].flatMap((value) => [255 - value, value, 40]);
    const folder = folderWith({
      'hillfort.json': '{}\n',
      'Doodads/rock/editor.xml': '<editor><box/></editor>',
      'Models/stake.obj': 'v -0.3 0 0\nv 0.3 0 0\nv 0 2 0\nv 0 0 0.4\nf 1 4 3\nf 4 2 3\nf 2 1 3\n',
      'alp.tif': await encodeHeightTiff(
        (await imported('a.asc', asciiGrid(hill(400, 650), 33))).level,
      ),
      'colour.png': encode({ width: 33, height: 33, channels: 3, data: Uint8Array.from(colors) }),
      [YARD]: JSON.stringify({ format: 1, entities: { [idOfActor('Yard', 'Post')]: OLD_POST } }),
    });
    window = await Workbench.open(folder);
  });
  after(() => window.close());

  it('makes a person choose how a colour image holds its heights', async () => {
    const dialog = await openHeightmap(join(window.folder, 'colour.png'));
    await dialog.frame.getByText('This is a colour image').waitFor();
    await window.screenshot('importing-choices');
    await dialog.frame.getByRole('button', { name: 'green channel' }).click();
    await dialog.frame.getByText('Read as 33×33 8-bit PNG, green channel').waitFor();
    await finishImport(dialog, 'green');
    assert.ok((await view.groundHeight(20, 10)) > 3.9);
    await window.command('View: Close All Editors');
  });

  it("shows Terrain3D's EXR hill", async function () {
    if (!process.env.HILLFORT_FIXTURES) this.skip();
    const dialog = await openHeightmap(fixture('real-files/heightmaps/terrain3d_hill1.exr'));
    await dialog.frame.getByText('float grey EXR').first().waitFor();
    await window.screenshot('importing-exr-dialog');
    await finishImport(dialog, 'hill');
    await window.screenshot('importing-exr');
    assert.match(window.read('Levels/hill.level.json'), /"width": 256/);
    await window.command('View: Close All Editors');
  });

  it('imports a GeoTIFF in metres, paints it from a splat map, and exports a layer', async () => {
    const dialog = await openHeightmap(join(window.folder, 'alp.tif'));
    await dialog.frame.getByText('over 960 × 960 m, from 400 to 650 m high').waitFor();
    await window.screenshot('importing-geotiff');
    await finishImport(dialog, 'alp');
    assert.equal(Math.round(await view.groundHeight(600, 300)), 650);

    await view.button('tool.filters').click();
    await view.button('filter.splat').click();
    await view.fill('Image', 'colour.png');
    await view.frame.locator('.filter-footer[data-phase="ready"]').waitFor();
    await window.screenshot('importing-splat');
    await view.button('filter.apply').click();
    await until(async () => Object.keys(await view.records('layers')).length === 3);
    await window.save();

    await window.command('Hillfort: Export Level');
    await window.quickInput.getByPlaceholder('The format').fill('Texture layer');
    await window.pick('Texture layer, mask or splat map');
    await window.pick('R: splat-red');
    const path = join(window.folder, 'splat.png');
    await window.chooseFile('Export Level', path);
    await until(() => existsSync(path));
    assert.equal(decode(readFileSync(path)).channels, 3);
    await window.command('View: Close All Editors');
  });

  it('says what an import overwrites, maps a missing mesh, and merges the next import', async () => {
    const post = async () => (await view.records('entities'))[idOfActor('Yard', 'Post')];
    await importYard(300);
    await window.page.getByText('My post (name, position').waitFor();
    await window.screenshot('importing-overwrite');
    await window.page.getByRole('button', { name: 'Overwrite' }).click();
    view = await window.levelView();
    await notice('1 mesh has no model').getByRole('button', { name: 'Map Meshes' }).click();
    await window.pick('SM_Post');
    await window.pick('Models/stake.obj');
    await until(async () => (await post()).components.StaticMeshComponent0.model);
    assert.deepEqual(Object.values(JSON.parse(window.read('hillfort.json')).unreal.meshes), [
      'Models/stake.obj',
    ]);

    await view.frame.locator('canvas.viewport').click({ position: { x: 30, y: 200 } });
    await view.frame.getByText('Floor', { exact: true }).first().click();
    await window.keyboard.press('f');
    await view.idle();
    await window.screenshot('importing-unreal');
    await view.frame.getByText('Post', { exact: true }).first().click();
    await window.keyboard.press('Delete');
    await until(async () => !(await post()));
    await importYard(500);
    await notice('1 conflict to resolve').waitFor();
    await window.screenshot('importing-conflict');
    assert.equal(await post(), undefined);
    assert.deepEqual(window.errors, []);
  });
});
