import assert from 'node:assert/strict';
import { crc32 } from 'node:zlib';
import { debianProgram, Unavailable } from '../../../scripts/tools/programs.mjs';
import { withDoodadsAdded } from '../../../src/core/scene/doodads/doodads';
import { InputError } from '../../../src/core/base/errors';
import { bake } from '../../../src/core/io/baked/bake';
import { readSources } from '../../../src/core/io/exporting/sources';
import { withNodes } from '../../../src/core/scene/graphs/graphs';
import { withEntities } from '../../../src/core/model/level/entities';
import { emptyLevel, levelFormat, withRootRecord } from '../../../src/core/model/level/level';
import { seededRandom } from '../../../src/core/base/random';
import { Table } from '../../../src/core/records/table';
import { writeDocument } from '../../../src/core/records/writeDocument';
import {
  layerChannel,
  maskChannel,
  writeSamples,
} from '../../../src/core/model/heightfield/channel';
import { writeHeights, writePaintedWater } from '../../../src/core/model/heightfield/heights';
import { withTerrain } from '../../../src/core/edit/terrain/addTerrain';
import { encodeText } from '../../../src/core/base/text';
import { mutated } from '../../support/fuzz';

export const LEVEL = 'Levels/isle.level.json';

export const textOf = (level) => writeDocument(levelFormat, level);

const script = (nodes = {}) => JSON.stringify({ format: 1, nodes });

/** A project in which a level's script spawns an Object that runs another script. */
export const LIBRARY = {
  'hillfort.json': JSON.stringify({
    components: {
      Lock: { variables: { key: { type: 'string', default: 'brass' }, shut: { type: 'boolean' } } },
    },
  }),
  'Doodads/pine/editor.xml':
    '<editor><cone radius="1" height="4" position="0 2 0" color="#2c5e3a"/></editor>',
  'Doodads/rock/editor.xml': '<editor><sphere radius="0.5" topColor="#ffffff"/></editor>',
  'Doodads/unused/editor.xml': '<editor><box/></editor>',
  'Objects/gate/editor.xml': '<editor><box size="2 3 0.5"/></editor>',
  'Objects/gate/engine.xml':
    '<engine><component id="mesh" type="mesh"/><component id="body" type="collider" size="2 3 0.5" position="0 1.5 0"/><component id="lock" type="Lock"/></engine>',
  'Objects/ghost/engine.xml':
    '<engine><component id="mind" type="script" script="haunt"/></engine>',
  'Objects/unused/engine.xml': '<engine/>',
  'Scripts/rules.script.json': script({ make: { type: 'spawn', values: { object: 'ghost' } } }),
  'Scripts/haunt.script.json': script(),
  'Scripts/unused.script.json': script(),
};

/** A small level with some of everything. */
export function randomLevel(seed) {
  const random = seededRandom(seed);
  const between = (low, high) => Number((low + random() * (high - low)).toFixed(2));
  const several = (most, make) =>
    Array.from({ length: 1 + Math.floor(random() * most) }, (_, i) => make(i));
  const [width, depth] = [0, 1].map(() => 8 + Math.floor(random() * 40));
  const samples = (make) => Array.from({ length: width * depth }, make);
  const spot = () => [between(-4, width * 2 - 6), 0, between(3, depth * 2)];

  let level = withTerrain(emptyLevel, { width, depth, origin: [-4, 3], spacing: 2 });
  level = writeHeights(
    level,
    samples(() => between(2, 6)),
  );
  level = writePaintedWater(
    level,
    samples((_, i) => (i < width * 3 ? 4 : NaN)),
  );
  level = {
    ...withRootRecord(level, 'settings', { name: 'Ö "isle"', scripts: ['rules'] }),
    layers: Table.of([
      ['sand', { color: '#e0d0a0', order: 2 }],
      ['soil', { color: '#604020' }],
    ]),
    masks: Table.of([['camp', {}]]),
  };
  for (const channel of [layerChannel('sand'), layerChannel('soil'), maskChannel('camp')])
    level = writeSamples(
      level,
      channel,
      samples(() => between(0, 255)),
    );
  const doodads = several(80, (i) => {
    const [x, , z] = spot();
    return {
      kind: i % 3 ? 'pine' : 'rock',
      x,
      y: between(0, 1),
      z,
      yaw: between(0, 360),
      scale: between(0.5, 2),
      pitch: between(-9, 9),
      roll: 0,
      source: '',
    };
  });
  const ids = ['9', '10', '__proto__', 'constructor', 'gate'];
  const entities = several(5, (i) => [
    ids[i],
    {
      name: `Thing ${i} ❤`,
      object: i % 2 ? undefined : 'gate',
      ...(i > 0 && random() < 0.5 ? { parent: ids[i - 1] } : { anchor: 'ground' }),
      position: spot(),
      rotation: [between(-90, 90), between(-180, 180), 0],
      scale: [1, between(0.5, 2), 1],
      tags: ['a', 'b'].slice(i % 3),
      components: {
        lamp: { type: 'light', kind: 'spot', position: [0, between(1, 3), 0] },
        odd: { type: 'Odd', weight: between(0, 9), list: [1, 'two'] },
      },
    },
  ]);
  const chain = (kind, fields) =>
    [0, 1, 2].map((i) => [
      `${kind}${i}`,
      { kind, position: spot(), next: i < 2 ? [`${kind}${i + 1}`] : [], ...fields },
    ]);
  return withNodes(withEntities(withDoodadsAdded(level, doodads), entities), [
    ...chain('patrol', { wait: 1.5 }),
    ...chain('wall', { height: 2 }),
    ...chain('road', { layer: 'soil' }),
  ]);
}

/** Files that can be read but not listed, as on a web server. */
export function servedFiles(files) {
  const held = new Map(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? encodeText(content) : content,
    ]),
  );
  return { held, read: async (path) => held.get(path), list: async () => [] };
}

export const sourcesOf = (level, files = LIBRARY) =>
  readSources(servedFiles(files), '', LEVEL, encodeText(textOf(level)));

export const bakedOf = async (level, preset = 'gltf') => bake(await sourcesOf(level), preset);

export function assertClose(actual, expected, tolerance = 1e-3) {
  const close =
    actual.length === expected.length &&
    [...actual].every((value, i) => Math.abs(value - expected[i]) <= tolerance);
  assert.ok(close, `[${[...actual]}] is not close to [${[...expected]}]`);
}

export function assertSameTurn(actual, expected, tolerance = 1e-4) {
  const sign = Math.sign(expected.reduce((sum, part, i) => sum + part * actual[i], 0));
  assertClose(
    [...actual].map((part) => part * sign),
    expected,
    tolerance,
  );
}

/** Damaged copies of a file, with the damage in its first `reach` bytes. HILLFORT_FUZZ=100 gives a hundred times as many. */
export function* mutations(bytes, rounds, seed = 1, reach = bytes.length) {
  const random = seededRandom(seed);
  for (let round = 0; round < rounds * Number(process.env.HILLFORT_FUZZ ?? 1); round++) {
    const start = mutated(bytes.subarray(0, reach), random);
    // Most keep their length, as a reader could otherwise refuse them for that alone.
    const copy = round % 4 ? Uint8Array.from(bytes) : new Uint8Array(start.length);
    copy.set(start.subarray(0, copy.length));
    yield copy;
  }
}

/** Makes the checksums of a damaged baked file right again, so that a reader has to judge its structure. */
export function resealed(bytes) {
  if (bytes.length < 112) return bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at) => view.getUint32(at, true);
  for (
    let index = 0, entry = 112;
    index < Math.min(word(24), 100) && entry + 32 <= bytes.length;
    index++, entry += 32
  )
    view.setUint32(
      entry + 20,
      crc32(bytes.subarray(word(entry + 12), word(entry + 12) + word(entry + 16))),
      true,
    );
  view.setUint32(12, crc32(bytes.subarray(16, word(20))), true);
  return bytes;
}

/** Whether reading succeeds. Any failure but an `InputError` is thrown. */
export async function accepts(read) {
  try {
    await read();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The path of one of Debian's programs. Without it the test is skipped, except in CI on Linux. */
export function programFor(test, debianPackage, name) {
  if (process.platform !== 'linux') test.skip();
  const started = Date.now();
  try {
    const program = debianProgram(debianPackage, name);
    // Installing it is no part of the test's time.
    test.timeout(test.timeout() + Date.now() - started);
    return program;
  } catch (error) {
    if (error instanceof Unavailable && process.env.CI !== 'true') test.skip();
    throw error;
  }
}
