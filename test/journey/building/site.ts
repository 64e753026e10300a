import { encode } from 'fast-png';
import { addTerrain } from '../../../src/core/edit/terrain/addTerrain';
import { writeHeights } from '../../../src/core/model/heightfield/heights';
import { rasterOf } from '../../../src/core/model/heightfield/raster';
import { folderWith } from '../../support/files';
import { levelOf } from '../../support/headlessEditor';
import { textOf } from '../../support/review/levels';
import { Workbench } from '../../support/workbench';

export const FILE = 'Levels/keep.level.json';

const BRICKS = encode({
  width: 16,
  height: 16,
  channels: 3,
  data: new Uint8Array(768).map((_, at) => {
    const [x, y] = [Math.floor(at / 3) % 16, Math.floor(at / 48)];
    return y % 4 === 0 || (x + 4 * (y >> 2)) % 8 === 0 ? 200 : [160, 70, 50][at % 3];
  }),
});

const solid = (fields) => ({ solid: { type: 'solid', ...fields } });
const ENTITIES = {
  start: { position: [0, 0, 9], components: { start: { type: 'playerStart' } } },
  pier: { position: [-8, 0, 3], components: solid({ size: [1, 2, 3], texture: 'bricks.png' }) },
  hut: { anchor: 'ground', position: [-16, 0, -8], components: solid({ size: [4, 3, 4] }) },
};

/** 64 m square around the origin: level in the south, and rising by 45° from z -4 to 8 m. */
function hillside() {
  const size = { width: 65, depth: 65, spacing: 1 };
  const { values } = rasterOf(size, (_, row) => Math.min(8, Math.max(0, 28 - row)));
  return writeHeights(addTerrain(levelOf({ entities: ENTITIES }), size), values);
}

/** The level that the walk builds in, and the play-test's steps through what it has built so far. */
export class Site {
  window;
  view;
  steps = [];

  async open() {
    const files = { 'hillfort.json': '{}', [FILE]: textOf(hillside()), 'bricks.png': BRICKS };
    // A small window, since most of the time goes into drawing without a graphics card.
    this.window = await Workbench.open(folderWith(files), { file: FILE, width: 1120, height: 660 });
    this.view = await this.window.levelView();
    await this.window.command('View: Close Primary Side Bar');
  }

  entities = async () => Object.values(await this.view.records('entities'));
  selectedId = async () => (await this.view.selection())[0]?.split('/')[1];
  selected = async () => (await this.view.records('entities'))[await this.selectedId()];

  lookFrom = (pose) => this.view.lookFrom(pose);

  menu = async (place, ...labels) => {
    await this.view.click(place, { button: 'right' });
    for (const name of labels)
      await this.view.frame.getByRole('menuitem', { name, exact: true }).click();
  };
}

export const walks = (...points) => points.map((walkTo) => ({ walkTo, run: true, distance: 0.2 }));
