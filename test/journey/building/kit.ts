import assert from 'node:assert/strict';
import { fixture } from '../../support/files';
import { until } from '../../support/until';
import { walks } from './site';

const grid = (xs, y, zs) => xs.flatMap((x) => zs.map((z) => `${x} ${y} ${z}`));

/** Builds two rooms south of the tower. The west one is open to the north, and the east has stairs. */
export function buildFromKit(site) {
  let window, view;
  const { entities, lookFrom, menu, selected } = site;
  const fromSouthWest = () => lookFrom({ focus: [0, 0, 20], yaw: -25, pitch: -52, distance: 30 });
  const drag = (...places) => view.drag(places, { steps: 1 });
  const alignToWalls = () => view.frame.locator('vscode-checkbox[aria-label="Align to walls"]');
  const placesOf = async (object) =>
    (await entities())
      .filter((each) => each.object === object)
      .map(({ position = [0, 0, 0] }) => position.join(' '))
      .sort();
  async function eventually(object, expected) {
    await until(async () => (await placesOf(object)).length === expected.length);
    assert.deepEqual(await placesOf(object), expected.sort());
  }
  async function hold(name) {
    await view.chooseAsset(name);
    await view.look(
      async ({ editor }, name) => void (await editor.scene.models.load({ source: 'object', name })),
      name,
    );
  }
  async function holding(key, act) {
    await window.keyboard.down(key);
    await act();
    await window.keyboard.up(key);
  }
  async function resizeGrid(key, size) {
    await window.keyboard.press(key);
    await until(async () => (await view.look(({ editor }) => editor.snapping.value.grid)) === size);
  }

  before(() => void ({ window, view } = site));

  it('makes Objects of a whole folder', async () => {
    await window.command('Hillfort: New Doodads or Objects from a Folder');
    await window.chooseFile('New from Files', `${fixture('real-files/models/kaykit-dungeon')}/`);
    await window.pick('Gameplay');
    await until(() =>
      view.look(({ editor }) => editor.resolved.value.catalog.definitions.length === 17),
    );
    await window.command('Notifications: Clear All Notifications');
    await view.button('tool.place').click();
  });

  it('lays a floor on a doubled grid, and runs of walls that snap to it', async () => {
    await lookFrom({ focus: [0, 0, 20], yaw: 0, pitch: -75, distance: 32 });
    await hold('floor_tile_large');
    await resizeGrid('Shift+BracketRight', 2);
    await holding('Control', () => drag([-6.7, 15.3], [5.5, 24.4]));
    await eventually('floor_tile_large', grid([-6, -2, 2, 6], 0, [16, 20, 24]));
    await resizeGrid('Shift+BracketLeft', 1);
    await hold('wall');
    await drag([-1.9, 14.1], [6, 14.5]);
    for (const x of [-8, 8, 0]) await drag([x + 0.1, 16.1], [x, 24]);
    await drag([-5.9, 25.9], [6, 25.5]);
    await eventually('wall', [
      ...grid([-2, 2, 6], 0, [14]),
      ...grid([-6, -2, 2, 6], 0, [26]),
      ...grid([-8, 0, 8], 0, [16, 20, 24]),
    ]);
  });

  it('puts stairs up to a floor one storey higher', async () => {
    await hold('stairs');
    await holding('Control', () => view.click([5.2, 17.7]));
    // They stand on the tiles, whose top is uneven.
    const [x, foot, z] = (await selected()).position;
    assert.deepEqual([x, z], [5, 18]);
    assert.ok(Math.abs(foot) <= 0.05, `${foot}`);
    await hold('floor_wood_large');
    await window.keyboard.press('PageUp');
    await view.field('Grid height').waitFor();
    await drag([2.1, 4, 16.1], [6, 4, 16]);
    await eventually('floor_wood_large', grid([2, 6], +(foot + 4).toFixed(4), [16]));
    await view.button('grid.ground').click();
  });

  it('puts a key on the very corner of a solid while V is held', async () => {
    await lookFrom({ focus: [-8, 2, 3], yaw: 20, pitch: -50, distance: 10 });
    await hold('key');
    await holding('v', () => view.click([-7.7, 2, 4.2]));
    assert.deepEqual((await selected()).position, [-7.5, 2, 4.5]);
  });

  it('stands a chest on the upper floor, hangs a torch, and drags it to another wall', async () => {
    const torch = async () => {
      const { position, rotation = [0, 0, 0] } = await selected();
      return [...position.map(Math.floor), rotation[1]];
    };
    await fromSouthWest();
    await hold('chest');
    await holding('Control', () => view.click([2, 4.05, 16]));
    assert.ok(Math.abs((await selected()).position[1] - 4.05) < 0.1);
    await hold('torch_mounted');
    await alignToWalls().click();
    await view.click([-0.25, 2.4, 16.5]);
    assert.deepEqual(await torch(), [-1, 2, 16, -90]);
    await view.button('tool.select').click();
    await drag((await selected()).position, [-2.5, 2.4, 14.25]);
    assert.deepEqual(await torch(), [-3, 2, 14, 0]);
    await view.button('tool.place').click();
    await alignToWalls().click();
    await view.button('tool.select').click();
  });

  it('replaces a wall with a doorway, and hinges its door', async () => {
    await menu([-0.4, 3.3, 20], 'Replace With…', 'wall_doorway');
    await eventually('wall_doorway', ['0 0 20']);
    await view.idle();
    await menu([-0.4, 3.3, 20], 'Build', 'Split into Parts');
    await until(async () => (await selected())?.components?.mesh?.node === 'wall_doorway_door');
    await view.idle();
    await menu([-0.2, 1.6, 20], 'Build', 'Swing Open as a Door or Lid');
    await until(async () => (await selected()).components.mover);
    assert.deepEqual((await selected()).position, [-0.8201, 0, 0]);
    const door = { expectVariable: 'mover.open', of: await site.selectedId() };
    site.steps.unshift(
      ...walks([-6, 12], [-6, 20]),
      { ...door, equals: false },
      { walkTo: [2, 20] },
      { ...door, equals: true },
      ...walks([2, 24], [5, 24], [5, 16]),
      { expectNear: [5, 4.05, 16], distance: 0.8 },
      // Over the north wall, and down into the yard.
      { walkTo: [5, 10] },
      ...walks([0, 9]),
    );
  });

  it('drags a copy to its neighbour, repeats that, and mirrors it', async () => {
    // At the far end of its top, clear of the handles.
    await view.click([-4.2, 3.9, 26]);
    await holding('Shift', () => drag([-4.2, 3.9, 26], [-8.3, 3.9, 26.1]));
    assert.deepEqual((await selected()).position, [-10, 0, 26]);
    await window.keyboard.press('Control+d');
    await until(async () => (await selected()).position[0] === -14);
    await window.command('Hillfort: Mirror Along X');
    await until(async () => (await selected()).scale?.[0] === -1);
  });

  it('picks what is under the upper floor through a section cut', async () => {
    await view.button('section.toggle').click();
    await view.field('Section cut').waitFor();
    await view.click([2.5, 0.05, 15.5]);
    await window.screenshot('building-section');
    assert.equal((await selected()).object, 'floor_tile_large');
    await view.button('section.toggle').click();
  });

  it('fits a box to the chest, and shows what the player will hit', async () => {
    await view.click([2, 4.8, 16]);
    await view.button('fitCollider').click();
    const { size } = await until(async () =>
      Object.values((await selected()).components).find((each) => each.size),
    );
    assert.ok(
      size.every((side) => side > 1 && side < 2),
      `${size}`,
    );
    const drawn = () =>
      view.look(({ editor }) => editor.viewport.scene.getObjectByName('collision').children.length);
    await view.viewMode('Collision');
    await until(drawn);
    await view.idle();
    await window.screenshot('building-collision');
    await view.viewMode('Collision');
    await until(async () => (await drawn()) === 0);
    await lookFrom({ focus: [0, 1.7, 19], yaw: -70, pitch: -3, distance: 7 });
    await window.screenshot('building-rooms-inside');
  });
}
