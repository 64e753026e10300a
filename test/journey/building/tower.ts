import assert from 'node:assert/strict';
import { until } from '../../support/until';
import { walks } from './site';

/** Blocks out a tower at the foot of the hill, over a cellar that reaches 10 m into it. */
export function blockOutTower(site) {
  let window, view;
  const { entities, lookFrom, menu } = site;
  const named = async (name) => (await entities()).find((each) => each.name === name);
  const sizeOf = async (name) => (await named(name)).components.solid.size;
  const openCells = () =>
    view.look(({ editor }) => editor.scene.terrain.holes?.cells.data.filter(Boolean).length ?? 0);
  async function draw(shape, from, to, pulled) {
    await view.button(`shape.${shape}`).click();
    await view.drag([from, to], { steps: 1 });
    await view.click(pulled);
  }
  async function hollow(name) {
    await view.button('solid.hollow').click();
    await until(() => named(name));
  }

  before(async () => {
    ({ window, view } = site);
    await view.button('tool.solid').click();
  });

  it('pushes a cellar into the ground and under the hill, and hollows it', async () => {
    await lookFrom({ focus: [0, 0, -4], distance: 30, yaw: 30, pitch: -40 });
    await draw('box', [4, 0, 4], [-4, 0, -14], [-4, -3, -14]);
    assert.deepEqual(await sizeOf('Box'), [8, 3, 18]);
    await hollow('Hollow');
    assert.ok((await openCells()) >= 64, 'The ground would flicker on its roof.');
  });

  it('draws a box on it, and makes that taller by its top face', async () => {
    await lookFrom({ focus: [0, 2.5, 0], distance: 24, yaw: 30, pitch: -30 });
    await draw('box', [3.94, 0, 3.94], [-4, 0, -4], [-4, 2, -4]);
    assert.deepEqual(await sizeOf('Box 2'), [8, 2, 8]);
    await view.drag([
      [0, 2, 0],
      [0, 3, 0],
    ]);
    assert.deepEqual(await sizeOf('Box 2'), [8, 3, 8]);
    await view.frame.locator('.world-label', { hasText: '3.00 m' }).waitFor();
  });

  it('hollows it, and a second storey on top', async () => {
    await hollow('Hollow 2');
    assert.deepEqual(await sizeOf('Hollow 2'), [7.5, 2.5, 7.5]);
    await draw('box', [3.94, 3, 3.94], [-4, 3, -4], [-4, 6, -4]);
    await hollow('Hollow 3');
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
    await window.screenshot('building-tower');
  });

  it('from inside, cuts a stairwell through two floors and draws stairs up to it', async () => {
    await lookFrom({ focus: [-2.5, 3.25, 0], distance: 6, yaw: 90, pitch: -24 });
    await draw('box', [-3.7, 3.25, 3], [-2.25, 3.25, -2], [-2.25, 2.5, -2]);
    for (const name of ['Cutter 3', 'Cutter 4'])
      assert.deepEqual(await sizeOf(name), [1.5, 0.75, 5]);
    await lookFrom({ focus: [-2.5, 1.5, 0], distance: 6, yaw: 90, pitch: -4 });
    await draw('stairs', [-3.7, 0.25, 2.5], [-2.25, 0.25, -2], [-2.25, 3.25, -2]);
    assert.deepEqual(await sizeOf('Stairs'), [1.5, 3, 4.5]);
    await lookFrom({ focus: [-2.5, 1.5, 0], distance: 6.5, yaw: 60, pitch: 0 });
    await window.screenshot('building-tower-inside');
    site.steps.push(
      ...walks([0, 3], [-3, 3.2], [-3, -3], [2, -3]),
      { expectNear: [2, 3.25, -3], distance: 0.5 },
      ...walks([-3, -3], [-3, 3.2]),
    );
  });

  it('does the same down to the cellar', async () => {
    await lookFrom({ focus: [2.5, 0.25, 0], distance: 6, yaw: -90, pitch: -24 });
    await draw('box', [3.7, 0.25, -3], [2.25, 0.25, 2], [2.25, -0.5, 2]);
    for (const name of ['Cutter 5', 'Cutter 6'])
      assert.deepEqual(await sizeOf(name), [1.5, 0.75, 5]);
    await lookFrom({ focus: [2.5, -1.5, 0], distance: 6, yaw: -90, pitch: -4 });
    await draw('stairs', [3.7, -2.75, -2.5], [2.25, -2.75, 2], [2.25, 0.25, 2]);
    assert.deepEqual(await sizeOf('Stairs 2'), [1.5, 3, 4.5]);
    await lookFrom({ focus: [2, -1.2, 0], distance: 6, yaw: -125, pitch: 2 });
    await window.screenshot('building-cellar-inside');
    site.steps.push(...walks([3, 3.2], [3, -4]), { goTo: [0, -2.75, -12], run: true });
  });

  it('paints a hole in the hill, picks the cellar through it, and closes it again', async () => {
    const before = await openCells();
    await lookFrom({ focus: [-6, 4, -9], distance: 40, yaw: 0, pitch: -85 });
    await view.button('tool.terrain').click();
    await view.button('brush.hole').click();
    await view.drag([
      [-2, -10],
      [2, -10],
    ]);
    assert.ok((await openCells()) > before + 8);
    await view.button('tool.select').click();
    await view.click([-1, -10]);
    assert.equal((await site.selected()).name, 'Box');
    await window.keyboard.press('Control+z');
    await until(async () => (await openCells()) === before);
  });

  it('levels a plot under a hut, which stays where it is, and opens the ground under it', async () => {
    await menu([-16, 7, -8], 'Flatten Under');
    await until(async () => Math.abs((await view.groundHeight(-16, -6)) - 4) < 0.01);
    assert.deepEqual(await view.positionOf('entities/hut'), [-16, 4, -8]);
    const before = await openCells();
    await view.frame.locator('[aria-label="Cuts terrain" i]').first().click();
    await until(async () => (await openCells()) > before);
  });
}
