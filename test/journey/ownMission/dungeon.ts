import assert from 'node:assert/strict';
import { until } from '../../support/until';

/** Builds the second level: a hall that runs north, with a key, a locked door, a chest and the way out. */
export function buildDungeon(desk) {
  const { entities, lay, lookFrom, place } = desk;

  it('lays out a dungeon in a second level', async () => {
    const { window } = desk;
    await window.command('Hillfort: New Level');
    await window.answer('The name of the level', 'dungeon');
    await window.pick('Empty');
    await desk.turnTo('dungeon');
    await lookFrom({ focus: [0, 0, -8], yaw: 0, pitch: -80, distance: 34 });
    await lay('floor_tile_large', [
      [0, 0],
      [0, -16],
    ]);
    await place('start', [0, 0]);
    await place('key', [0, -4]);
    await place('lockedDoor', [0, -8]);
    await place('pillar', [-1.5, -8], [1.5, -8]);
    await place('chest', [1, -12]);
    await place('exit', [0, -16]);
    await lay(
      'wall',
      [
        [-2, 0],
        [-2, -16],
      ],
      [
        [2, 0],
        [2, -16],
      ],
    );
    assert.equal((await entities('wall')).length, 10);
    await window.save();
    await lookFrom({ focus: [0, 1, -8], yaw: 8, pitch: -42, distance: 20 });
    await desk.lookEveryWay('dungeon');
  });

  it("leads the valley's exit there", async () => {
    const { window } = desk;
    await window.page.locator('.tab', { hasText: 'valley.level' }).click();
    await desk.turnTo('valley');
    await desk.row('Exit').click();
    await desk.view.choose('Level', 'dungeon');
    await window.save();
    await until(async () => JSON.stringify(await entities('exit')).includes('dungeon'));
  });
}
