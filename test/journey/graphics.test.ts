import assert from 'node:assert/strict';
import { decode } from 'fast-png';
import { sampleWith } from '../support/files';
import { pngOf } from '../support/webPage';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
const solid = (position, fields) => ({
  parent: 'house',
  position,
  components: { it: { type: 'solid', ...fields } },
});
const LEVEL = JSON.stringify({
  format: 1,
  terrain: { width: 33, depth: 33, origin: [-16, -16] },
  entities: {
    house: { name: 'House' },
    shell: solid([0, -1, 0], { size: [8, 4.5, 6] }),
    room: solid([0, 0.1, 0], { size: [7, 3, 5], operation: 'subtract' }),
    door: solid([1, 0.1, 3], { size: [1.4, 2.2, 2], operation: 'subtract' }),
    barrel: { parent: 'house', object: 'barrel', position: [6, 0, 2] },
    crate: { parent: 'house', object: 'crate', position: [-2, 0.1, -1] },
    hut: { object: 'hut', position: [-9, 0, -2] },
  },
});
const [ORANGE, SLATE] = [
  [255, 167, 38],
  [61, 67, 80],
];

for (const quality of ['high', 'low']) {
  describe(`the picture at ${quality} quality`, () => {
    let window, view;
    /** The share of the picture that has a colour, give or take what tone mapping does to it. */
    async function shareOf(color) {
      const { data, channels } = decode(
        pngOf(
          await view.look(
            ({ editor: { viewport } }) => (viewport.render(), viewport.canvas.toDataURL()),
          ),
        ),
      );
      let count = 0;
      for (let at = 0; at < data.length; at += channels)
        if (color.every((value, channel) => Math.abs(data[at + channel] - value) < 8)) count++;
      return (count * channels) / data.length;
    }

    before(async () => {
      const settings = { 'hillfort.quality': quality };
      window = await Workbench.open(sampleWith({ [FILE]: LEVEL }), {
        file: FILE,
        settings,
        width: 1100,
        height: 640,
      });
      view = await window.levelView();
      await view.look(({ editor }) =>
        editor.viewport.rig.set({ focus: [0, 1, 0], distance: 19, yaw: 25, pitch: -35 }),
      );
      await view.idle();
    });
    after(() => window.close());

    it('outlines a selected group with a thin line, and then draws no more frames', async () => {
      assert.equal(await shareOf(ORANGE), 0);
      await view.frame.getByText('House', { exact: true }).first().click();
      await view.idle();
      const frames = () => view.look(({ editor }) => editor.viewport.framesDrawn);
      const drawn = await frames();
      await window.screenshot(`graphics-outline-${quality}`);
      const share = await shareOf(ORANGE);
      assert.ok(share > 0.001 && share < 0.03, `${share}`);
      assert.equal(await frames(), drawn);
    });

    it('caps the walls that a section cut passes through', async () => {
      await view.frame.locator('canvas.viewport').focus();
      await window.keyboard.press('Shift+C');
      await window.keyboard.press('Shift+PageDown');
      await view.idle();
      await window.screenshot(`graphics-section-${quality}`);
      assert.ok((await shareOf(SLATE)) > 0.005);
      assert.deepEqual(window.errors, []);
    });
  });
}
