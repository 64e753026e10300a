import assert from 'node:assert/strict';
import { describeWithFixtures, fixture, folderWith, hillfort, writeFiles } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

describeWithFixtures('building with a kit', () => {
  let window, view, door;
  const entities = async () => Object.entries(await view.records('entities'));
  const placesOf = async (object) =>
    (await entities())
      .filter(([, each]) => each.object === object)
      .map(([, { position = [0, 0, 0] }]) => position.join(' '))
      .sort();
  const eventually = async (object, expected) => {
    await until(async () => (await placesOf(object)).length === expected.length);
    assert.deepEqual(await placesOf(object), expected.sort());
  };
  const grid = (xs, y, zs) => xs.flatMap((x) => zs.map((z) => `${x} ${y} ${z}`));
  const drag = async (...places) => {
    await view.dragThrough(await Promise.all(places.map((place) => view.pointOf(place))), {
      steps: 1,
    });
    await view.idle();
  };
  async function look(pose) {
    await view.look(({ editor }, pose) => editor.viewport.rig.set(pose), pose);
    await view.idle();
  }
  async function hold(name) {
    await view.frame.getByRole('option', { name, exact: true }).click();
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
  async function menu(place, ...labels) {
    await view.click(place, { button: 'right' });
    for (const name of labels)
      await view.frame.getByRole('menuitem', { name, exact: true }).click();
  }
  const selected = async () =>
    (await view.records('entities'))[(await view.selection())[0]?.split('/')[1]];

  before(async () => {
    const folder = folderWith({ 'hillfort.json': '{}', 'Levels/keep.level.json': '{"format": 1}' });
    window = await Workbench.open(folder, { file: 'Levels/keep.level.json' });
    view = await window.levelView();
  });

  after(() => window.close());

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

  it('lays a floor, and runs of walls that snap to it', async () => {
    await look({ focus: [0, 0, 0], yaw: 0, pitch: -75, distance: 32 });
    await hold('floor_tile_large');
    await holding('Control', () => drag([-6.2, -4.1], [5.5, 4.4]));
    await eventually('floor_tile_large', grid([-6, -2, 2, 6], 0, [-4, 0, 4]));
    await hold('wall');
    await drag([-5.9, -5.9], [6, -5.5]);
    for (const x of [-8, 8, 0]) await drag([x + 0.1, -3.9], [x, 4]);
    await drag([-5.9, 5.9], [6, 5.5]);
    await eventually('wall', [
      ...grid([-6, -2, 2, 6], 0, [-6, 6]),
      ...grid([-8, 0, 8], 0, [-4, 0, 4]),
    ]);
  });

  it('puts stairs up to a floor one storey higher', async () => {
    await hold('stairs');
    await holding('Control', () => view.click([5.2, -2.3]));
    // They stand on the tiles, whose top is uneven.
    const [x, foot, z] = (await selected()).position;
    assert.deepEqual([x, z], [5, -2]);
    assert.ok(Math.abs(foot) <= 0.05, `${foot}`);
    await hold('floor_wood_large');
    await window.keyboard.press('PageUp');
    await view.field('Grid height').waitFor();
    await drag([2.1, 4, -3.9], [6, 4, -4]);
    await window.screenshot('kits-storey');
    await eventually('floor_wood_large', grid([2, 6], +(foot + 4).toFixed(4), [-4]));
    await view.button('grid.ground').click();
  });

  it('hangs a torch on a wall, and stands a chest on the upper floor', async () => {
    await look({ focus: [0, 0, 0], yaw: -25, pitch: -52, distance: 30 });
    await hold('chest');
    await holding('Control', () => view.click([2, 4.05, -4]));
    assert.ok(Math.abs((await selected()).position[1] - 4.05) < 0.1);
    await hold('torch_mounted');
    await view.frame.locator('vscode-checkbox[aria-label="Align to walls"]').click();
    await view.click([-0.4, 2.4, -3.5]);
    await view.frame.locator('vscode-checkbox[aria-label="Align to walls"]').click();
    const { position, rotation } = await selected();
    assert.deepEqual([Math.round(position[1]), rotation], [2, [0, -90, 0]]);
  });

  it('replaces a wall with a doorway, and hinges its door', async () => {
    await view.button('tool.select').click();
    await menu([-0.4, 3.3, 0], 'Replace With…', 'wall_doorway');
    await eventually('wall_doorway', ['0 0 0']);
    await view.idle();
    await menu([-0.4, 3.3, 0], 'Build', 'Split into Parts');
    await until(async () => (await selected())?.components?.mesh?.node === 'wall_doorway_door');
    await view.idle();
    await menu([-0.2, 1.6, 0], 'Build', 'Swing Open as a Door or Lid');
    await until(async () => (await selected()).components.mover);
    door = (await view.selection())[0].split('/')[1];
    assert.deepEqual((await selected()).position, [-0.8201, 0, 0]);
  });

  it('drags a copy to its neighbour, repeats that, and mirrors it', async () => {
    // At the far end of its top, clear of the handles.
    await view.click([-4.2, 3.9, -6]);
    await holding('Shift', () => drag([-4.2, 3.9, -6], [-8.3, 3.9, -5.9]));
    assert.deepEqual((await selected()).position, [-10, 0, -6]);
    await window.keyboard.press('Control+d');
    await until(async () => (await selected()).position[0] === -14);
    await window.command('Hillfort: Mirror Along X');
    await until(async () => (await selected()).scale?.[0] === -1);
  });

  it('picks what is under the upper floor through a section cut', async () => {
    await view.button('section.toggle').click();
    await view.field('Section cut').waitFor();
    await view.click([2.5, 0.05, -4.5]);
    await window.screenshot('kits-section');
    assert.equal((await selected()).object, 'floor_tile_large');
    await view.button('section.toggle').click();
    await look({ focus: [0, 1.7, -1], yaw: -70, pitch: -3, distance: 7 });
    await window.screenshot('kits-inside');
    assert.deepEqual(window.errors, []);
  });

  it('is walked through by a play-test', async () => {
    await window.save();
    const steps = [
      { expectVariable: 'mover.open', of: door, equals: false },
      { walkTo: [2, 0] },
      { expectVariable: 'mover.open', of: door, equals: true },
      ...[
        [2, 4],
        [5, 4],
        [5, -4],
      ].map((walkTo) => ({ walkTo })),
      { expectNear: [5, 4.05, -4], distance: 0.8 },
    ];
    const test = { format: 1, level: 'keep', start: [-6, 0.1, 0], steps };
    writeFiles(window.folder, { 'Tests/keep.playtest.json': JSON.stringify(test) });
    const { status, stdout, stderr } = hillfort(window.folder, 'play', 'Tests');
    assert.equal(status, 0, stdout + stderr);
  });
});
