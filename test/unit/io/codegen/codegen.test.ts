import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { bake, readSources } from '../../../../src/core/io/baked/bake';
import { readBaked } from '../../../../src/core/io/baked/readBaked';
import { stepTo, storageOf } from '../../../../src/core/io/baked/storage';
import { writeBaked } from '../../../../src/core/io/baked/writeBaked';
import { cHeaderOf } from '../../../../src/core/io/codegen/cHeader';
import { readProjectTypes } from '../../../../src/core/io/codegen/projectTypes';
import { typescriptOf } from '../../../../src/core/io/codegen/typescript';
import { openProject } from '../../../../src/core/io/project/project';
import { seededRandom } from '../../../../src/core/base/random';
import { disk } from '../../../../src/node/disk';
import { LoadedLevel } from '../../../../src/runtime/loadedLevel';
import { rowsOf, withExtra } from '../../../../src/core/io/baked/rows';
import { folderWith, writeFiles } from '../../../support/files';
import { programFor } from '../support';
import { oddProject } from './oddProject';

const STRICT = [
  '-Wall',
  '-Wextra',
  '-Wconversion',
  '-Wshadow',
  '-pedantic',
  '-Werror',
  `-I${resolve('include')}`,
];
const hex = (text) => Buffer.from(text).toString('hex');

async function generated(files, preset = 'gltf') {
  const root = folderWith(files);
  const file = `${root}/${Object.keys(files).find((name) => name.startsWith('Levels/'))}`;
  const types = await readProjectTypes(await openProject(disk, root));
  const bytes = await bake(await readSources(disk, root, file, readFileSync(file)), preset);
  writeFiles(root, { 'types.h': cHeaderOf(types), 'level.bin': bytes });
  return { root, types, bytes, level: new LoadedLevel(readBaked(bytes), 'baked') };
}

function compiled(test, root, source, ...flags) {
  const sanitizers = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
  const args = ['-std=c99', ...STRICT, ...sanitizers, '-I.', ...flags, source, '-o', 'program'];
  execFileSync(programFor(test, 'gcc', 'gcc'), args, { cwd: root, stdio: 'pipe' });
  const env = { ...process.env, ASAN_OPTIONS: 'detect_leaks=0' };
  return (...files) =>
    execFileSync(join(root, 'program'), files, {
      cwd: root,
      env,
      encoding: 'utf8',
      maxBuffer: 1e9,
    });
}

/** What dumpFields.c prints for a value that the TypeScript loader gave. */
function dumpOf(schema, value) {
  const members = (names, of) =>
    Object.fromEntries(names.map((name) => [hex(stepTo(name)), of(name)]));
  const dumps = {
    text: () => hex(value ?? ''),
    json: () => hex(JSON.stringify(value ?? null)),
    f32: () => [Math.fround(value)],
    vector: () => value.map(Math.fround),
    list: () => value.map((item) => dumpOf(schema.items, item)),
    flags: () => members(schema.items.enum, (flag) => value.includes(flag)),
    struct: () =>
      members(Object.keys(schema.properties), (name) =>
        dumpOf(schema.properties[name], value[name]),
      ),
  };
  return dumps[storageOf(schema)]?.() ?? value ?? 0;
}

function assertSameRows(printed, level, kind, { name, fields }) {
  const [status, ...rows] = printed[hex(kind + stepTo(name))];
  const expected = rowsOf(level.section(kind, name));
  assert.deepEqual([status, rows.length], [0, 2 * expected.length], name);
  rows.forEach((row, at) => {
    const loaded = expected[at >> 1];
    const values = { ...withExtra(loaded), ...loaded.extra };
    for (const [key, schema] of Object.entries(fields.properties)) {
      const factor = /^m/.test(schema.unit) ? level.axes.unitsPerMetre : undefined;
      const usual = factor ? (schema.default ?? 0) * factor : schema.default;
      const value = Object.hasOwn(values, key) ? values[key] : usual;
      assert.deepEqual(
        row[hex(stepTo(key))] ?? row[hex(key)],
        dumpOf(schema, value),
        `${name}.${key}`,
      );
    }
  });
}

function typeErrors(root, files) {
  const options = {
    strict: true,
    noEmit: true,
    types: [],
    lib: ['lib.es5.d.ts'],
    skipDefaultLibCheck: true,
  };
  const paths = Object.keys(files).map((name) => join(writeFiles(root, files), name));
  return ts
    .getPreEmitDiagnostics(ts.createProgram(paths, options))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

// HILLFORT_FUZZ=20 tries twenty projects.
for (let seed = 1; seed <= Number(process.env.HILLFORT_FUZZ ?? 1); seed++) {
  describe(`generated code for odd names and nested types, seed ${seed}`, function () {
    this.timeout(120_000);
    let project, dump;
    before(async () => (project = await generated(oddProject(seed), seed % 2 ? 'unreal' : 'gltf')));

    it('is TypeScript that compiles, and that all the loaded values fit', () => {
      const { root, types, level } = project;
      const fitting = (index, name, value) =>
        `(): ${index}[${JSON.stringify(name)}] => (${JSON.stringify(value)});`;
      const uses = [
        ...level.entities.map(({ components: { it } }) => fitting('ComponentsByType', it.type, it)),
        ...level.graphs.map(({ kind, nodes }) => fitting('NodesByKind', kind, nodes[0])),
      ];
      const files = {
        'types.ts': typescriptOf(types) + uses.join('\n').replaceAll('\u2028', '\\u2028'),
        'declared.d.ts': typescriptOf(types, { isDeclarationFile: true }),
      };
      assert.deepEqual(typeErrors(root, files), []);
    });

    it('is C++ that compiles after the standard headers, beside a header with another prefix', function () {
      const headers = ['cerrno', 'cinttypes', 'cmath', 'cstdio'].map((name) => `<${name}>`);
      const source = [...headers, '"types.h"', '"other.h"']
        .map((name) => `#include ${name}\n`)
        .join('');
      writeFiles(project.root, { 'use.cpp': source, 'other.h': cHeaderOf(project.types, 'Rpg') });
      const args = ['-std=gnu++20', ...STRICT, '-fsyntax-only', 'use.cpp'];
      execFileSync(programFor(this, 'g++', 'g++'), args, { cwd: project.root, stdio: 'pipe' });
    });

    it('is C that reads the values that TypeScript reads', function () {
      const { root, types, level } = project;
      const tables = cHeaderOf(types).match(/(?<=^static const game_table_ )\w+/gm);
      const source = resolve('test/unit/io/codegen/dumpFields.c');
      dump = compiled(this, root, source, `-DTABLES=${tables.map((table) => `&${table}`)}`);
      const printed = JSON.parse(dump('level.bin'));
      for (const kind of ['components', 'nodes'])
        for (const type of types[kind]) assertSameRows(printed, level, kind, type);
    });

    it('stays within the file and the arena when the ranges of lists are wrong', function () {
      if (!dump) this.skip();
      const random = seededRandom(seed);
      const files = Array.from({ length: 20 }, (_, index) => {
        const baked = readBaked(project.bytes.slice());
        for (const { columns } of baked.sections.filter(({ kind }) => kind === 'fields'))
          for (const { type, values } of columns.values())
            if (type === 'u32' && random() < 0.5)
              values[Math.floor(random() * values.length)] +=
                random() < 0.5 ? 1 : 2 ** (32 * random());
        return [`damaged${index}.bin`, writeBaked(baked)];
      });
      writeFiles(project.root, Object.fromEntries(files));
      const statuses = dump(...files.map(([name]) => name)).match(
        /(?<=":\[)\d(?=\],"(636f6d|6e6f64))/g,
      );
      assert.ok(statuses.includes('3'), 'Some are found not to match.');
    });
  });
}

describe('a generated header', () => {
  it('finds components by entity, and says why a read fails', async function () {
    this.timeout(60_000);
    const project = (drops, choices) => ({
      'hillfort.json': JSON.stringify({
        components: {
          Loot: { variables: { drops: { type: 'list', of: drops } } },
          Mood: { variables: { mood: { type: 'choice', choices } } },
        },
      }),
      'Levels/a.level.json': JSON.stringify({
        format: 1,
        entities: {
          a: { components: { mood: { type: 'Mood' } } },
          b: { components: { x: { type: 'Loot', drops: [1, 2, 3] }, y: { type: 'Loot' } } },
          c: {},
          d: { components: { x: { type: 'Loot', drops: [4] } } },
        },
      }),
    });
    const { root } = await generated(project({ type: 'integer', bits: 32 }, ['calm']));
    const newer = await generated(project({ type: 'number' }, ['angry', 'calm']));
    writeFiles(root, {
      'main.c': `#include <stdio.h>
#include "types.h"
int main(int count, char **files) {
  static uint64_t bytes[10000], memory[1];
  const char *ids[] = {"a", "b", "c", "d", "e"};
  hf_level level;
  game_Loot loot;
  game_Mood mood;
  hf_load(&level, bytes, fread(bytes, 1, sizeof bytes, fopen(files[count - 1], "rb")));
  for (int at = 0; at < 5; at++) {
    game_arena arena = {memory, sizeof memory, 0};
    const game_status status = game_find_Loot(&level, ids[at], &loot, &arena);
    printf("%d:%d ", (int)status, loot.drops.count ? loot.drops.items[0] : -1);
  }
  printf("%d %d", (int)game_read_Loot(&level, 1, &loot, NULL), (int)game_read_Mood(&level, 0, &mood, NULL));
  return 0;
}
`,
    });
    const run = compiled(this, root, 'main.c');
    // 0 is ok, 1 not found, 2 a full arena, and 3 a mismatch.
    assert.equal(run('level.bin'), '1:-1 2:-1 1:-1 0:4 1:-1 0 0');
    assert.equal(run(join(newer.root, 'level.bin')), '1:-1 2:-1 1:-1 3:-1 1:-1 0 3');
  });
});
