import assert from 'node:assert/strict';
import { fixture } from '../../support/files';
import { until } from '../../support/until';

/** Places on the heightmap's plain, counted from the middle of the keep. */
export const at = (east, south) => [208 + east, 28 + south];
const over = ([x, z], distance) => ({ focus: [x, 3, z], yaw: 0, pitch: -70, distance });

/** Builds the first level. The player starts in the south, and the way to the dungeon is due north. */
export function buildValley(desk) {
  const { drawGraph, entities, lay, lookFrom, menuItem, place } = desk;
  let window, view;
  const piecesNamed = (name) =>
    view.look(
      ({ editor }, name) =>
        [...editor.resolved.value.entities].filter(([, entity]) => entity.name === name).length,
      name,
    );

  it('imports a real heightmap, and the kit', async () => {
    ({ window } = desk);
    await window.command('Hillfort: Import Heightmap');
    await window.chooseFile('Import Heightmap', fixture('real-files/heightmaps/gameplay_256.r16'));
    await (await window.view('.import')).button('import').click();
    await window.answer('The name of the level', 'valley');
    await window.pick('Add the starter assets');
    await desk.turnTo('valley');
    ({ view } = desk);
    await window.command('View: Close Primary Side Bar');

    await window.command('Hillfort: New Doodads or Objects from a Folder');
    await window.chooseFile('New from Files', `${fixture('real-files/models/kaykit-dungeon')}/`);
    await window.pick('Gameplay');
    await until(() => window.read('Objects/wall_window_open/engine.xml'));
    await window.command('Hillfort: New Doodads or Objects from Files');
    await window.chooseFile(
      'New from Files',
      fixture('real-files/models/kaykit/tree_single_A.gltf'),
    );
    await window.pick('Decoration');
    await until(() => window.read('Doodads/tree_single_A/editor.xml'));
    await window.command('Notifications: Clear All Notifications');
  });

  it('draws a river, a road that bridges it, and a fence round a field', async () => {
    await lookFrom(over(at(0, 24), 70));
    await drawGraph('River', at(-30, 26), at(0, 27), at(30, 26));
    await drawGraph('Road', at(0, 42), at(0, 12));
    await drawGraph('Row', at(10, 6), at(24, 6), at(24, 17), at(10, 17), at(10, 6));
    assert.ok((await piecesNamed('Bridge deck')) > 0);
    assert.ok((await piecesNamed('fence')) > 20);
  });

  it('builds a house from the kit, makes it a prefab, and places two more', async () => {
    await lookFrom(over(at(-16, 10), 36));
    await place('floor_wood_large', at(-12, 12));
    await place('wall', at(-12, 10.1));
    await place('wall_doorway', at(-12, 13.9));
    await lay('wall_window_open', [at(-14, 11), at(-14, 13)], [at(-10, 11), at(-10, 13)]);
    await view.button('tool.select').click();
    await view.drag([at(-18, 6), at(-7, 17)]);
    assert.equal((await view.selection()).length, 5);
    await view.click(at(-12, 12), { button: 'right' });
    await menuItem('Make Prefab…').click();
    await window.answer('The name of the prefab', 'house');
    await until(() => window.read('Prefabs/house.level.json'));
    await place('house', at(-21, 13), at(-18, 4));
    assert.equal((await entities('wall_doorway')).length, 3);
  });

  it('walls a keep, with a sentry on patrol and the way down', async () => {
    await lookFrom(over(at(0, 0), 36));
    await lay('wall', [at(-6, -8), at(6, -8)], [at(-8, -6), at(-8, 2)], [at(8, -6), at(8, 2)]);
    await drawGraph('Patrol', at(5, -5), at(5, 2));
    await place('sentry', at(5, -1));
    await view.button('pick-Start').click();
    await view.click(at(5, -5));
    await until(async () => (await entities('sentry'))[0].components?.patrol.start);
    await place('exit', at(0, -5));
    await lookFrom(over(at(0, 30), 40));
    await place('start', at(0, 36));
  });

  it("grows a forest of the kit's trees by rule, clear of all that", async () => {
    await view.button('tool.doodads').click();
    await view.asset('tree_single_A');
    await view.button('add:tree_single_A').click();
    await view.button('doodads.fillByRule').click();
    await view.fill('Density', 0.01);
    await view.fill('Buildings', 5);
    await view.fill('Rows', 7);
    await view.fill('Roads', 3);
    await view.frame.getByText('How they stand').click();
    await view.fill('Max scale', 6);
    await view.fill('Min scale', 4);
    const trees = await view.look(({ editor }) =>
      [...editor.level.doodads].flatMap(([, cell]) => [...cell]),
    );
    assert.ok(trees.length > 400 && trees.every(({ scale }) => scale >= 4));
    await window.save();
    await view.button('tool.select').click();
    await lookFrom({ focus: [208, 3, 44], yaw: 25, pitch: -28, distance: 62 });
    await desk.row('Sentry').click();
    await desk.lookEveryWay('valley');
  });
}
