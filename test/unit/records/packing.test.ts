import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DoodadCell } from '../../../src/core/model/doodads/cell';
import { cellPacking } from '../../../src/core/model/doodads/cellPacking';
import {
  chunkDamage,
  decodeChunk,
  encodeChunk,
  MAX_SAMPLE,
} from '../../../src/core/model/terrain/chunkCodec';

const runs = { seed: 1, numRuns: 300 };

describe('packed records', () => {
  const sample = fc.oneof(
    fc.constant(0),
    fc.integer({ min: -9, max: 9 }),
    fc.integer({ min: -MAX_SAMPLE, max: MAX_SAMPLE }),
  );
  const samples = fc
    .array(sample, { minLength: 1, maxLength: 70 })
    .map((some) => new Int32Array(1024).map((_, i) => some[(i >> 2) % some.length]));

  it('a chunk decodes to what was encoded', () => {
    fc.assert(
      fc.property(samples, (values) => {
        assert.equal(chunkDamage(encodeChunk(values)), undefined);
        assert.deepEqual(decodeChunk(encodeChunk(values)), values);
      }),
      runs,
    );
  });

  it('a chunk with one wrong character, or cut short, is seen to be damaged', () => {
    fc.assert(
      fc.property(samples, fc.nat(), (values, where) => {
        const text = encodeChunk(values);
        const at = where % (text.length - 4);
        assert.ok(
          chunkDamage(text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1)),
        );
        assert.ok(chunkDamage(text.slice(0, at)));
      }),
      runs,
    );
  });

  it('a plane takes a few bytes a row at most', () => {
    assert.ok(encodeChunk(new Int32Array(1024).fill(5000)).length <= 12);
    assert.ok(
      encodeChunk(new Int32Array(1024).map((_, i) => 7 * (i % 32) + 3 * (i >> 5))).length < 200,
    );
  });

  it('the doodad scanner reads exactly what JSON.parse does', () => {
    const number = fc.integer({ min: -1e9, max: 1e9 }).map((digits) => digits / 1e4);
    const doodad = fc.record({
      kind: fc.constantFrom('pine', 'pin', 'trees/é'),
      ...Object.fromEntries(
        ['x', 'y', 'z', 'yaw', 'scale', 'pitch', 'roll'].map((key) => [
          key,
          fc.oneof(fc.constantFrom(0, 1), number),
        ]),
      ),
      source: fc.constantFrom('', 'forest'),
    });
    fc.assert(
      fc.property(fc.array(doodad), (doodads) => {
        const text = JSON.stringify(DoodadCell.of(doodads));
        assert.deepEqual(
          [...cellPacking.scan(text, 0).value],
          doodads.map((each) => ({ ...each })),
        );
        assert.ok(cellPacking.decode(JSON.parse(text)).equals(DoodadCell.of(doodads)));
      }),
      runs,
    );
  });

  it('the doodad scanner leaves anything unusual to the careful reader', () => {
    for (const tuple of [
      '["a", 1e3, 0, 0]',
      '["a", 01, 0, 0]',
      '["a", 1., 0, 0]',
      '["a\\"", 1, 2, 3]',
      '["a", 1, 2]',
      '["a", 0.12345678901234567, 0, 0]',
      '["a", 1, 2, 3] ["a", 1, 2, 3]',
    ]) {
      assert.equal(cellPacking.scan(`[${tuple}]`, 0), undefined, tuple);
    }
  });
});
