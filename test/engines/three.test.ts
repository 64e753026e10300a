import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { launchBrowser } from '../../scripts/tools/browser.mjs';
import { HEIGHTS, readSamples, writeSamples } from '../../src/core/model/heightfield/channel';
import { columnOf, gridOf, rowOf } from '../../src/core/model/heightfield/grid';
import { folderWith } from '../support/files';
import { linkTo } from '../support/link';
import { until } from '../support/until';
import { differenceOf, openPage, pngOf, serveFolders } from '../support/webPage';
import {
  assertPlaces,
  bakedSample,
  CAMERA,
  damagedCopies,
  needs,
  SAMPLE_LEVEL,
  screenshotPath,
} from './sample';

const SMALL = { ...CAMERA, width: 480, height: 270 };

/** A model file and a cut solid, which the sample has neither of. */
const EXTRAS = {
  stele: {
    position: [222, 0, 203],
    anchor: 'ground',
    components: { it: { type: 'mesh', model: 'Models/stele.obj' } },
  },
  arch: {
    position: [230, 0, 198],
    anchor: 'ground',
    components: { it: { type: 'solid', size: [5, 6, 1] } },
  },
  gap: {
    position: [230, 0, 198],
    anchor: 'ground',
    components: { it: { type: 'solid', size: [3, 4, 2], operation: 'subtract' } },
  },
};
const STELE = 'v -2 0 -2\nv 2 0 -2\nv 0 0 2\nv 0 8 0\nf 1 4 2\nf 2 4 3\nf 3 4 1\n';

describe('hillfort/three in Chromium', function () {
  this.timeout(180_000);
  let browser, server, sample, extended, page, errors;
  const call = (method, ...args) =>
    page.evaluate(([method, args]) => window.viewer[method](...args), [method, args]);
  const picture = async (camera = SMALL) => pngOf(await call('draw', camera));
  const isDrawnAt = async (place) =>
    (await call('drawnPositions')).some((at) =>
      at.every((value, axis) => Math.abs(value - place[axis]) < 1e-3),
    );

  before(async function () {
    browser = await needs(this, launchBrowser);
    sample = await bakedSample();
    const entities = JSON.stringify(EXTRAS).slice(1, -1);
    const text = readFileSync(`sample/${SAMPLE_LEVEL}`, 'utf8').replace(
      '"entities": {',
      `"entities": {${entities},`,
    );
    extended = await bakedSample({ [SAMPLE_LEVEL]: text, 'Models/stele.obj': STELE });
    const damaged = Object.entries(damagedCopies(sample.bytes)).map(([name, bytes]) => [
      `${name}.level.bin`,
      bytes,
    ]);
    const shipped = folderWith({
      'sample.level.bin': sample.bytes,
      'extended.level.bin': extended.bytes,
      ...Object.fromEntries(damaged),
    });
    server = await serveFolders({ shipped, extended: extended.project, sample: sample.project });
    ({ page, errors } = await openPage(browser, `${server.url}/test/engines/three.html`));
  });
  afterEach(() => assert.deepEqual(errors?.splice(0) ?? [], []));
  after(async () => {
    await browser?.close();
    server?.close();
  });

  it('has every doodad and entity of a baked file where the Scene has it', async () => {
    await call('open', '/shipped/sample.level.bin');
    assertPlaces(await call('places'), sample.scene);
    writeFileSync(screenshotPath('three'), await picture(CAMERA));
    assert.ok(await isDrawnAt(sample.scene.entities.get('tower-east').world.position));
  });

  it('draws the text and the baked file alike, models and solids too', async () => {
    const plain = await picture();
    await call('open', `/extended/${SAMPLE_LEVEL}`, '/extended');
    assertPlaces(await call('places'), extended.scene);
    const fromText = await picture();
    await call('open', '/shipped/extended.level.bin');
    const fromBaked = await picture();
    writeFileSync(screenshotPath('three-extended'), fromBaked);
    assert.ok((await differenceOf(fromText, plain)) > 0.3, 'the model and the solid are not seen');
    assert.ok((await differenceOf(fromText, fromBaked)) < 0.05);
  });

  it('shows a linked move, and a sculpted hill with what stands on it', async () => {
    const editor = await linkTo(`${sample.project}/${SAMPLE_LEVEL}`);
    const updates = (count) =>
      until(() => page.evaluate((count) => window.viewer.updates === count, count));
    try {
      await call('follow', editor.url);
      await updates(1);
      editor.update('tower-east', { position: [226, 0, 200] });
      await updates(2);
      const moved = await picture();
      assert.ok(await isDrawnAt(editor.scene().entities.get('tower-east').world.position));
      const grid = gridOf(editor.level);
      const hill = {
        column: Math.round(columnOf(grid, 220)),
        row: Math.round(rowOf(grid, 194)),
        width: 9,
        depth: 9,
      };
      editor.edit((level) =>
        writeSamples(
          level,
          HEIGHTS,
          readSamples(level, HEIGHTS, hill).map((height) => height + 3 / grid.heightStep),
          hill,
        ),
      );
      await updates(3);
      assertPlaces(await call('places'), editor.scene());
      const sculpted = await picture();
      writeFileSync(screenshotPath('three-linked'), sculpted);
      assert.ok((await differenceOf(moved, sculpted)) > 0.5);
      assert.deepEqual(editor.problems, []);
    } finally {
      await editor.close();
    }
    await page.reload();
    errors.length = 0;
  });

  it("animates a game's characters, and frees what it held on the GPU", async () => {
    await call('open', '/shipped/sample.level.bin');
    await until(async () => (await call('play', 10)) > 0);
    await picture();
    const used = await call('memory');
    await call('dispose');
    const left = await call('memory');
    assert.ok(
      used.geometries > 20 && left.geometries === 0 && left.textures <= 1,
      JSON.stringify({ used, left }),
    );
  });

  it('refuses a damaged file by its name', async () => {
    for (const name of Object.keys(damagedCopies(sample.bytes))) {
      const cause =
        name === 'not baked' ? 'This is not a baked level' : 'The baked level is damaged';
      await assert.rejects(
        call('open', `/shipped/${name}.level.bin`),
        new RegExp(`${name}.level.bin: ${cause}`),
      );
    }
  });

  it('runs the example, which is played by keys and follows the link', async () => {
    const editor = await linkTo(`${sample.project}/${SAMPLE_LEVEL}`);
    const address = `${server.url}/examples/web/index.html?link=${editor.url}`;
    const game = await openPage(browser, address, { width: 640, height: 360 });
    const feet = () => editor.status.players[0]?.position;
    try {
      const start = await until(feet);
      await game.page.keyboard.down('w');
      await until(() => Math.hypot(feet()[0] - start[0], feet()[2] - start[2]) > 2);
      await game.page.keyboard.up('w');
      await game.page.screenshot({ path: screenshotPath('three-example') });
      const [, height] = feet();
      const { heightStep } = gridOf(editor.level);
      editor.edit((level) =>
        writeSamples(
          level,
          HEIGHTS,
          readSamples(level, HEIGHTS).map((each) => each + 9 / heightStep),
        ),
      );
      await until(() => feet()[1] > height + 7);
      assert.deepEqual(game.errors, []);
    } finally {
      await game.page.close();
      await editor.close();
    }
  });
});
