import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { emptyLevel } from '../../../src/core/model/level/level';
import { folderWith } from '../../support/files';
import { accepts, bakedOf, mutations, programFor, randomLevel, resealed } from './support';

const FLAGS = [
  '-Wall',
  '-Wextra',
  '-Wconversion',
  '-pedantic',
  '-Werror',
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
  '-Iinclude',
];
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
    const program = join(folderWith(), 'dump');
    before(function () {
      execFileSync(programFor(this, compiler, compiler), [
        ...language,
        ...FLAGS,
        'test/unit/io/dump.c',
        '-o',
        program,
      ]);
    });

    function dump(mode, files) {
      const cwd = folderWith(Object.fromEntries(files.entries()));
      const env = { ...process.env, ASAN_OPTIONS: 'detect_leaks=0' };
      const printed = execFileSync(program, [mode, ...[...files.keys()].map(String)], {
        cwd,
        env,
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
