import assert from 'node:assert/strict';
import { once } from 'node:events';
import { lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { openProject } from '../../../../src/core/io/project/project';
import { disk } from '../../../../src/node/disk';
import { Models } from '../../../../src/three/models/models';
import { folderWith, hillfort } from '../../../support/files';

const FILE = 'a.level.json';

describe("someone else's project", () => {
  it('cannot aim a baked file at another file through a link', () => {
    const other = join(folderWith({ 'notes.txt': 'mine' }), 'notes.txt');
    const folder = folderWith({ [FILE]: '{"format": 1}' });
    symlinkSync(other, join(folder, 'a.level.bin'));
    assert.equal(hillfort(folder, 'bake', FILE).status, 0);
    assert.equal(readFileSync(other, 'utf8'), 'mine');
    assert.ok(lstatSync(join(folder, 'a.level.bin')).isFile());
  });

  it('cannot send escape codes to the terminal', () => {
    const name = 'a\u001b[2J\u009b\nb';
    const level = { format: 1, settings: { name }, entities: { e: { name, object: name } } };
    const folder = folderWith({ [FILE]: JSON.stringify(level), 'b.level.json': '{"format": 1}' });
    for (const args of [['info'], ['check'], ['diff', 'b.level.json']]) {
      const { stdout, stderr } = hillfort(folder, ...args, FILE);
      assert.match(stdout + stderr, /a\\u001b\[2J\\u009b\\nb/, args[0]);
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u, args[0]);
    }
  });

  it('cannot make a model fetch a URL, or read outside the project', async () => {
    let requests = 0;
    const server = createServer((_, response) => (requests++, response.end()));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const gltf = (uri) =>
      JSON.stringify({ asset: { version: '2.0' }, buffers: [{ uri, byteLength: 1 }] });
    const folder = folderWith({
      'secret.bin': 'x',
      'game/a.gltf': gltf(`http://127.0.0.1:${server.address().port}/a.bin`),
      'game/b.gltf': gltf('../secret.bin'),
    });
    const { files, catalog } = await openProject(disk, `${folder}/game`);
    const reports = [];
    const models = new Models(files, catalog, (message) => reports.push(message));
    for (const name of ['a.gltf', 'b.gltf']) await models.load({ source: 'file', name });
    server.close();
    assert.equal(requests, 0);
    assert.match(
      reports.join('\n'),
      /^a\.gltf: .*not in the project.*\nb\.gltf: .*not in the project/,
    );
  });
});
