import assert from 'node:assert/strict';
import { encode } from 'fast-png';
import { folderWith, hillfort, writeFiles } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/tower.level.json';
const BRICKS = encode({
  width: 16,
  height: 16,
  channels: 3,
  data: new Uint8Array(768).map((_, at) => {
    const [x, y] = [Math.floor(at / 3) % 16, Math.floor(at / 48)];
    return y % 4 === 0 || (x + 4 * (y >> 2)) % 8 === 0 ? 200 : [160, 70, 50][at % 3];
  }),
});
const LEVEL = JSON.stringify({
  format: 1,
  entities: {
    start: { position: [0, 0, 9], components: { start: { type: 'playerStart' } } },
    pier: {
      position: [-8, 0, 3],
      components: { solid: { type: 'solid', size: [1, 2, 3], texture: 'bricks.png' } },
    },
  },
});

describe('blocking out a tower by mouse', () => {
  let window, view;
  const folder = folderWith();
  const entities = async () => Object.values(await view.records('entities'));
  const named = async (name) => (await entities()).find((each) => each.name === name);
  const sizeOf = async (name) => (await named(name)).components.solid.size;
  /** Only the camera is placed for the test. Every edit is by mouse. */
  async function lookFrom(pose) {
    await view.look(({ editor }, pose) => editor.viewport.rig.set(pose), pose);
    await view.idle();
  }
  const outside = () => lookFrom({ focus: [0, 2.5, 0], distance: 24, yaw: 30, pitch: -30 });
  async function draw(shape, from, to, pulled) {
    await view.button(`shape.${shape}`).click();
    await view.drag([from, to], { steps: 1 });
    await view.click(pulled);
  }

  before(async () => {
    writeFiles(folder, { 'hillfort.json': '{}', [FILE]: LEVEL, 'bricks.png': BRICKS });
    window = await Workbench.open(folder, { file: FILE });
    view = await window.levelView();
    await window.page.locator('.activitybar .action-item.checked').click();
    await window.page.locator('.part.sidebar').waitFor({ state: 'hidden' });
    await view.button('tool.solid').click();
    await outside();
  });
  after(() => window?.close());

  it('draws a box, and makes it taller by its top face', async () => {
    await draw('box', [-4, 0, -4], [4, 0, 4], [4, 2, 4]);
    assert.deepEqual(await sizeOf('Box'), [8, 2, 8]);
    await view.drag([
      [0, 2, 0],
      [0, 3, 0],
    ]);
    assert.deepEqual(await sizeOf('Box'), [8, 3, 8]);
    await view.frame.locator('.world-label', { hasText: '3.00 m' }).waitFor();
  });

  it('hollows it, and a second storey on top', async () => {
    await view.button('solid.hollow').click();
    await until(() => named('Hollow'));
    assert.deepEqual(await sizeOf('Hollow'), [7.5, 2.5, 7.5]);
    await draw('box', [3.94, 3, 3.94], [-4, 3, -4], [-4, 6, -4]);
    await view.button('solid.hollow').click();
    await until(() => named('Hollow 2'));
  });

  it('pushes a doorway and a round window into the walls', async () => {
    await draw('box', [-0.75, 0.25, 4], [0.75, 2.5, 4], [0.75, 2.5, 3.5]);
    assert.deepEqual(await sizeOf('Cutter'), [1.5, 2.25, 0.5]);
    await draw('cylinder', [4, 4, 1], [4, 5.5, -0.5], [3.5, 5.5, -0.5]);
    assert.deepEqual(await sizeOf('Cutter 2'), [1.5, 0.5, 1.5]);
  });

  it('draws a prism, and drags one of its corners', async () => {
    await draw('prism', [6, 0, 0], [9, 0, 3], [9, 1.5, 3]);
    await view.drag([
      [9, 1.5, 3],
      [10, 1.5, 2],
    ]);
    assert.deepEqual(await sizeOf('Prism'), [4, 1.5, 3]);
    await window.screenshot('solids-outside');
  });

  it('from inside, cuts a stairwell through both floors and draws stairs up to it', async () => {
    await lookFrom({ focus: [-2.5, 3.25, 0], distance: 6, yaw: 90, pitch: -24 });
    await draw('box', [-3.7, 3.25, 3], [-2.25, 3.25, -2], [-2.25, 2.5, -2]);
    assert.deepEqual(
      [await sizeOf('Cutter 3'), await sizeOf('Cutter 4')],
      [
        [1.5, 0.75, 5],
        [1.5, 0.75, 5],
      ],
    );
    await lookFrom({ focus: [-2.5, 1.5, 0], distance: 6, yaw: 90, pitch: -4 });
    await draw('stairs', [-3.7, 0.25, 2.5], [-2.25, 0.25, -2], [-2.25, 3.25, -2]);
    assert.deepEqual(await sizeOf('Stairs'), [1.5, 3, 4.5]);
    await lookFrom({ focus: [-2.5, 1.5, 0], distance: 6.5, yaw: 60, pitch: 0 });
    await window.screenshot('solids-inside');
  });

  it('is walked through by a play-test, which also has nothing to warn of', async () => {
    await window.save();
    const steps = [
      [0, 3],
      [-3, 3.2],
      [-3, -3],
      [2, -3],
    ].map((walkTo) => ({ walkTo, distance: 0.2 }));
    writeFiles(folder, {
      'Tests/tower.playtest.json': JSON.stringify({
        level: 'tower',
        steps: [...steps, { expectNear: [2, 3.25, -3], distance: 0.5 }],
      }),
    });
    assert.match(hillfort(folder, 'play', 'Tests').stdout, /1 passed and 0 failed/);
    assert.match(hillfort(folder, 'check', '.').stdout, / 0 errors, 0 warnings/);
  });

  it('is drawn in Play, where the player goes in by the doorway', async () => {
    await view.button('play').click();
    const feet = () => view.look(({ editor }) => editor.viewport.rig.pose.focus);
    await until(async () => (await feet())[2] > 8);
    await window.keyboard.down('w');
    await until(async () => (await feet())[2] < 0);
    await window.keyboard.up('w');
    await window.screenshot('solids-play');
    assert.deepEqual(window.errors, []);
  });
});
