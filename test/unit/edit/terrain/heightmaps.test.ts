import assert from 'node:assert/strict';
import fc from 'fast-check';
import { encode } from 'fast-png';
import {
  encodeHeightPng,
  encodeHeightR16,
  exportedHeightRange,
} from '../../../../src/core/io/heightmaps/exportHeightmap';
import { guessHeightmap } from '../../../../src/core/io/heightmaps/heightmap';
import {
  importedBytes,
  levelFromHeightmap,
} from '../../../../src/core/io/heightmaps/importHeightmap';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { gridOf } from '../../../../src/core/model/heightfield/grid';
import { readHeights, writeHeights } from '../../../../src/core/model/heightfield/heights';
import { fractalNoise } from '../../../../src/core/edit/terrain/noise';
import { rasterOf } from '../../../../src/core/model/heightfield/raster';
import { fuzz } from '../../../support/fuzz';
import { flatLevel, HeadlessEditor } from '../../../support/headlessEditor';
import { read, valuesOf } from '../../io/heightmaps/support';

const pngOf = (data, width) =>
  encode({ width, height: data.length / width, depth: 16, channels: 1, data });
const noise = fractalNoise(1, { octaves: 6 });
const landscape = (width, depth) =>
  Uint16Array.from(
    rasterOf({ width, depth }, (x, z) => 32000 + 30000 * noise(x / 80, z / 80)).values,
  );

describe('heightmaps in and out', () => {
  it('exports the values of a 16-bit import, after a trip through the text', async () => {
    const data = fc.uint16Array({ minLength: 35 * 3, maxLength: 35 * 3 });
    const [low, span] = [
      fc.double({ min: -9e3, max: 9e3, noNaN: true }),
      fc.double({ min: 0.1, max: 9e3, noNaN: true }),
    ];
    await fc.assert(
      fc.asyncProperty(data, low, span, async (values, low, span) => {
        const image = await read('a.png', pngOf(values, 35));
        const { level } = new HeadlessEditor(
          levelFromHeightmap(image, { heightRange: [low, low + span] }),
        );
        assert.deepEqual(await valuesOf('b.png', encodeHeightPng(level)), [...values]);
        assert.deepEqual(new Uint16Array(encodeHeightR16(level).buffer), values);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('widens the range for heights that have left it, and exports a flat terrain as black', async () => {
    const level = levelFromHeightmap(await read('a.png', pngOf(new Uint16Array(4), 2)), {
      heightRange: [0, 65535],
    });
    assert.deepEqual(exportedHeightRange(writeHeights(level, [-5, 0, 0, 70000])), [-5, 70000]);
    assert.ok(encodeHeightR16(flatLevel(5)).every((byte) => byte === 0));
    assert.throws(() => encodeHeightPng(emptyLevel), /no terrain/);
  });

  it('guesses the width of a RAW file that is not square', async () => {
    for (const [width, depth] of [
      [96, 64],
      [64, 96],
      [300, 50],
      [257, 129],
    ]) {
      const bytes = new Uint8Array(landscape(width, depth).buffer);
      const { hints } = (await guessHeightmap({ name: 'a.r16', bytes })).likeliest;
      assert.deepEqual(hints, {
        width,
        depth,
        bits: 16,
        sampleType: 'unsigned',
        byteOrder: 'little',
        heightUnit: 'relative',
      });
    }
  });

  it('refuses a PNG that would inflate far past its size', async () => {
    const [small, large] = [2, 500].map((side) => pngOf(new Uint16Array(side * side), side));
    const swollen = Buffer.concat([small.subarray(0, 33), large.subarray(33)]);
    await assert.rejects(read('a.png', swollen), /more data than its size allows/);
  });

  it('gives a level or a named error for any damage to a PNG or RAW file', async () => {
    const values = landscape(12, 12);
    await fuzz(pngOf(values, 12), async (bytes) => levelFromHeightmap(await read('a.png', bytes)));
    await fuzz(new Uint8Array(values.buffer), async (bytes) =>
      levelFromHeightmap((await guessHeightmap({ name: 'a.raw', bytes })).likeliest),
    );
  });

  it('imports a smaller copy over the same ground, and estimates the size within a fifth', async () => {
    const image = await read('a.png', pngOf(landscape(513, 257), 513));
    const [full, half] = [undefined, 257].map((samples) => levelFromHeightmap(image, { samples }));
    const { width, depth, spacing } = gridOf(half);
    assert.deepEqual([width, depth, spacing], [257, 129, 2]);
    assert.equal(readHeights(half).at(-1), readHeights(full).at(-1));
    const ratio = importedBytes(image) / new HeadlessEditor(full).text.length;
    assert.ok(ratio > 0.8 && ratio < 1.2, `the estimate is ${ratio} of the size`);
  });
});
