import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadLevel } from '../../src/node/runtime';
import { folderWith } from '../support/files';
import { until } from '../support/until';
import { shared } from '../support/vscodeHooks';
import { Workbench } from '../support/workbench';

const LEVEL = 'Levels/yard.level.json';

const actor = (name, location, more = '') => `
  Begin Actor Class=/Script/Engine.StaticMeshActor Name=${name}
    Begin Object Class=/Script/Engine.StaticMeshComponent Name="Mesh"
      StaticMesh=StaticMesh'/Game/SM_${name}.SM_${name}'
      RelativeLocation=(${location})
    End Object
    ${more}
    RootComponent="Mesh"
    ActorLabel="${name}"
  End Actor`;
const t3d = (...actors) => `Begin Map\nBegin Level${actors.join('')}\nEnd Level\nEnd Map\n`;
const SPIN = 'Begin Object Class=/Game/Spin.Spin_C Name="Spin"\nSpeed=2\nEnd Object';

describe('in from Unreal, and out again', () => {
  let window, view;
  const positions = async () =>
    Object.fromEntries(
      Object.values(await view.records('entities')).map(({ name, position }) => [name, position]),
    );
  const notice = (text) => window.page.locator('.notification-toast', { hasText: text }).first();

  before(async () => {
    const folder = folderWith({
      [LEVEL]: '{"format": 1}\n',
      'Dock.t3d': t3d(actor('Crane', 'X=400,Y=0,Z=0', SPIN)),
    });
    window = await Workbench.open(folder, {
      file: LEVEL,
      settings: { 'hillfort.bakeOnSave': 'always' },
    });
    view = await window.levelView();
  });
  after(() => window.close());

  it('pastes T3D into the viewport, and undoes it', async () => {
    await window.page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      t3d(actor('Well', 'X=100,Y=250,Z=50'), actor('Cart', 'X=-200')),
    );
    await view.frame.locator('canvas.viewport').click();
    await window.keyboard.press('Control+v');
    await until(async () => (await view.selection()).length === 2);
    await view.idle();
    assert.deepEqual(await positions(), { Well: [1, 0.5, 2.5], Cart: [-2, 0, 0] });
    await window.screenshot('exchange-pasted');
    await window.keyboard.press('Control+z');
    await until(async () => Object.keys(await positions()).length === 0);
  });

  it("imports from the Explorer's menu, and declares an unknown component type", async () => {
    await window.page.locator('.explorer-item', { hasText: 'Dock.t3d' }).click({ button: 'right' });
    // A menu ignores the mouse for a moment after it opens.
    await window.page.getByRole('menuitem', { name: 'Import from Unreal' }).click({ delay: 300 });
    await window.pick(LEVEL);
    await until(async () => (await positions()).Crane);
    await notice('Spin_C').waitFor();
    await window.screenshot('exchange-imported');
    await notice('Spin_C').getByRole('button', { name: 'Declare' }).click();
    await until(
      () =>
        JSON.parse(window.read('hillfort.json')).components.Spin_C.variables.Speed.type ===
        'number',
    );
  });

  it('bakes on save', async () => {
    await view.frame.locator('canvas.viewport').click();
    await window.save();
    // Saving hillfort.json has baked the level once already, as it was then.
    await until(() => window.read('Levels/yard.level.bin')?.includes('Crane'));
    const level = await loadLevel('yard', { root: window.folder });
    assert.deepEqual([level.source, level.entities[0].components.Spin.Speed], ['baked', 2]);
  });

  it('exports a glTF scene', async () => {
    await window.command('Hillfort: Export Level');
    await window.quickInput.getByText('Raw heightmap').waitFor();
    await window.screenshot('exchange-formats');
    await window.pick('glTF scene');
    await window.quickInput.getByPlaceholder('What it is for').waitFor();
    await window.screenshot('exchange-targets');
    await window.pick('Another program, with instancing');
    await window.pick('Right-handed');
    await window.chooseFile('Export Level', join(window.folder, 'yard.glb'));
    await until(() => window.read('yard.glb'));
    assert.match(window.read('yard.glb'), /^glTF[^]*Crane/);
  });

  it('asks for no axes when the scene is for Godot', async () => {
    await window.command('Hillfort: Export Level');
    await window.pick('glTF scene');
    await window.pick('with bodies, collision shapes and areas');
    await window.chooseFile('Export Level', join(window.folder, 'godot.glb'));
    await until(() => window.read('godot.glb'));
    assert.match(window.read('godot.glb'), /^glTF[^]*Crane/);
  });

  it('packs the level, and unpacks it into a folder of its own', async () => {
    await window.command('Hillfort: Pack Level');
    await window.chooseFile('Pack Level', join(window.folder, 'yard.zip'));
    await until(() => window.read('yard.zip'));
    await window.command('Hillfort: Unpack');
    await window.chooseFile('Unpack a Shared Level', join(window.folder, 'yard.zip'));
    await window.answer('The name of a new folder', 'theirs');
    await window.page.locator('.tab.active', { hasText: 'theirs' }).waitFor();
    assert.equal(window.read(`theirs/${LEVEL}`), window.read(LEVEL));
    view = await window.levelView();
    await until(async () => (await positions()).Crane);
    await window.screenshot('exchange-unpacked');
    assert.deepEqual(window.errors, []);
  });
});

describe('the web page example', () => {
  it("draws the sample's level", async () => {
    const page = await shared.browser.newPage({ viewport: { width: 640, height: 400 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    // Answered from the disk, so that no server is needed.
    await page.route('**', (route) => {
      const path = resolve(`.${new URL(route.request().url()).pathname}`);
      return route.fulfill(existsSync(path) ? { path } : { status: 404 });
    });
    try {
      await page.goto('http://127.0.0.1/examples/web/index.html?quality=low');
      const { name } = JSON.parse(
        readFileSync('sample/Levels/outpost.level.json', 'utf8'),
      ).settings;
      await until(async () => errors.length > 0 || (await page.title()) === name);
      // The title is set before the game starts, and so before its first frame.
      await until(async () => {
        const picture = await page.screenshot({ path: 'test-results/exchange-example.png' });
        assert.ok(errors.length > 0 || picture.length > 30_000, 'an empty sky compresses to less');
        return true;
      });
      assert.deepEqual(errors, []);
    } finally {
      await page.close();
    }
  });
});
