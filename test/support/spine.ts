import assert from 'node:assert/strict';
import { until } from './until';
import { Workbench } from './workbench';

const FILE = 'Levels/hills.level.json';

/** From a heightmap to walking in the saved level. `centre` is a spot gentle enough to walk on. */
export function spineTests({ name, prepare, highest, centre: [x, z], object, doodad }) {
  let window, view;
  const entity = async () => Object.entries(await view.records('entities'))[0];

  before(async () => {
    const { folder, heightmap } = prepare();
    window = await Workbench.open(folder);
    await window.command('Hillfort: Import Heightmap');
    await window.chooseFile('Import Heightmap', heightmap);
    const dialog = await window.view('.import');
    await dialog.fill('Height range ≤', highest);
    await dialog.button('import').click();
    await window.answer('The name of the level', 'hills');
    if (!window.read(`Objects/${object}/editor.xml`)) await window.pick('Add the starter assets');
    view = await window.levelView();
    await view.zoomTo([x, z], 35);
  });
  after(() => window.close());

  it('places, moves and sculpts, and undoes and redoes each step with the keyboard', async () => {
    const state = () =>
      view.look(({ editor }) =>
        JSON.stringify(
          ['entities', 'doodads', 'heights'].map((table) => editor.level[table].sorted()),
        ),
      );
    const states = [await state()];
    const stepMade = async () =>
      states.push(
        await until(async () => ((await state()) === states.at(-1) ? undefined : state())),
      );

    await view.button('tool.place').click();
    for (const [kind, place] of [
      [object, [x, z]],
      [doodad, [x - 6, z + 2]],
    ]) {
      await view.chooseAsset(kind);
      await view.click(place);
      await stepMade();
    }

    await view.pressUntilActive('w', 'gizmo.move');
    const [id] = await entity();
    const start = await view.positionOf(`entities/${id}`);
    await view.click(start.with(1, start[1] + 1.5));
    assert.deepEqual(await view.selection(), [`entities/${id}`]);
    const handle = await view.handleOf(start, 0);
    await view.drag([handle, handle.with(0, handle[0] + 4)]);
    await stepMade();
    const moved = await view.positionOf(`entities/${id}`);
    assert.ok(
      Math.abs(moved[0] - start[0] - 4) < 0.6 && Math.abs(moved[2] - start[2]) < 1e-3,
      `moved to ${moved}`,
    );
    await window.screenshot(`${name}-gizmo`);

    await view.pressUntilActive('t', 'tool.terrain');
    const ground = await view.groundHeight(x - 6, z - 9);
    await view.drag([
      [x - 10, z - 9],
      [x - 2, z - 9],
    ]);
    await stepMade();
    assert.ok((await view.groundHeight(x - 6, z - 9)) > ground + 0.3);
    await window.screenshot(`${name}-sculpted`);

    for (const expected of states.toReversed().slice(1)) {
      await window.keyboard.press('Control+z');
      await until(async () => (await state()) === expected);
    }
    await until(async () => !(await window.isDirty()));
    for (const expected of states.slice(1)) {
      await window.keyboard.press('Control+y');
      await until(async () => (await state()) === expected);
    }

    await window.save();
    await window.command('View: Close All Editors');
    await window.openFile(FILE);
    view = await window.levelView();
    assert.equal(await state(), states.at(-1));
  });

  it('plays, walks on the terrain until something blocks the way, and returns unchanged', async () => {
    const saved = window.read(FILE);
    const pose = () => view.look(({ editor }) => editor.viewport.rig.pose);
    const [id] = await entity();
    const blocker = await view.positionOf(`entities/${id}`);
    await view.button('tool.place').click();
    await view.chooseAsset('start');
    await view.click([blocker[0], blocker[2] + 7]);
    const before = await pose();

    await view.button('play').click();
    await until(async () => (await pose()).distance < 10);
    await window.keyboard.down('w');
    await until(async () => (await pose()).focus[2] < blocker[2] + 3.2);
    const frames = () => view.look(({ editor }) => editor.viewport.framesDrawn);
    const reached = await frames();
    await until(async () => (await frames()) > reached + 12);
    const { focus } = await pose();
    await window.keyboard.up('w');
    await window.screenshot(`${name}-playing`);
    assert.ok(
      Math.hypot(focus[0] - blocker[0], focus[2] - blocker[2]) > 1,
      `walked into it, at ${focus}`,
    );
    assert.ok(focus[2] > blocker[2], `walked through it, to ${focus}`);
    const above = focus[1] - (await view.groundHeight(focus[0], focus[2]));
    assert.ok(above > 1 && above < 2.2, `the eyes are ${above} m above the ground`);

    await window.keyboard.press('Escape');
    await until(async () => (await pose()).distance === before.distance);
    assert.deepEqual((await pose()).focus, before.focus);
    await until(() => view.button('tool.place').locator('button').isEnabled());
    await window.keyboard.press('Control+z');
    await until(async () => !(await window.isDirty()));
    assert.equal(window.read(FILE), saved);
    assert.deepEqual(window.errors, []);
  });
}
