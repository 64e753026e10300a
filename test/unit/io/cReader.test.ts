import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { emptyLevel } from '../../../src/core/model/level/level';
import { seededRandom } from '../../../src/core/base/random';
import { withEntities } from '../../../src/core/model/level/entities';
import { groundHeight } from '../../../src/core/scene/terrain/ground';
import { folderWith } from '../../support/files';
import {
  accepts,
  assertClose,
  bakedOf,
  mutations,
  programFor,
  randomLevel,
  resealed,
} from './support';

const FLAGS = [
  '-Wall',
  '-Wextra',
  '-Wconversion',
  '-pedantic',
  '-Werror',
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
  '-Iinclude',
  '-D_POSIX_C_SOURCE=200809L',
];
const ENV = { ...process.env, ASAN_OPTIONS: 'detect_leaks=0' };
const hex = (text) => Buffer.from(text).toString('hex');

/** What dump.c prints for a sound file. */
const dumpOf = ({ axes, sections }) => ({
  axes: axes.order,
  unitsPerMetre: axes.unitsPerMetre,
  sections: sections.map(({ kind, name, columns }) => [
    hex(kind),
    hex(name),
    ...[...columns].map(([name, { values }]) => [
      hex(name),
      ...Array.from(values, (value) =>
        typeof value === 'string' ? hex(value) : Number.isFinite(value) ? value : null,
      ),
    ]),
  ]),
});

for (const [compiler, ...language] of [
  ['gcc', '-std=c99'],
  ['g++', '-std=c++11', '-x', 'c++'],
]) {
  describe(`the C reader, built with ${compiler}`, () => {
    const [program, lookUp] = ['dump', 'lookUp'].map((name) => join(folderWith(), name));
    before(function () {
      for (const output of [program, lookUp]) {
        const source = `test/unit/io/${basename(output)}.c`;
        execFileSync(programFor(this, compiler, compiler), [
          ...language,
          ...FLAGS,
          source,
          '-o',
          output,
        ]);
      }
    });

    function ask(bytes, questions) {
      const file = join(folderWith({ file: bytes }), 'file');
      const input = `${questions.join('\n')}\n`;
      const printed = execFileSync(lookUp, [file], { input, env: ENV, encoding: 'utf8' });
      return printed
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    }

    function dump(mode, files) {
      const cwd = folderWith(Object.fromEntries(files.entries()));
      const printed = execFileSync(program, [mode, ...[...files.keys()].map(String)], {
        cwd,
        env: ENV,
        encoding: 'utf8',
        maxBuffer: 1e8,
      });
      return printed
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    }

    it('reads the same values as the TypeScript loader', async () => {
      const files = await Promise.all([
        bakedOf(emptyLevel),
        bakedOf(randomLevel(1)),
        bakedOf(randomLevel(2), 'unreal'),
        bakedOf(randomLevel(3), 'unity'),
      ]);
      assert.deepEqual(
        dump('values', files),
        files.map((bytes) => dumpOf(readBaked(bytes))),
      );
    });

    it("gives the editor's height of the ground, on and off the terrain, in each preset", async () => {
      const [level, random] = [randomLevel(4), seededRandom(1)];
      const places = [
        [1e-7, 1e21],
        ...Array.from({ length: 200 }, () => [100 * random() - 10, 100 * random() - 10]),
      ];
      for (const [preset, across, along] of [
        ['gltf', 1, 1],
        ['unity', 1, -1],
        ['unreal', 100, 100],
      ]) {
        const questions = places.map(([x, z]) => `${x * across} 0 ${z * along}`);
        const heights = places.map(([x, z]) => groundHeight(level, x, z) * across);
        assertClose(ask(await bakedOf(level, preset), questions), heights, 1e-3 * across);
      }
      assert.deepEqual(ask(await bakedOf(emptyLevel), ['1 2 3', '1 2', '1,5 2 3']), [
        0,
        null,
        null,
      ]);
    });

    it('finds entities by their ids, and their components', async () => {
      const ids = ['10', '9', 'B', 'a', 'a-1', 'a_', 'ab'];
      const entities = ids.map((id, row) => [id, row % 2 ? { object: 'gate' } : {}]);
      const questions = [...ids, '', 'a-', 'z'].map((id) => `#${id}`);
      assert.deepEqual(ask(await bakedOf(withEntities(emptyLevel, entities)), questions), [
        ...ids.map((_, row) => [row, row, row % 2 ? row >> 1 : -1]),
        ...new Array(3).fill([-1, -1, -1]),
      ]);
    });

    it('says that a truncated file is cut short', async () => {
      const bytes = await bakedOf(randomLevel(1));
      const lengths = [
        0,
        1,
        7,
        8,
        12,
        111,
        112,
        113,
        500,
        4000,
        bytes.length - 16,
        bytes.length - 1,
      ];
      for (const status of dump(
        'status',
        lengths.map((length) => bytes.subarray(0, length)),
      ))
        assert.match(status, /cut short/);
    });

    it('accepts exactly the damaged files that the TypeScript loader accepts', async () => {
      const bytes = await bakedOf(emptyLevel);
      const files = [...mutations(bytes, 50), ...[...mutations(bytes, 350, 2)].map(resealed)];
      const expected = await Promise.all(files.map((file) => accepts(() => readBaked(file))));
      assert.deepEqual(
        dump('status', files).map((status) => /sound/.test(status)),
        expected,
      );
      assert.equal(new Set(expected).size, 2);
    });
  });
}
