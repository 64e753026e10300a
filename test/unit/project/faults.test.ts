import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { readXml } from '../../../src/core/library/xml';
import { openProjectOf } from '../../../src/core/project/project';
import { writeAtomically } from '../../../src/node/disk';
import { folderWith, hillfort } from '../../support/files';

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
      ['SIGKILL', '{"format": 1}'],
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

describe('XML entities', () => {
  it('are never expanded beyond the standard ones', () => {
    const text = '<!DOCTYPE editor [<!ENTITY big "xxxx">]><editor tags="&big;, a&amp;b"/>';
    assert.equal(readXml(text).attributes.get('tags'), '&big;, a&b');
  });
});
