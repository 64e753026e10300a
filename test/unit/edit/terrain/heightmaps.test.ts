import assert from 'node:assert/strict';
import fc from 'fast-check';
import { encode } from 'fast-png';
import {
  encodeHeightPng,
  encodeHeightR16,
  exportedHeightRange,
} from '../../../../src/core/io/heightmaps/exportHeightmap';
import { importedBytes } from '../../../../src/core/io/heightmaps/importedSize';
import {
  guessHeightImage,
  levelFromHeightmap,
  readHeightImage,
} from '../../../../src/core/io/heightmaps/importHeightmap';
import { emptyLevel } from '../../../../src/core/model/level/level';
import { gridOf } from '../../../../src/core/model/heightfield/grid';
import { readHeights, writeHeights } from '../../../../src/core/model/heightfield/heights';
import { fractalNoise } from '../../../../src/core/edit/terrain/noise';
import { rasterOf } from '../../../../src/core/model/heightfield/raster';
import { fuzz } from '../../../support/fuzz';
import { flatLevel, HeadlessEditor } from '../../../support/headlessEditor';

const pngOf = (data, width) =>
  encode({ width, height: data.length / width, depth: 16, channels: 1, data });
const noise = fractalNoise(1, { octaves: 6 });
const landscape = (width, depth) =>
  Uint16Array.from(
    rasterOf({ width, depth }, (x, z) => 32000 + 30000 * noise(x / 80, z / 80)).values,
  );

describe('heightmaps in and out', () => {
  it('exports the values of a 16-bit import, after a trip through the text', () => {
    const data = fc.uint16Array({ minLength: 35 * 3, maxLength: 35 * 3 });
    const [low, span] = [
      fc.double({ min: -9e3, max: 9e3, noNaN: true }),
      fc.double({ min: 0.1, max: 9e3, noNaN: true }),
    ];
    fc.assert(
      fc.property(data, low, span, (values, low, span) => {
        const image = readHeightImage('a.png', pngOf(values, 35));
        const { level } = new HeadlessEditor(
          levelFromHeightmap(image, { heightRange: [low, low + span] }),
        );
        assert.deepEqual(readHeightImage('b.png', encodeHeightPng(level)).values, values);
        assert.deepEqual(new Uint16Array(encodeHeightR16(level).buffer), values);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('widens the range for heights that have left it, and exports a flat terrain as black', () => {
    const level = levelFromHeightmap(readHeightImage('a.png', pngOf(new Uint16Array(4), 2)), {
      heightRange: [0, 65535],
    });
    assert.deepEqual(exportedHeightRange(writeHeights(level, [-5, 0, 0, 70000])), [-5, 70000]);
    assert.ok(encodeHeightR16(flatLevel(5)).every((byte) => byte === 0));
    assert.throws(() => encodeHeightPng(emptyLevel), /no terrain/);
  });

  it('guesses the width of a RAW file that is not square', () => {
    for (const [width, depth] of [
      [96, 64],
      [64, 96],
      [300, 50],
      [257, 129],
    ]) {
      const image = guessHeightImage('a.r16', new Uint8Array(landscape(width, depth).buffer), {});
      assert.deepEqual(image.reading, { width, depth, bits: 16, byteOrder: 'little' });
    }
  });

  it('refuses a PNG that would inflate far past its size', () => {
    const [small, large] = [2, 500].map((side) => pngOf(new Uint16Array(side * side), side));
    const swollen = Buffer.concat([small.subarray(0, 33), large.subarray(33)]);
    assert.throws(() => readHeightImage('a.png', swollen), /more data than its size allows/);
  });

  it('gives a level or a named error for any damage to a PNG or RAW file', async () => {
    const values = landscape(12, 12);
    await fuzz(pngOf(values, 12), (bytes) => levelFromHeightmap(readHeightImage('a.png', bytes)));
    await fuzz(new Uint8Array(values.buffer), (bytes) =>
      levelFromHeightmap(guessHeightImage('a.raw', bytes, {})),
    );
  });

  it('imports a smaller copy over the same ground, and estimates the size within a fifth', () => {
    const image = readHeightImage('a.png', pngOf(landscape(513, 257), 513));
    const [full, half] = [undefined, 257].map((samples) => levelFromHeightmap(image, { samples }));
    const { width, depth, spacing } = gridOf(half);
    assert.deepEqual([width, depth, spacing], [257, 129, 2]);
    assert.equal(readHeights(half).at(-1), readHeights(full).at(-1));
    const ratio = importedBytes(image) / new HeadlessEditor(full).text.length;
    assert.ok(ratio > 0.8 && ratio < 1.2, `the estimate is ${ratio} of the size`);
  });
});
