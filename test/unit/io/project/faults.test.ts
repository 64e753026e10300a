import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { readXml } from '../../../../src/core/io/xml/xml';
import { openProjectOf } from '../../../../src/core/io/project/project';
import { writeAtomically } from '../../../../src/node/disk';
import { folderWith, hillfort } from '../../../support/files';

const FILE = 'a.level.json';

describe('a write that goes wrong', () => {
  it('leaves the old file whole, and the folder usable, when the process is killed half way', () => {
    const folder = folderWith({ [FILE]: '{"format": 1}' });
    const script = `import fs from 'node:fs/promises';
      const { writeAtomically } = await import('./src/node/disk.ts');
      const writeFile = (path, text) => fs.writeFile(path, text.slice(0, 5)).then(() => process.kill(process.pid, 'SIGKILL'));
      await writeAtomically(process.argv[1], '{"format": 1, "settings": {}}', { ...fs, writeFile });`;
    const { signal } = spawnSync(process.execPath, [
      '--import',
      'tsx',
      '--input-type=module',
      '-e',
      script,
      join(folder, FILE),
    ]);
    assert.deepEqual(
      [signal, readFileSync(join(folder, FILE), 'utf8')],
      // Windows ends a process without a signal.
      [process.platform === 'win32' ? null : 'SIGKILL', '{"format": 1}'],
    );
    assert.equal(hillfort(folder, 'check', '.').status, 0);
  });

  it('names a read-only disk', async () => {
    const folder = folderWith({ [FILE]: 'old' });
    const writeFile = () => Promise.reject(Object.assign(new Error(), { code: 'EROFS' }));
    await assert.rejects(
      writeAtomically(join(folder, FILE), 'new', { ...fs, writeFile }),
      /a\.level\.json: .*read-only/,
    );
    assert.equal(readFileSync(join(folder, FILE), 'utf8'), 'old');
  });
});

describe('a project made on Windows', () => {
  it('is found under a drive letter, with backslashes, CRLF and other letter case inside', async () => {
    const contents = new Map(
      Object.entries({
        'C:/Mein Spiel ä/levels/a.level.json': '',
        'C:/Mein Spiel ä/DOODADS/Föhre/Editor.xml':
          '\ufeff<editor>\r\n<model src="..\\..\\Models\\Big Tree.glb"/>\r\n</editor>',
        'C:/Mein Spiel ä/models/big tree.GLB': 'model',
      }),
    );
    const below = (folder) =>
      [...contents.keys()]
        .filter((path) => path.startsWith(`${folder}/`))
        .map((path) => path.slice(folder.length + 1).split('/'));
    const disk = {
      read: async (path) => (contents.has(path) ? Buffer.from(contents.get(path)) : undefined),
      list: async (folder) =>
        below(folder).map(([name, ...rest]) => ({ name, isFolder: rest.length > 0 })),
    };
    const { root, catalog, files } = await openProjectOf(
      disk,
      'C:/Mein Spiel ä/levels/a.level.json',
    );
    const [{ name, parts }] = catalog.definitions;
    assert.deepEqual(
      [root, name, String(await files.read(parts[0].src))],
      ['C:/Mein Spiel ä', 'Föhre', 'model'],
    );
  });
});

describe('a clone made without Git LFS', () => {
  // These 128 bytes would pass as a RAW heightmap of 8×8.
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 578\n`;
  const named = (file) => new RegExp(`${file}: This is a Git LFS pointer.*git lfs pull`);

  it('has its pointers named, and not imported', () => {
    for (const file of ['hills.raw', 'hills.png', 'yard.t3d']) {
      const { status, stderr } = hillfort(
        folderWith({ [file]: pointer }),
        'import',
        file,
        '-o',
        FILE,
      );
      assert.equal(status, 1);
      assert.match(stderr, named(file));
    }
  });

  it('has its models named when they are exported or packed', () => {
    const models = ['a.glb', 'b.obj', 'c.mdl'];
    const entities = Object.fromEntries(
      models.map((model) => [model[0], { components: { mesh: { type: 'mesh', model } } }]),
    );
    const folder = folderWith({
      [FILE]: JSON.stringify({ format: 1, entities }),
      ...Object.fromEntries(models.map((model) => [model, pointer])),
    });
    for (const [command, output] of Object.entries({ export: 'out.glb', pack: 'out.zip' })) {
      const { stderr } = hillfort(folder, command, FILE, '-o', output);
      for (const model of models) assert.match(stderr, named(model));
    }
  });
});

describe('XML entities', () => {
  it('are never expanded beyond the standard ones', () => {
    const text = '<!DOCTYPE editor [<!ENTITY big "xxxx">]><editor tags="&big;, a&amp;b"/>';
    assert.equal(readXml(text).attributes.get('tags'), '&big;, a&b');
  });
});
