import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import {
  encodeHeightR32,
  encodeHeightTiff,
} from '../../../../src/core/io/heightmaps/exportHeightmap';
import { encodeSplatPng, encodeWeightPng } from '../../../../src/core/io/heightmaps/exportWeights';
import { fillVoids } from '../../../../src/core/io/heightmaps/fillVoids';
import {
  layerChannel,
  maskChannel,
  readSamples,
} from '../../../../src/core/model/heightfield/channel';
import { readHeights } from '../../../../src/core/model/heightfield/heights';
import { rasterOf } from '../../../../src/core/model/heightfield/raster';
import { describeWithFixtures, fixture } from '../../../support/files';
import { fuzz } from '../../../support/fuzz';
import { flatLevel } from '../../../support/headlessEditor';
import { dressed, filtered, hills } from '../../edit/terrain/support';
import { assertClose } from '../support';
import { asciiGrid, bytesOf, exrOf, hill, imported, read } from './support';

const colorPng = (width, colors) =>
  encode({
    width,
    height: colors.length / width,
    channels: colors[0].length,
    data: Uint8Array.from(colors.flat()),
  });
const packedPng = (values) =>
  colorPng(
    33,
    [...values].map((value) => [16, 8, 0].map((shift) => (Math.round(value) >> shift) & 255)),
  );

describeWithFixtures('the heightmap cases', () => {
  const importCase = (path, params = {}) => imported(path, readFileSync(fixture(path)), params);
  for (const [file, description, extent] of [
    ['height-float-raw/hill.raw', '32-bit float little-endian RAW'],
    ['height-r32/hill.r32', '32-bit float little-endian RAW'],
    ['height-tiff/hill.tif', '16-bit grey TIFF'],
    ['height-mapbox-rgb/hill.png', 'Mapbox Terrain-RGB PNG', [100.5, 900]],
    ['height-signed-raw/coast.raw', '16-bit signed little-endian RAW', [-20, 280]],
  ]) {
    it(`reads ${file} as one hill`, async () => {
      const result = await importCase(`cases/${file}`);
      assert.ok(result.report.startsWith(`33×33 ${description}`), result.report);
      assert.deepEqual(result.top, [20, 10]);
      if (extent) assertClose(result.extent, extent, 0.005);
    });
  }

  it('resamples a source that is wider than any terrain, or names the flag that would', async () => {
    const path = 'cases/height-oversize-png/ridge.png';
    const { grid, heights } = await importCase(path, { samples: 1025 });
    assert.deepEqual([grid.width, grid.depth, grid.spacing * 1024], [1025, 9, 8128]);
    assert.ok(heights.subarray(1, 1025).every((height, i) => height > heights[i]));
    await assert.rejects(importCase(path), /8129×64.*--samples 4097/);
  });

  it("reads Terrain3D's EXR brush as a hill", async () => {
    const { grid, top, heights, report } = await importCase(
      'real-files/heightmaps/terrain3d_hill1.exr',
    );
    assert.match(report, /float grey EXR, for heights of 0 to 32 m/);
    assert.ok(grid.width === 256 && top.every((place) => place > 64 && place < 192));
    assertClose([heights[0]], [0], 0.01);
  });
});

describe('heightmap formats', () => {
  it('tells every kind of RAW from the others', async () => {
    for (const [bytes, description] of [
      [bytesOf(Uint8Array.from(hill(48, 72, 66))), '66×66 8-bit RAW'],
      [bytesOf(Uint16Array.from(hill(0, 65535))), '33×33 16-bit little'],
      [
        bytesOf(Uint16Array.from(hill(0, 1), (value) => (value > 0.5 ? 65535 : 0))),
        '33×33 16-bit little',
      ],
      [bytesOf(Int16Array.from(hill(-300, 2000))).swap16(), '33×33 16-bit signed big'],
      [bytesOf(Int16Array.from(hill(5, 900)).fill(-32768, 3, 5)), '33×33 16-bit signed little'],
      [bytesOf(Float32Array.from(hill(-5, 900))), '33×33 32-bit float little'],
      [bytesOf(Float32Array.from(hill(0, 1))).swap32(), '33×33 32-bit float big'],
    ]) {
      const { report } = await imported('a.raw', bytes);
      assert.ok(report.startsWith(description), `${description}: ${report}`);
    }
  });

  it('names the flags for the other readings, which then settle it', async () => {
    const bytes = bytesOf(Float32Array.from(hill(0, 1)));
    const { report } = await imported('a.raw', bytes);
    assert.match(report, /--height-unit metres for .*--bits 8.* for 66×66 8-bit RAW/);
    assert.equal((await imported('a.raw', bytes, { bits: 8 })).grid.width, 66);
    assertClose(
      await imported('a.raw', bytes, { heightUnit: 'metres' }).then((one) => one.extent),
      [0, 1],
      0.005,
    );
  });

  it('refuses a RAW file whose length is a square but whose picture is not', async () => {
    const bytes = bytesOf(Uint16Array.from(hill(0, 60000, 64, 16)));
    await assert.rejects(imported('a.r16', bytes), /not look square.*--width 64/);
    assert.deepEqual((await imported('a.r16', bytes, { width: 64 })).top, [20, 10]);
  });

  it('unpacks Mapbox and Terrarium tiles to metres', async () => {
    const heights = hill(-40, 900);
    for (const packed of [
      heights.map((height) => (height + 10000) * 10),
      heights.map((height) => (height + 32768) * 256),
    ])
      assertClose([...(await imported('a.png', packedPng(packed))).heights], [...heights], 0.06);
  });

  it('never takes a colour image for grey unasked', async () => {
    for (const color of [
      (value) => [value, 255 - value, 40],
      (value) => [100 + value / 5, 90, 60],
      (value) => [0, value, 90],
    ]) {
      const png = colorPng(33, [...hill(0, 255)].map(color));
      await assert.rejects(imported('a.png', png), /colour image.*--packing grey.*--packing red/);
      await assert.rejects(
        filtered(flatLevel(), 'image', { image: 'a.png' }, {}, { 'a.png': png }),
        /a\.png: This is a colour/,
      );
    }
    const png = colorPng(
      33,
      [...hill(0, 255)].map((value) => [255 - value, value, 40]),
    );
    assert.deepEqual((await imported('a.png', png, { packing: 'green' })).top, [20, 10]);
  });

  it('reads an SRTM tile at the width that its latitude gives it, and fills its voids', async () => {
    const tile = bytesOf(Int16Array.from(hill(200, 900, 121)).fill(-32768, 5000, 5003)).swap16();
    const { grid, extent, report } = await imported('N59E010.hgt', tile);
    // At 59.5° a degree is 111.40 km from south to north, and 56.64 km from west to east.
    assertClose([grid.spacing * 120, grid.spacing * (grid.width - 1)], [111_400, 56_640], 50);
    assertClose(extent, [200, 900], 0.005);
    assert.match(report, /latitude 59\.5°[^]*Filled 3 voids/);
    await assert.rejects(imported('N59E010.hgt', tile.subarray(2)), /cut short/);
  });

  it('reads an ASCII grid as ArcGIS and GDAL spell it, and names what is wrong with one', async () => {
    const text = asciiGrid(
      [1.5, 2.5, 3.5, -1, 4.5, 5.5],
      3,
      'XLLCENTER 5\nYLLCENTER 5\nCELLSIZE 2.5\nNODATA_value -1',
    );
    for (const variant of [
      text,
      `\ufeff${text.replaceAll('\n', '\r\n')}`,
      text.replaceAll('.', ','),
    ]) {
      const { grid, heights } = await imported('a.txt', variant);
      assertClose([grid.spacing, ...heights], [2.5, 1.5, 2.5, 3.5, 3, 4.5, 5.5], 0.005);
    }
    await assert.rejects(imported('a.asc', text.slice(0, -4)), /promises 3×2 heights.*has 5/);
    await assert.rejects(imported('a.asc', text.replace('4.5', '4.5m')), /8:4: .*not "4\.5m"/);
  });

  it('keeps metres, converts feet, and stretches to a range on request', async () => {
    const bytes = bytesOf(Float32Array.of(100, 200, 300, 400));
    const extentWith = async (params) => (await imported('a.r32', bytes, params)).extent;
    assertClose(await extentWith({}), [100, 400], 1e-6);
    assertClose(await extentWith({ heightUnit: 'feet' }), [30.48, 121.92], 0.005);
    assertClose(await extentWith({ heightRange: [0, 10] }), [0, 10], 1e-6);
    assertClose(await extentWith({ voidValue: 400 }), [100, 300], 1e-6);
    await assert.rejects(
      imported('a.r32', bytesOf(Float32Array.of(1, 2, 3, -1e9))),
      /--void-value/,
    );
    await assert.rejects(imported('a.r32', bytesOf(new Float32Array(4).fill(NaN))), /every sample/);
  });

  it('reads an EXR the right way up, whatever its channels are called', async () => {
    const [heights, ones] = [hill(10, 500), hill(1, 1)];
    for (const channels of [
      { Y: heights },
      { R: heights },
      { A: ones, Height: heights },
      { A: ones, B: heights, G: heights, R: heights },
      { 'View.B': heights, 'View.G': heights, 'View.R': heights, 'View.Z': ones },
    ])
      assertClose([...(await imported('a.exr', exrOf(33, channels))).heights], [...heights], 0.003);
    await assert.rejects(read('a.exr', exrOf(33, { U: ones, V: ones })), /has the channels U, V/);
    await assert.rejects(read('a.exr', exrOf(33, { Y: ones }, { lineOrder: 1 })), /bottom up/);
    await assert.rejects(read('a.exr', exrOf(33, { Y: ones }, { depth: 1e9 })), /cannot be read/);
  });

  it('continues a slope across a void of any size', () => {
    const { values } = rasterOf({ width: 129, depth: 100 }, (x, z) => 2 * x + z);
    const holed = Float32Array.from(values, (value, i) =>
      Math.hypot((i % 129) - 60, i / 129 - 50) < 35 ? NaN : value,
    );
    fillVoids({ width: 129, depth: 100, values: holed }, 0);
    assertClose([...holed], [...values], 6);
  });

  it('gives a level or a named error for any damage to a TIFF, EXR or ASCII grid', async () => {
    const heights = hill(0, 90, 12);
    for (const [name, bytes] of [
      ['a.tif', await encodeHeightTiff(hills(1, 17))],
      ['a.exr', exrOf(12, { Y: heights })],
      ['a.asc', Buffer.from(asciiGrid(heights.map(Math.round), 12))],
    ]) {
      await fuzz(bytes, (damaged) => imported(name, damaged), 150);
      await assert.rejects(imported(name, bytes.slice(0, -9)), /cut short|promises/);
    }
  });
});

describe('exporting the terrain as images', () => {
  it('writes floats in metres, and a TIFF with the spacing', async () => {
    const { level } = await imported('a.asc', asciiGrid(hill(-20, 800), 33));
    const tiff = await imported('a.tif', await encodeHeightTiff(level));
    assert.equal(tiff.grid.spacing, 30);
    for (const { heights } of [tiff, await imported('a.r32', encodeHeightR32(level))])
      assert.deepEqual(heights, readHeights(level));
  });

  it('writes a mask that imports as it was', async () => {
    const level = dressed(flatLevel());
    const files = { 'a.png': encodeWeightPng(level, 'masks', 'keep') };
    const copy = await filtered(level, 'image', { image: 'a.png', mask: 'copy' }, {}, files);
    assert.deepEqual(
      readSamples(copy, maskChannel('copy')),
      readSamples(level, maskChannel('keep')),
    );
    assert.throws(() => encodeWeightPng(level, 'layers', 'snd'), /no layer "snd".*Sand/);
  });

  it('gives each layer its share of a splat map, and writes the same map', async () => {
    const shares = [
      [255, 0, 0, 0],
      [64, 64, 64, 63],
      [0, 100, 0, 55],
      [0, 0, 0, 0],
    ];
    const names = { red: 'a', green: 'b', blue: 'c', alpha: 'd' };
    const files = { 's.png': colorPng(2, shares) };
    const level = await filtered(flatLevel(2), 'splat', { image: 's.png', ...names }, {}, files);
    // The lowest layer must cover all that the three above it leave.
    assert.deepEqual([...readSamples(level, layerChannel('a'))], [255, 255, 0, 0]);
    assert.deepEqual(encodeSplatPng(level, Object.values(names)), files['s.png']);
  });

  it('takes no layer from the alpha of an opaque splat map', async () => {
    const files = { 's.png': colorPng(2, Array(4).fill([255, 0, 0, 255])) };
    assert.equal(
      (await filtered(flatLevel(2), 'splat', { image: 's.png' }, {}, files)).layers.size,
      3,
    );
  });
});
