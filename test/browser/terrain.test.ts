import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { levelFormat } from '../../src/core/model/level/level';
import { readRecordText } from '../../src/core/records/validate';
import { writeDocument } from '../../src/core/records/writeDocument';
import { layerChannel, maskChannel, readSamples } from '../../src/core/model/heightfield/channel';
import { gridOf } from '../../src/core/model/heightfield/grid';
import { readHeights, writeHeights } from '../../src/core/model/heightfield/heights';
import { rasterOf } from '../../src/core/model/heightfield/raster';
import { waterHeight } from '../../src/core/scene/terrain/water';
import { folderWith, hillfort } from '../support/files';
import { flatLevel } from '../support/headlessEditor';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/valley.level.json';
const SIZE = 97;
const BASINS = [
  [26, 26],
  [70, 26],
];

const valley = () =>
  writeHeights(
    flatLevel(SIZE),
    rasterOf({ width: SIZE, depth: SIZE }, (x, z) =>
      BASINS.reduce(
        (height, [u, v]) => height - Math.max(0, 4 - ((x - u) ** 2 + (z - v) ** 2) / 36),
        5,
      ),
    ).values,
  );

const checks = encode({
  width: 32,
  height: 32,
  channels: 1,
  data: new Uint8Array(1024).map((_, i) => (((i >> 4) ^ (i >> 9)) & 1) * 255),
});

/** 96×64 samples, big-endian and without a header. */
const wideRaw = () =>
  Buffer.from(
    Uint16Array.from(
      rasterOf(
        { width: 96, depth: 64 },
        (x, z) => 30000 + 9000 * (Math.sin(x / 9) + Math.cos(z / 7)),
      ).values,
    ).buffer,
  ).swap16();

describe('shaping a landscape', () => {
  let window, view;
  const levelIn = (file) => readRecordText(levelFormat, window.read(file)).doc;
  const saved = async () => (await window.save(), levelIn(FILE));
  const footer = (phase) => view.frame.locator(`.filter-footer[data-phase="${phase}"]`);
  const hasDraft = () => view.look(({ editor }) => editor.store.draft.value !== undefined);
  const undo = async () => {
    await window.keyboard.press('Control+z');
    await until(async () => !(await window.isDirty()));
    await view.idle();
  };

  before(async () => {
    const folder = folderWith({
      [FILE]: writeDocument(levelFormat, valley()),
      'Levels/bare.level.json': '{"format": 1}\n',
      'checks.png': checks,
      'Generators/island.generator.json': readFileSync('sample/Generators/island.generator.json'),
      'wide.r16': wideRaw(),
    });
    window = await Workbench.open(folder, { file: FILE });
    await window.command('View: Close Primary Side Bar');
    view = await window.levelView();
    await view.button('tool.terrain').click();
  });
  after(() => window.close());

  it('paints a mask, and sculpts only inside it', async () => {
    await view.button('brush.mask').click();
    await view.drag([
      [40, 62],
      [52, 62],
    ]);
    await view.choose('Mask Mask', 'Confines');
    await window.screenshot('terrain-mask');
    await view.button('brush.raise').click();
    await view.drag([
      [28, 62],
      [66, 62],
    ]);
    await window.screenshot('terrain-confined');

    const level = await saved();
    const mask = readSamples(level, maskChannel([...level.masks][0][0]));
    const [before, after] = [readHeights(valley()), readHeights(level)];
    assert.ok(after[62 * SIZE + 46] > before[62 * SIZE + 46] + 0.5);
    assert.ok(mask.every((weight, i) => weight > 0 || after[i] === before[i]));
    await view.button('constraint.reset').click();
  });

  it('floods the one basin that is clicked', async () => {
    await view.button('brush.flood').click();
    await view.click(BASINS[0]);
    const level = await saved();
    assert.deepEqual(
      BASINS.map((basin) => waterHeight(level, ...basin)),
      [5, undefined],
    );
  });

  it('resizes the brush by key, and samples a height to flatten to', async () => {
    await view.button('brush.flatten').click();
    await window.keyboard.press(']');
    await until(async () => (await view.field('Radius').inputValue()) === '10');
    await window.keyboard.down('Control');
    await view.click(BASINS[1]);
    await window.keyboard.up('Control');
    assert.ok(Math.abs((await view.field('Height').inputValue()) - 1) < 0.1);
    assert.equal(await window.isDirty(), false);
  });

  it('paints a layer with an image, and imports a grey image into it', async () => {
    await view.button('brush.paint').click();
    await view.drag([
      [36, 60],
      [60, 52],
    ]);
    await view.fill('Image', 'checks.png');
    await view.field('Tiling').waitFor();
    await window.screenshot('terrain-paint');
    await view.button('layer.import').click();
    await window.chooseFile('Grey images', join(window.folder, 'checks.png'));
    await footer('ready').waitFor();
    await view.button('filter.apply').click();
    const level = await saved();
    const [[id, layer]] = level.layers;
    const weights = readSamples(level, layerChannel(id));
    assert.deepEqual([layer.image, weights[0], weights[SIZE - 1]], ['checks.png', 0, 255]);
    await view.button('layer.delete').click();
    assert.equal((await saved()).layerWeights.size, 0);
  });

  it('previews a filter, cancels it, and applies it as the command line does', async () => {
    await view.button('tool.filters').click();
    await window.screenshot('terrain-filters');
    await view.button('filter.noise').click();
    await until(hasDraft);
    await window.screenshot('terrain-filter');
    await window.keyboard.press('Escape');
    await until(async () => !(await hasDraft()));
    assert.equal(await window.isDirty(), false);

    const copy = folderWith({ [FILE]: window.read(FILE) });
    await view.button('filter.erode').click();
    await view.fill('Seed', 7);
    await view.button('filter.apply').click();
    await until(() => window.isDirty());
    await undo();
    await window.keyboard.press('Control+y');
    await window.save();
    assert.equal(hillfort(copy, 'filter', 'erode', FILE, '--seed', '7').status, 0);
    assert.equal(window.read(FILE), readFileSync(join(copy, FILE), 'utf8'));
  });

  it('leaves the level whole when the worker crashes, and runs again', async () => {
    await view.button('filter.resize').click();
    await footer('ready').waitFor();
    const worker = await until(async () => {
      for (const worker of window.page.workers())
        if ((await worker.evaluate('self.name')) === 'filter') return worker;
    });
    await worker.evaluate(
      `void (self.postMessage = () => setTimeout(() => { throw new Error('boom'); }))`,
    );
    await view.fill('Width', 129);
    await footer('failed').getByText('crashed').waitFor();
    await footer('failed').getByText('Try again').click();
    await footer('ready').waitFor();
    await view.button('filter.cancel').click();
    assert.equal(await window.isDirty(), false);
  });

  it("previews a filter that reads the project's files", async () => {
    await view.button('filter.generate').click();
    await until(hasDraft);
    await view.idle();
    await window.screenshot('terrain-generate');
    await view.button('filter.cancel').click();
    await until(async () => !(await hasDraft()));
  });

  it('changes the fog with one drag, as one undo step', async () => {
    const density = () => view.look(({ editor }) => -editor.viewport.scene.fog.far);
    await view.tab('Lighting').click();
    const before = await density();
    const slider = view.frame.getByLabel('Attenuation slider');
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width } = await slider.boundingBox();
    await window.mouse.move(x + 6, y + 1);
    await window.mouse.down();
    await window.mouse.move(x + width / 2, y + 1, { steps: 4 });
    await until(async () => (await density()) > 10 * before);
    assert.equal(await window.isDirty(), false);
    await window.mouse.up();
    await until(() => window.isDirty());
    await undo();
    await until(async () => (await density()) === before);

    await view.button('lighting.Sunset').click();
    await window.command('Hillfort: Toggle Contour Lines');
    await window.command('Hillfort: Toggle Walkable Slope');
    await window.screenshot('terrain-lighting');
    assert.equal((await saved()).root.get('environment').skyHorizon, '#ffb070');
  });

  it('adds terrain to a level that has none', async () => {
    await window.openFile('Levels/bare.level.json');
    view = await until(async () => {
      const shown = await window.levelView();
      return (await shown.look(({ editor }) => editor.file)).includes('bare') && shown;
    });
    await view.button('tool.terrain').click();
    await view.fill('Width', 65);
    await view.button('terrain.add').click();
    await window.save();
    assert.equal(gridOf(levelIn('Levels/bare.level.json')).width, 65);
  });

  it('shows its guess at a RAW file, and takes corrections', async () => {
    await window.command('Hillfort: Import Heightmap');
    await window.chooseFile('Import Heightmap', join(window.folder, 'wide.r16'));
    const dialog = await window.view('.import');
    await dialog.frame.getByText('96×64 16-bit big-endian').waitFor();
    await window.screenshot('terrain-import');
    await dialog.fill('Width', 100);
    await dialog.frame.getByText('do not make a heightmap').waitFor();
    await dialog.fill('Width', 192);
    await dialog.choose('Byte order', 'Little');
    await dialog.frame.getByText('192×32 16-bit little-endian').waitFor();
    await dialog.button('import').click();
    await window.answer('The name of the level', 'wide');
    await window.pick('Start with an empty library');
    await until(() => window.read('Levels/wide.level.json'));
    assert.equal(gridOf(levelIn('Levels/wide.level.json')).depth, 32);
    assert.deepEqual(
      window.errors.filter((error) => !error.includes('boom')),
      [],
    );
  });
});
