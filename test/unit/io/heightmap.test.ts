import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { readLevelFile } from '../../../src/node/recordFiles';
import { HEIGHTS, readSamples } from '../../../src/core/model/heightfield/channel';
import { describeWithFixtures, fixture, folderWith, hillfort } from '../../support/files';
import { read, valuesOf } from './heightmaps/support';

const ramp = (length) => new Uint16Array(length).map((_, i) => 1000 + i * 37);

describe('reading a heightmap', () => {
  it('finds the byte order of a RAW file', async () => {
    const little = Buffer.from(ramp(256).buffer);
    for (const bytes of [little, Buffer.from(little).swap16()])
      assert.deepEqual(await valuesOf('a.raw', bytes), [...ramp(256)]);
  });

  it('reads a RAW file that is not square, given its width', async () => {
    const bytes = new Uint8Array(ramp(60).buffer);
    await assert.rejects(read('a.r16', bytes), /give its width/);
    assert.equal((await read('a.r16', bytes, { width: 10 })).depth, 6);
  });

  it('reads grey with alpha, and a palette', async () => {
    const greys = [0, 257, 2570, 65535];
    const images = [
      { channels: 2, data: Uint8Array.of(0, 9, 1, 9, 10, 0, 255, 9) },
      {
        channels: 1,
        data: Uint8Array.of(3, 2, 1, 0),
        palette: [255, 10, 1, 0].map((grey) => [grey, grey, grey]),
      },
    ];
    for (const image of images)
      assert.deepEqual(
        await valuesOf('a.png', encode({ width: 2, height: 2, depth: 8, ...image })),
        greys,
      );
  });

  it('names what is wrong with a bad file, before any large allocation', async () => {
    const png = encode({ width: 8, height: 8, depth: 16, channels: 1, data: ramp(64) });
    const huge = Buffer.from(png).fill(0x7f, 16, 24);
    await assert.rejects(read('a.png', png.subarray(0, 70)), /damaged or cut short/);
    await assert.rejects(read('a.png', huge), /no more in all than 16385×16385/);
    await assert.rejects(read('a.png', Buffer.from('GIF89a')), /not a PNG/);
  });
});

describeWithFixtures('real heightmaps', () => {
  const expectations = Object.entries(
    JSON.parse(readFileSync(fixture('real-files/EXPECTED.json'), 'utf8')),
  );
  for (const [name, expected] of expectations.filter(([name]) => name.startsWith('heightmaps/'))) {
    it(`imports ${name} with its size and range`, async () => {
      const folder = folderWith();
      assert.equal(
        hillfort(
          folder,
          'import',
          fixture(`real-files/${name}`),
          '-o',
          'a.level.json',
          '--height-range',
          '-20,80',
        ).status,
        0,
      );
      assert.ok(existsSync(join(folder, 'a.level.json')));
      const { terrain } = JSON.parse(hillfort(folder, 'info', 'a.level.json', '--json').stdout);
      const shares =
        expected.editorHeight01 ??
        [expected.min, expected.max].map(
          (value) => [value].flat()[0] / (2 ** expected.bitDepth - 1),
        );
      assert.deepEqual([terrain.width, terrain.depth], [expected.width, expected.height]);
      assert.deepEqual(
        [terrain.minHeight, terrain.maxHeight],
        shares.map((share) => Number((share * 100 - 20).toFixed(4))),
      );
      if (expected.bitDepth < 16) return;
      const samples = readSamples((await readLevelFile(join(folder, 'a.level.json'))).doc, HEIGHTS);
      assert.deepEqual(
        [samples[0], samples.at(-1)],
        [expected.first ?? expected.topLeft[0], expected.last ?? expected.bottomRight[0]],
      );
      assert.deepEqual(
        [...samples],
        await valuesOf(name, readFileSync(fixture(`real-files/${name}`))),
      );
    });
  }
});
