import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { withEntities } from '../../../src/core/model/level/entities';
import { emptyLevel } from '../../../src/core/model/level/level';
import { Table } from '../../../src/core/records/table';
import { Game, loadLevel } from '../../../src/node/runtime';
import { loadLevel as loadInBrowser } from '../../../src/runtime';
import { folderWith, hillfort, writeFiles } from '../../support/files';
import { until } from '../../support/until';
import { bakedOf, LEVEL, LIBRARY, randomLevel, servedFiles, textOf } from './support';

const BAKED = 'Levels/isle.level.bin';
const project = (level = randomLevel(1), more = {}) =>
  folderWith({ ...LIBRARY, [LEVEL]: textOf(level), ...more });
const sourceIn = async (root) => (await loadLevel('isle', { root })).source;

describe('loadLevel', () => {
  it('gives the same from the text and from the baked file, for random levels', async () => {
    for (let seed = 20; seed < 26; seed++) {
      const root = project(randomLevel(seed));
      const [first, second] = [
        await loadLevel('isle', { root }),
        await loadLevel(join(root, LEVEL)),
      ];
      rmSync(join(root, LEVEL));
      const shipped = await loadLevel(join(root, BAKED));
      assert.deepEqual([first.source, second.source, shipped.source], ['text', 'baked', 'baked']);
      for (const level of [second, shipped]) {
        assert.deepEqual(level, first);
        assert.deepEqual(
          [level.entities, level.graphs, level.scripts],
          [first.entities, first.graphs, first.scripts],
        );
      }
    }
  });

  it('checks every part of a large file as it is read, and names it when one is damaged', async () => {
    const bytes = await bakedOf(withEntities(emptyLevel, [['long', { name: 'ab'.repeat(3e6) }]]));
    const file = join(folderWith(), 'large.level.bin');
    const load = (content) => (writeFileSync(file, content), loadLevel(file));
    assert.equal((await load(bytes)).entities[0].name, 'ab'.repeat(3e6));
    for (const at of [20, 4e6, 7e6, bytes.length - 1])
      await assert.rejects(load(bytes.with(at, bytes[at] ^ 1)), /large\.level\.bin: .* damaged/);
    for (const length of [0, 10, 6e6])
      await assert.rejects(load(bytes.subarray(0, length)), /large\.level\.bin: .* cut short/);
  });

  it('judges the cache by the content of the level and of what it uses', async () => {
    const root = project(withEntities(randomLevel(1), [['new', { object: 'later' }]]));
    await sourceIn(root);
    utimesSync(join(root, LEVEL), new Date(2099, 0), new Date(2099, 0));
    writeFiles(root, { 'Objects/unused/engine.xml': '<broken', 'Scripts/unused.script.json': '{' });
    assert.equal(await sourceIn(root), 'baked');
    const changes = {
      [LEVEL]: readFileSync(join(root, LEVEL), 'utf8').replace('Thing 0', 'Thing 9'),
      'Objects/gate/engine.xml': '<engine/>',
      'Objects/ghost/editor.xml': '<editor/>',
      'Objects/later/engine.xml': '<engine/>',
      'Scripts/haunt.script.json': '{"format": 1}',
      'hillfort.json': '{}',
    };
    for (const [path, text] of Object.entries(changes)) {
      writeFiles(root, { [path]: text });
      utimesSync(join(root, path), 0, 0);
      assert.deepEqual([await sourceIn(root), await sourceIn(root)], ['text', 'baked'], path);
    }
  });

  it("rebuilds a cache that is cut short, corrupt or in another engine's axes", async () => {
    const root = project();
    await sourceIn(root);
    const sound = readFileSync(join(root, BAKED));
    const corrupt = sound.map((byte, at) => (at === 5000 ? byte ^ 1 : byte));
    for (const bytes of [
      '',
      sound.subarray(0, 900),
      corrupt,
      await bakedOf(randomLevel(1), 'unity'),
    ]) {
      writeFileSync(join(root, BAKED), bytes);
      assert.equal((await loadLevel(join(root, BAKED))).source, 'text');
      assert.deepEqual(readFileSync(join(root, BAKED)), sound);
    }
    rmSync(join(root, LEVEL));
    writeFileSync(join(root, BAKED), corrupt);
    await assert.rejects(
      sourceIn(root),
      /isle\.level\.bin: The baked level is damaged: the checksum/,
    );
  });

  it('loads from a folder that cannot be written', async () => {
    const root = project();
    const level = await loadLevel('isle', {
      root,
      write: () => Promise.reject(new Error('EROFS')),
    });
    assert.equal(level.settings.name, 'Ö "isle"');
    assert.ok(!existsSync(join(root, BAKED)));
  });

  it('finds the levels folder however its path is spelled', async () => {
    for (const levels of ['Game\\Maps', './Game/Maps/']) {
      const root = folderWith({
        'hillfort.json': JSON.stringify({ folders: { levels } }),
        'Game/Maps/cove.level.json': '{"format": 1, "entities": {"a": {}}}',
      });
      assert.equal((await loadLevel('cove', { root })).entities.length, 1);
    }
  });

  it('finds a name in a renamed folder, below it and in any letter case, or suggests one', async () => {
    const root = folderWith({
      'hillfort.json': '{"folders": {"levels": "Maps"}}',
      'maps/north/Cove.level.json': '{"format": 1, "entities": {"a": {"object": "CRATE"}}}',
      'objects/crate/Engine.xml': '<engine><component id="life" type="health"/></engine>',
    });
    for (const [name, source] of [
      ['cove', 'text'],
      ['north\\Cove', 'baked'],
    ]) {
      const level = await loadLevel(name, { root });
      assert.deepEqual([level.source, level.entities[0].components.life.max], [source, 100]);
    }
    await assert.rejects(
      loadLevel('Covee', { root }),
      /no level named "Covee".*Did you mean "Cove"/,
    );
  });

  it('names the file and line of a conflict, or of a broken file that the level uses', async () => {
    const conflicts = Table.of([
      ['c', { table: 'entities', id: '9', path: ['name'], ours: 'a', theirs: 'b' }],
    ]);
    await assert.rejects(
      sourceIn(project({ ...randomLevel(1), conflicts })),
      /isle\.level\.json:\d+.*(conflict|merge)/i,
    );
    await assert.rejects(
      sourceIn(
        project(randomLevel(1), { 'Objects/gate/engine.xml': '<engine>\n<component/></engine>' }),
      ),
      /gate\/engine\.xml:2/,
    );
  });

  it('needs only a way to read files in a browser', async () => {
    const files = { ...LIBRARY, [LEVEL]: textOf(randomLevel(1)) };
    const { read, held } = servedFiles(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`game/${path}`, text])),
    );
    const write = async (path, bytes) => void held.set(path, bytes);
    const [first, second] = [
      await loadInBrowser('isle', { read, write, root: 'game' }),
      await loadInBrowser(`game/${LEVEL}`, { read }),
    ];
    assert.deepEqual([first.source, second.source], ['text', 'baked']);
    assert.deepEqual(second, await loadLevel('isle', { root: project() }));
    await assert.rejects(loadInBrowser('isle'), /needs a way to read files/);
  });

  it('plays from a baked file alone', async () => {
    const level = withEntities(randomLevel(1), [
      [
        'start',
        { anchor: 'ground', position: [4, 0, 12], components: { start: { type: 'playerStart' } } },
      ],
    ]);
    const shipped = folderWith({ 'isle.level.bin': await bakedOf(level) });
    const playable = await (await loadLevel('isle', { root: shipped })).playable();
    for (const table of ['entities', 'graphNodes', 'heights', 'water'])
      assert.deepEqual(
        ...[playable.level, level].map((doc) => JSON.parse(JSON.stringify(doc[table].sorted()))),
      );
    assert.deepEqual([...playable.scripts.keys()], ['haunt', 'rules']);
    assert.deepEqual(
      playable.catalog.definitions.filter(({ kind }) => kind === 'object').map(({ name }) => name),
      ['gate', 'ghost'],
    );
    const game = await Game.start(playable);
    assert.ok(Math.abs(game.player.feet[0] - 4) < 0.5);
    game.dispose();
  });
});

describe('hillfort bake', () => {
  it('writes the cache, and another preset only elsewhere', async () => {
    const root = project();
    assert.equal(hillfort(root, 'bake', 'Levels').status, 0);
    for (const flags of [[], ['-o', BAKED]])
      assert.equal(hillfort(root, 'bake', LEVEL, '--preset', 'unreal', ...flags).status, 2);
    assert.equal(await sourceIn(root), 'baked');
    assert.equal(
      hillfort(root, 'bake', LEVEL, '--preset', 'unreal', '-o', 'out/isle.level.bin').status,
      0,
    );
    assert.equal((await loadLevel(join(root, 'out/isle.level.bin'))).axes.unitsPerMetre, 100);
  });

  it('watches a level and what it uses, and outlives a broken save', async () => {
    const root = project(withEntities(emptyLevel, [['gate', { object: 'gate' }]]));
    const watcher = spawn(process.execPath, [resolve('dist/cli.js'), 'bake', 'Levels', '--watch'], {
      cwd: root,
    });
    let printed = '';
    for (const stream of [watcher.stdout, watcher.stderr])
      stream.on('data', (data) => (printed += data));
    const after = async (files, expected) => {
      printed = '';
      writeFiles(root, files);
      await until(() => expected.test(printed));
    };
    try {
      await after({}, /Watching/);
      await after({ 'Objects/gate/engine.xml': '<engine><component/></engine>' }, /engine\.xml:1/);
      await after({ 'Objects/gate/engine.xml': '<engine/>' }, /Baked .*isle/);
      assert.equal(await sourceIn(root), 'baked');
      await after({ 'Levels/new.level.json': '{"format": 1}' }, /Baked .*new/);
    } finally {
      watcher.kill();
    }
  });
});
