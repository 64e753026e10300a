import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { unpack } from '../../../src/core/io/archive/unpack';
import { withEntities } from '../../../src/core/model/level/entities';
import { encodeText } from '../../../src/core/base/text';
import { loadLevel } from '../../../src/node/runtime';
import { writeNewFiles } from '../../../src/node/writeNewFiles';
import { folderWith, hillfort, missionWith, writeFiles } from '../../support/files';
import { accepts, LEVEL, LIBRARY, mutations, randomLevel, textOf } from './support';

const text = encodeText('{"format": 1}');
const zipWith = (files) => zipSync({ [LEVEL]: text, ...files });

describe('sharing a level', () => {
  it('packs exactly what it uses, and loads the same from another folder', async () => {
    const level = withEntities(randomLevel(1), [
      ['hut', { components: { mesh: { type: 'mesh', model: 'art/HUT.gltf' } } }],
    ]);
    const art = {
      'Art/hut.gltf': JSON.stringify({
        buffers: [{ uri: 'hut%20one.bin' }],
        images: [{ uri: '../Shared/wood.png' }, { uri: 'gone.png' }],
      }),
      'Art/hut one.bin': 'bytes',
      'Shared/wood.png': 'wood',
      'Doodads/pine/thumbnail.png': 'picture',
    };
    const config = JSON.stringify({
      ...JSON.parse(LIBRARY['hillfort.json']),
      game: { command: ['my-game'] },
    });
    const used = { ...LIBRARY, ...art, 'hillfort.json': config, [LEVEL]: textOf(level) };
    const root = folderWith({
      ...used,
      'Art/unused.glb': '',
      'Levels/unused.level.json': '{}',
      'Doodads/pine/unused.blend': '',
    });
    assert.match(
      hillfort(root, 'pack', LEVEL, '-o', 'isle.zip').stderr,
      /warning: Art\/gone\.png: There is no such file/,
    );
    const packed = unzipSync(readFileSync(join(root, 'isle.zip')));
    assert.deepEqual(
      Object.keys(packed),
      Object.keys(used)
        .filter((path) => !path.includes('unused'))
        .sort(),
    );
    assert.equal(JSON.parse(Buffer.from(packed['hillfort.json'])).game, undefined);

    const theirs = folderWith();
    assert.equal(hillfort(theirs, 'unpack', join(root, 'isle.zip'), '-o', '.').status, 0);
    assert.deepEqual(
      (await loadLevel('isle', { root: theirs })).entities,
      (await loadLevel('isle', { root })).entities,
    );
  });

  it('packs the levels that it leads to, and opens the one that was asked for', () => {
    const leadingTo = (...names) => {
      const exit = (level) => [
        level,
        { object: 'exit', components: { script: { variables: { level } } } },
      ];
      return JSON.stringify({ format: 1, entities: Object.fromEntries(names.map(exit)) });
    };
    const root = missionWith({
      'Levels/town.level.json': leadingTo('cave', 'gone'),
      'Levels/cave.level.json': leadingTo('town', 'keep'),
    });
    const pack = () => hillfort(root, 'pack', 'Levels/town.level.json', '-o', 'town.zip');
    assert.match(pack().stderr, /^[^\n]*warning: The project has no level "gone"\.\n$/);
    const theirs = folderWith();
    const { stdout } = hillfort(theirs, 'unpack', join(root, 'town.zip'), '-o', '.');
    assert.match(stdout, /Open Levels.town\.level\.json/);
    assert.deepEqual(
      readdirSync(join(theirs, 'Levels')).sort(),
      ['cave', 'keep', 'town'].map((name) => `${name}.level.json`),
    );
    assert.ok(readdirSync(join(theirs, 'Objects')).includes('lever'), 'only the keep has one');

    writeFiles(root, { 'Levels/keep.level.json': '{"format": 1,' });
    const { status, stderr } = pack();
    assert.equal(status, 1);
    assert.match(stderr, /Levels.keep\.level\.json:1/);
  });

  it('names a model of glTF 1, or one whose list of files is damaged, and packs the rest', () => {
    const models = {
      old: [{ asset: { version: '1.0' }, images: { wood: { uri: 'wood.png' } } }, 'glTF 1 model'],
      noList: [{ images: null }, 'damaged: its "images"'],
      noItem: [{ buffers: [null] }, 'damaged: its "buffers"'],
      noUri: [{ images: [{ uri: null }] }, 'damaged: its "images"'],
    };
    const [files, entities] = [{}, {}];
    for (const [name, [json]] of Object.entries(models)) {
      files[`${name}.gltf`] = JSON.stringify(json);
      entities[name] = { components: { mesh: { type: 'mesh', model: `${name}.gltf` } } };
    }
    const root = folderWith({ ...files, [LEVEL]: JSON.stringify({ format: 1, entities }) });
    const { status, stderr } = hillfort(root, 'pack', LEVEL, '-o', 'isle.zip');
    assert.equal(status, 0, stderr);
    for (const [name, [, cause]] of Object.entries(models))
      assert.match(stderr, new RegExp(`warning: ${name}.gltf: .*${cause}`));
  });

  it('writes nothing if a file exists already, or a link would lead out of the folder', async () => {
    const files = await unpack(zipWith({ 'Art/a.png': text, 'z.txt': text }));
    const taken = folderWith({ 'z.txt': 'mine' });
    await assert.rejects(writeNewFiles(taken, files), /z\.txt: The file exists already/);
    assert.deepEqual(
      [readdirSync(taken), readFileSync(join(taken, 'z.txt'), 'utf8')],
      [['z.txt'], 'mine'],
    );

    const [linked, elsewhere] = [folderWith(), folderWith()];
    symlinkSync(elsewhere, join(linked, 'Art'));
    await assert.rejects(writeNewFiles(linked, files), /Art: This is a link/);
    assert.deepEqual([readdirSync(linked), readdirSync(elsewhere)], [['Art'], []]);
  });

  it('takes back what it wrote when a later file fails', async () => {
    const folder = folderWith();
    mkdirSync(join(folder, 'Levels'));
    await assert.rejects(
      writeNewFiles(folder, await unpack(zipWith({ [`Art/${'x'.repeat(300)}`]: text }))),
      /cannot be written/,
    );
    assert.deepEqual(readdirSync(folder, { recursive: true }), ['Levels']);
  });

  it('refuses entries that leave the folder, are links, clash or are unsafe', async () => {
    for (const name of ['../a', 'a/../../b', '..\\a', '/a', 'C:/a'])
      await assert.rejects(unpack(zipWith({ [name]: text })), /leads outside/, name);
    for (const name of ['.git/config', 'a/nul.txt', 'a/b:c', 'a./b'])
      await assert.rejects(unpack(zipWith({ [name]: text })), /not safe/, name);
    for (const name of [LEVEL.toUpperCase(), 'levels'])
      await assert.rejects(unpack(zipWith({ [name]: text })), /twice/, name);
    await assert.rejects(
      unpack(zipWith({ a: [text, { os: 3, attrs: 0o120777 << 16 }] })),
      /is a link/,
    );
    await assert.rejects(unpack(zipSync({ a: text })), /holds no level/);
    await assert.rejects(unpack(text), /not a zip/);
  });

  it('reads an archive that was zipped again on Windows or macOS', async () => {
    const zip = zipSync({
      'Levels\\a.level.json': [text, { level: 0 }],
      'Art/': new Uint8Array(),
      '__MACOSX/._a': text,
      empty: new Uint8Array(),
    });
    assert.deepEqual([...(await unpack(zip)).keys()], ['Levels/a.level.json', 'empty']);
  });

  it('refuses an archive that expands past the limit, whatever size it states', async () => {
    const zip = zipSync({ [LEVEL]: new Uint8Array(3e6) });
    await assert.rejects(unpack(zip, 2e6), /expands to 3 MB, and the limit is 2 MB/);
    const view = new DataView(zip.buffer);
    view.setUint32(view.getUint32(zip.length - 6, true) + 24, 1000, true);
    await assert.rejects(unpack(zip, 2e6), /damaged/);
  });

  it('gives whole files or a named error for a damaged archive', async () => {
    const content = encodeText(textOf(randomLevel(1)).slice(0, 900));
    const outcomes = new Set();
    for (const damaged of mutations(
      zipSync({ [LEVEL]: content, 'a.xml': [content, { level: 0 }] }),
      1500,
    ))
      outcomes.add(
        await accepts(async () =>
          (await unpack(damaged, 1e6)).forEach((bytes) =>
            assert.ok(bytes.length === 0 || Buffer.compare(bytes, content) === 0),
          ),
        ),
      );
    assert.equal(outcomes.size, 2);
  });
});
