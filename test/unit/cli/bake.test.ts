import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BakeTargets } from '../../../src/cli/bakeTargets';
import { depfileOf } from '../../../src/cli/depfile';
import { LevelWatch } from '../../../src/cli/watch';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { rowsOf } from '../../../src/core/io/baked/rows';
import { loadLevel } from '../../../src/node/runtime';
import { folderWith, hillfort, writeFiles } from '../../support/files';
import { WEBP } from '../../support/texturedProject';

const LEVEL = JSON.stringify({
  format: 1,
  entities: { sign: { components: { mesh: { type: 'mesh', model: 'My Art/sign.webp' } } } },
});

describe('hillfort bake', () => {
  it('fills a folder, skips what is current, and says what each file is made from', async () => {
    const root = folderWith({
      'hillfort.json': '{}',
      'Levels/a.level.json': LEVEL,
      'Levels/deep/b.level.json': '{"format": 1}',
      'My Art/sign.webp': WEBP,
    });
    const run = () =>
      hillfort(root, 'bake', 'Levels', '--assets', '-o', 'build', '--depfile', 'build/all.d');
    const read = (path) => readFileSync(join(root, path));
    assert.equal(run().stderr, '');
    const { sections } = readBaked(read('build/a.level.bin'));
    const [images, data] = ['images', 'assetData'].map((name) =>
      sections.find(({ kind }) => kind === name),
    );
    const pixels = data.columns.get('byte').values.subarray(rowsOf(images)[0].offset);
    assert.deepEqual([...pixels.subarray(0, 4)], [0x10, 0x20, 0x30, 0xff]);
    const rules = String(read('build/all.d'));
    assert.match(
      rules,
      /^build\/a.level.bin: \\\n {2}Levels\/a.level.json \\\n {2}My\\ Art\/sign.webp \\\n {2}hillfort.json\n/,
    );

    writeFiles(root, {
      'My Art/sign.webp': Buffer.concat([WEBP, Buffer.alloc(2)]),
      'hillfort.json': '{}',
    });
    assert.match(
      run().stdout,
      /^Baked build\/a.level.bin .*\nbuild\/deep\/b.level.bin is up to date\n$/,
    );
    assert.equal(String(read('build/all.d')), rules);
    const timeOf = (path) => statSync(join(root, path)).mtimeMs;
    assert.ok(timeOf('build/deep/b.level.bin') >= timeOf('hillfort.json'));

    // Without the flag it is another file, and a game never replaces one that has assets.
    assert.match(hillfort(root, 'bake', 'Levels/deep', '-o', 'build/deep/').stdout, /^Baked/);
    writeFiles(root, {
      'Levels/a.level.bin': read('build/a.level.bin'),
      'Levels/a.level.json': '{"format": 1}',
    });
    assert.equal((await loadLevel('a', { root })).entities.length, 0);
    assert.deepEqual(read('Levels/a.level.bin'), read('build/a.level.bin'));
  });

  it('writes a lone level to the name given, with or without an extension', async () => {
    const root = folderWith({ 'Levels/a.level.json': '' });
    const output = `${root}/build`;
    const targets = await BakeTargets.of([`${root}/Levels`], 1, { preset: 'gltf', output });
    assert.equal(targets.pathFor(`${root}/Levels/a.level.json`), output);
  });

  it('refuses two levels that would go to one file, and a preset over the cache', async () => {
    const root = folderWith({ 'x/a.level.json': '', 'y/A.level.json': '' });
    const files = [`${root}/x/a.level.json`, `${root}/y/A.level.json`];
    const refusal = async (paths, flags) =>
      (await BakeTargets.of(paths, paths.length, { preset: 'gltf', ...flags })).refusal(paths);
    await assert.rejects(refusal(files, { output: 'out/' }), /is baked to out\/A.level.bin too/);
    assert.match(await refusal(files, { output: 'one.level.bin' }), /one level at a time/);
    assert.match(
      await refusal([files[0]], { output: `${root}/x`, preset: 'unity' }),
      /is the cache/,
    );
  });

  it('escapes what Make would misread', () => {
    assert.equal(
      depfileOf([{ target: 'a b', sources: ['$c#1:'] }]),
      'a\\ b: \\\n  $$c\\#1\\:\n$$c\\#1\\::\n',
    );
  });

  it('watches an asset of any kind', async () => {
    const root = folderWith({ 'hillfort.json': '{}', 'a.level.json': '', 'talk.dialogue': 'Hi' });
    let bakes = 0;
    const watch = new LevelWatch(async () => (bakes++, ['Talk.dialogue']));
    const poll = () => watch.poll([`${root}/a.level.json`]).then(() => bakes);
    await poll();
    const settled = await poll();
    assert.equal(await poll(), settled);
    writeFiles(root, { 'talk.dialogue': 'Hello' });
    assert.equal(await poll(), settled + 1);
  });
});
