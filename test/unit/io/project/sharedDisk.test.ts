import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import { expandPaths } from '../../../../src/cli/paths';
import { LevelWatch } from '../../../../src/cli/watch';
import { InputError } from '../../../../src/core/base/errors';
import { findFiles } from '../../../../src/core/base/files';
import { unpack } from '../../../../src/core/io/archive/unpack';
import { openProject } from '../../../../src/core/io/project/project';
import { disk, writeAtomically, corePath } from '../../../../src/node/disk';
import { editFile } from '../../../../src/node/editFile';
import { loadLevel } from '../../../../src/node/runtime';
import { describeWithFixtures, fixture, folderWith, hillfort } from '../../../support/files';

const FILE = 'a.level.json';
const EMPTY = '{"format":1}';
const textOf = (path) => readFileSync(path, 'utf8');
const fileWith = (text) => join(folderWith({ [FILE]: text }), FILE);
const levelWith = (entities) => JSON.stringify({ format: 1, entities });

describe('writers of one file', () => {
  it('lose no edit when they all start from the same text', async () => {
    const file = fileWith('');
    const append = (letter) => editFile(file, async (save) => save(textOf(file) + letter));
    await Promise.all([...'abcdef'].map(append));
    assert.equal([...textOf(file)].sort().join(''), 'abcdef');
    assert.deepEqual(readdirSync(join(file, '..')), [FILE]);
  });

  it('refuse when another program keeps overtaking them', async () => {
    const file = fileWith('');
    const overtaken = editFile(file, (save) => {
      writeFileSync(file, `${textOf(file)}x`);
      return save('mine');
    });
    await assert.rejects(overtaken, /a\.level\.json: Another program keeps changing/);
    assert.match(textOf(file), /^x+$/);
  });

  it('give what two filters give one after the other, when they run at once', async () => {
    const folder = folderWith();
    hillfort(folder, 'new', FILE, '--size', '65');
    cpSync(join(folder, FILE), join(folder, 'b.level.json'));
    const run = (file) =>
      promisify(execFile)(process.execPath, [resolve('dist/cli.js'), 'filter', 'noise', file], {
        cwd: folder,
      });
    await Promise.all([run(FILE), run(FILE), run('b.level.json').then(() => run('b.level.json'))]);
    assert.equal(textOf(join(folder, FILE)), textOf(join(folder, 'b.level.json')));
  });

  it('leave a read-only file alone', async () => {
    const file = fileWith('old');
    chmodSync(file, 0o444);
    await assert.rejects(writeAtomically(file, 'new'), /a\.level\.json: The file is read-only/);
    assert.equal(textOf(file), 'old');
  });

  it('wait for a virus scanner to let go, but not for a full disk', async () => {
    const file = fileWith('old');
    const failingWith = (...codes) => ({
      ...fs,
      rename: (from, to) =>
        codes.length > 0
          ? Promise.reject(Object.assign(new Error(), { code: codes.shift() }))
          : fs.rename(from, to),
    });
    await writeAtomically(file, 'new', failingWith('EPERM', 'EBUSY', 'EPERM'));
    await assert.rejects(writeAtomically(file, 'newer', failingWith('ENOSPC')), /disk is full/);
    assert.equal(textOf(file), 'new');
  });

  it('leave nothing behind after Ctrl+C', function () {
    // There, a signal that a process sends ends it at once.
    if (process.platform === 'win32') this.skip();
    const file = fileWith('old');
    const script = `import fs from 'node:fs/promises';
      const { writeAtomically } = await import('./src/node/disk.ts');
      const writeFile = () => new Promise((done) => (setTimeout(done, 60000), process.kill(process.pid, 'SIGINT')));
      await writeAtomically(process.argv[1], 'new', { ...fs, writeFile });`;
    const args = ['--import', 'tsx', '--input-type=module', '-e', script, file];
    assert.equal(spawnSync(process.execPath, args).signal, 'SIGINT');
    assert.deepEqual([readdirSync(join(file, '..')), textOf(file)], [[FILE], 'old']);
  });
});

describe('scanning folders', () => {
  const link = (root, from, to) => symlinkSync(join(root, to), join(root, from), 'junction');

  it('finds files and doodads at any depth', async () => {
    const deep = 'a/'.repeat(20);
    const root = folderWith({ [`Doodads/${deep}oak/editor.xml`]: '<editor/>', [deep + FILE]: '' });
    assert.deepEqual(await findFiles(disk, root, '.level.json'), [
      corePath(join(root, deep, FILE)),
    ]);
    const { definitions } = (await openProject(disk, root)).catalog;
    assert.deepEqual(
      definitions.map(({ name }) => name),
      [`${deep}oak`],
    );
  });

  it('follows a link to a doodad, but none that loops', async () => {
    const root = folderWith({ 'Doodads/trees/oak/editor.xml': '<editor/>' });
    link(root, 'Doodads/elm', 'Doodads/trees/oak');
    for (const name of 'abcdef') link(root, `Doodads/trees/${name}`, name < 'd' ? 'Doodads' : '');
    const { definitions } = (await openProject(disk, root)).catalog;
    assert.deepEqual(
      definitions.map(({ name }) => name),
      ['elm', 'trees/oak'],
    );
  });

  it('lists each file once, where folders all link to each other', async () => {
    const names = [...'abcdefgh'];
    const root = folderWith(Object.fromEntries(names.map((name) => [`${name}/${FILE}`, EMPTY])));
    for (const from of names) for (const to of names) link(root, `${from}/${to}`, to);
    let listings = 0;
    await findFiles({ ...disk, list: (path) => (listings++, disk.list(path)) }, root, FILE);
    assert.ok(listings <= 1 + names.length ** 2, `${listings} listings`);
    assert.deepEqual(
      await expandPaths([root], /\.json$/, 'level'),
      names.map((name) => join(root, name, FILE)),
    );
  });
});

describe('a name with an accent', () => {
  for (const [typed, stored] of [
    ['NFC', 'NFD'],
    ['NFD', 'NFC'],
  ]) {
    it(`typed in ${typed} finds files stored in ${stored}`, async () => {
      const name = 'café'.normalize(typed);
      const files = {
        'Levels/café.level.json': levelWith({
          a: { object: name, components: { mesh: { type: 'mesh', model: `${name}.obj` } } },
          b: { components: { script: { type: 'script', script: name } } },
        }),
        'Objects/café/engine.xml': '<engine><component id="start" type="playerStart"/></engine>',
        'Scripts/café.script.json': EMPTY,
        'café.obj': 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n',
      };
      const root = folderWith(
        Object.fromEntries(
          Object.entries(files).map(([path, text]) => [path.normalize(stored), text]),
        ),
      );
      assert.match(hillfort(root, 'check', '.').stdout, /0 errors, 0 warnings/);
      assert.equal(hillfort(root, 'bake', 'Levels').stderr, '');
      assert.match(JSON.stringify((await loadLevel(name, { root })).entities), /playerStart/);
    });
  }
});

describe('a name that not every system allows', () => {
  const packing = (model) => {
    const level = levelWith({ a: { components: { mesh: { type: 'mesh', model } } } });
    const root = folderWith({ [FILE]: level, [model]: 'v 0 0 0\n' });
    return { root, ...hillfort(root, 'pack', FILE, '-o', 'a.zip') };
  };

  it('is packed with a warning and unpacked if it is harmless, and else not packed', function () {
    if (process.platform === 'win32') this.skip();
    const { root, stderr } = packing('12" shell.obj');
    assert.match(stderr, /warning: 12" shell\.obj: Windows does not allow/);
    assert.equal(hillfort(root, 'unpack', 'a.zip', '-o', 'out').status, 0);
    assert.equal(textOf(join(root, 'out/12" shell.obj')), 'v 0 0 0\n');

    const device = packing('aux.obj');
    assert.match(device.stderr, /aux\.obj: This name is not safe/);
    assert.deepEqual([device.status, readdirSync(device.root).includes('a.zip')], [1, false]);
  });

  it('is named when it is unpacked on Windows', async () => {
    const zip = zipSync({ '12".level.json': new Uint8Array() });
    await assert.rejects(unpack(zip, undefined, 'win32'), /12.*Windows does not allow/);
  });
});

describe('watching levels', () => {
  it('tries a failed bake again, ever more slowly, and reports it once', async () => {
    const [file, bakedAt, reports] = [fileWith(EMPTY), [], []];
    let second = 0;
    const bake = async () => {
      if (bakedAt.push(second) < 4) throw new InputError('Another program is using it.');
      return [];
    };
    const watch = new LevelWatch(bake, ({ message }) => reports.push(message));
    for (; second < 20; second++) await watch.poll([file], 1000 * second);
    assert.deepEqual([bakedAt, reports.length], [[0, 1, 3, 7], 1]);
  });
});

describe('a bake with errors', () => {
  it('prints those of the level and of its scripts, and still bakes', () => {
    const root = folderWith({
      'Levels/a.level.json': levelWith({
        a: { parent: 'ghost', components: { script: { type: 'script', script: 'used' } } },
      }),
      'Scripts/used.script.json':
        '{"format": 1, "wires": {"w": {"from": "gone", "output": "a", "to": "gone", "input": "b"}}}',
    });
    const { status, stdout, stderr } = hillfort(root, 'bake', 'Levels');
    assert.match(stderr, /a\.level\.json:1:\d+: error: .*ghost/);
    assert.match(stderr, /used\.script\.json:1:\d+: error: .*gone/);
    assert.deepEqual([status, /^Baked/.test(stdout)], [0, true]);
  });
});

describe("Git's external diff on Windows", () => {
  it('knows the absent side by its mode, since the shell calls it nul', () => {
    const folder = folderWith({ [FILE]: levelWith({ well: {} }) });
    const [absent, present] = [
      ['nul', '.', '.'],
      [FILE, '0'.repeat(40), '100644'],
    ];
    const diff = (...sides) =>
      spawnSync(
        process.execPath,
        [resolve('dist/git-driver.cjs'), 'git-diff', '--', FILE, ...sides.flat()],
        { cwd: folder, encoding: 'utf8' },
      ).stdout;
    assert.match(diff(absent, present), /^\+ well added/im);
    assert.match(diff(present, absent), /^- well removed/im);
  });
});

describeWithFixtures('the cases on files', () => {
  function copyOf(name) {
    const folder = folderWith();
    cpSync(fixture(`cases/${name}`), folder, { recursive: true });
    return folder;
  }

  it('save-read-only', () => {
    const folder = copyOf('save-read-only');
    chmodSync(join(folder, FILE), 0o444);
    const { status, stderr } = hillfort(folder, 'fmt', FILE);
    assert.deepEqual([status, /read-only/.test(stderr)], [1, true]);
    assert.equal(textOf(join(folder, FILE)), textOf(fixture(`cases/save-read-only/${FILE}`)));
  });

  it('check-deep-folder', () => {
    const { status, stdout } = hillfort(fixture('cases/check-deep-folder'), 'check', '.');
    assert.match(stdout, /8\/b\.level\.json:1:\d+: error/);
    assert.equal(status, 1);
  });

  it('bake-with-errors', () => {
    const folder = copyOf('bake-with-errors');
    const errorsIn = (text) => text.split('\n').filter((line) => line.includes(': error: '));
    const found = errorsIn(hillfort(folder, 'check', 'Levels').stdout);
    const { status, stderr } = hillfort(folder, 'bake', 'Levels');
    assert.ok(found.length >= 3);
    assert.deepEqual([status, errorsIn(stderr)], [0, found]);
    assert.ok(readdirSync(join(folder, 'Levels')).includes('a.level.bin'));
  });
});
