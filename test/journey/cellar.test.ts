import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { withEntities } from '../../src/core/model/level/entities';
import { describeWithFixtures, fixture, folderWith, hillfort } from '../support/files';
import { modelled } from '../support/collision';
import { textOf } from '../support/review/levels';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';
import { shaped } from '../unit/edit/terrain/support';

const FILE = 'Levels/hill.level.json';
const KIT = {
  floor: ['floor_tile_large.gltf.glb', [38, 0, 42]],
  doorway: ['wall_doorway.glb', [38, 0, 40]],
  window: ['wall_window_open.gltf.glb', [42, 0, 40]],
  stairs: ['stairs.gltf.glb', [47, 0, 40]],
  table: ['table_medium.gltf.glb', [42, 0, 44], 'convex'],
  chest: ['chest.glb', [38, 0, 43]],
};

/** Level in the south, and rising by 45° from z 34 to a plateau 8 m up. */
const hillside = () => shaped((_, z) => Math.min(8, Math.max(0, 34 - z)));

const solid = (size, fields = {}) => ({ solid: { type: 'solid', size, ...fields } });

/** A room with a doorway to the south. It is still closed by the hill that it lies in. */
const CELLAR = {
  cellar: { name: 'Cellar', position: [28, 0, 28] },
  shell: { name: 'Shell', parent: 'cellar', position: [0, -0.3, 0], components: solid([7, 4, 14]) },
  room: { parent: 'cellar', components: solid([6.4, 3.4, 13.4], { operation: 'subtract' }) },
  door: {
    parent: 'cellar',
    position: [0, 0, 7],
    components: solid([3, 2.8, 2], { operation: 'subtract' }),
  },
  barrel: { position: [26, 0, 23], components: modelled('Kit/chest.glb') },
  hut: { name: 'Hut', anchor: 'ground', position: [16, 0, 30], components: solid([4, 3, 4]) },
  start: { position: [28, 0, 42], components: { start: { type: 'playerStart' } } },
};

describeWithFixtures('a cellar under a hillside, and the collision of a kit', () => {
  let window, view;
  const walkIn = () => hillfort(window.folder, 'play', 'Tests/cellar.playtest.json');
  const openCells = () =>
    view.look(({ editor }) => editor.scene.terrain.holes?.cells.data.filter(Boolean).length ?? 0);

  before(async () => {
    const pieces = Object.entries(KIT).map(([id, [model, position, shape]]) => [
      id,
      { position, components: modelled(`Kit/${model}`, shape) },
    ]);
    const folder = folderWith({
      'hillfort.json': '{}',
      [FILE]: textOf(withEntities(hillside(), [...Object.entries(CELLAR), ...pieces])),
      'Tests/cellar.playtest.json': JSON.stringify({
        level: 'hill',
        steps: [{ walkTo: [28, 0, 23], within: 8 }],
      }),
    });
    cpSync(fixture('real-files/models/kaykit-dungeon'), join(folder, 'Kit'), { recursive: true });
    window = await Workbench.open(folder, { file: FILE });
    view = await window.levelView();
  });

  after(async () => {
    await window.close();
    assert.deepEqual(window.errors, []);
  });

  it('opens the hill where a room passes through it', async () => {
    assert.equal(walkIn().status, 1);
    await view.zoomTo([30, 36], 45);
    await view.click([28, 3.7, 34]);
    assert.deepEqual(await view.selection(), ['entities/shell']);
    await view.frame.locator('[aria-label="Cuts terrain" i]').first().click();
    await until(openCells);
    await view.idle();
    await window.screenshot('cellar-cut');
  });

  it('paints a hole above the cellar, picks through it, and closes it again', async () => {
    const cut = await openCells();
    await view.button('tool.terrain').click();
    await view.button('brush.hole').click();
    await view.drag([
      [26, 28],
      [30, 28],
    ]);
    assert.ok((await openCells()) > cut + 8);
    await window.screenshot('cellar-brushed');
    await view.button('tool.select').click();
    await window.keyboard.press('Escape');
    await until(async () => (await view.selection()).length === 0);
    await view.click([28, 28]);
    assert.deepEqual(await view.selection(), ['entities/shell']);
    await window.keyboard.press('Control+z');
    await until(async () => (await openCells()) === cut);
  });

  it('levels a plot under a hut, which stays where it is', async () => {
    await view.click([16, 7, 30]);
    const { x, y } = await view.pointOf([16, 7, 30]);
    await window.mouse.click(x, y, { button: 'right' });
    await view.frame.getByText('Flatten Under').click();
    await until(async () => Math.abs((await view.groundHeight(16, 32)) - 4) < 0.01);
    assert.deepEqual(await view.positionOf('entities/hut'), [16, 4, 30]);
  });

  it("shows the kit's collision, and fits a box to the chest", async () => {
    await view.zoomTo([42, 42], 24);
    await view.click([38, 0.7, 43]);
    assert.deepEqual(await view.selection(), ['entities/chest']);
    await view.button('fitCollider').click();
    const { size } = await until(async () => {
      const { collider } = (await view.records('entities')).chest.components;
      return collider.size && collider;
    });
    assert.ok(
      size.every((side) => side > 1 && side < 2),
      `${size}`,
    );
    await view.viewMode('Collision');
    const drawn = () =>
      view.look(({ editor }) => editor.viewport.scene.getObjectByName('collision').children.length);
    // Faces and edges of five models, a hull, the boxes and the cellar.
    await until(async () => (await drawn()) === 2 * 8);
    await view.idle();
    await window.screenshot('collision-view');
    await window.command('Toggle Collision View');
    await until(async () => (await drawn()) === 0);
  });

  it('walks into the cellar by a play-test', async () => {
    await window.command('File: Save All');
    await until(() => window.read(FILE).includes('"size": [1.'));
    const { status, stdout } = walkIn();
    assert.equal(status, 0, stdout);
    await window.command('Test: Debug All Tests');
    await view.frame.getByText('Play-test passed').waitFor();
    await window.screenshot('cellar-inside');
  });
});
