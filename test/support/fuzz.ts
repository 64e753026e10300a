import assert from 'node:assert/strict';
import { InputError } from '../../src/core/base/errors';
import { seededRandom } from '../../src/core/base/random';

/** HILLFORT_FUZZ=100 runs a hundred times as many cases. */
const EFFORT = Number(process.env.HILLFORT_FUZZ ?? 1);
const EXTREMES = [0x00, 0xff, 0x7f, 0x80];
const WORDS = [
  'null',
  '-1',
  '1e999',
  '99999999999',
  '"__proto__"',
  '[]',
  '{}',
  '\\',
  '<',
  '&',
  '"',
].map((word) => Buffer.from(word));

/** A copy of some bytes with a few changed, dropped, repeated or added. */
export function mutated(original, random) {
  const below = (limit) => Math.floor(random() * limit);
  let bytes = Buffer.from(original);
  for (let turns = 1 + below(3); turns > 0; turns--) {
    // Headers, where sizes are, get more than their share.
    const [at, length] = [
      below(random() < 0.3 ? Math.min(64, bytes.length) : bytes.length),
      1 + below(24),
    ];
    const spliced = (removed, ...added) =>
      Buffer.concat([bytes.subarray(0, at), ...added, bytes.subarray(at + removed)]);
    bytes = [
      () => spliced(1, Buffer.of(below(256))),
      () => spliced(1, Buffer.of(48 + below(10))),
      () => spliced(4, Buffer.alloc(4, EXTREMES[below(EXTREMES.length)])),
      () => spliced(below(4), WORDS[below(WORDS.length)]),
      () => spliced(length),
      () => spliced(0, bytes.subarray(at, at + length)),
      () => bytes.subarray(0, at),
    ][below(7)]();
  }
  return new Uint8Array(bytes);
}

/** Feeds a reader mutations of a sound file. Each must give a value or an `InputError`, in little memory. */
export async function fuzz(original, read, cases = 400) {
  await read(new Uint8Array(Buffer.from(original)));
  let refused = 0;
  for (let seed = 1; seed <= cases * EFFORT; seed++) {
    const before = process.memoryUsage().arrayBuffers;
    try {
      await read(mutated(original, seededRandom(seed)));
    } catch (error) {
      if (!(error instanceof InputError))
        throw new Error(`With seed ${seed}: ${error.stack}`, { cause: error });
      refused++;
    }
    assert.ok(
      process.memoryUsage().arrayBuffers - before < 200e6,
      `seed ${seed} took too much memory`,
    );
  }
  assert.ok(refused > 0, 'no mutation was noticed');
}
