import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesToPack } from '../../../src/core/io/archive/pack';
import { bake } from '../../../src/core/io/baked/bake';
import { readSources } from '../../../src/core/io/exporting/sources';
import { builtInRegistry } from '../../../src/core/base/registry';
import { disk } from '../../../src/node/disk';
import { ProjectWatcher } from '../../../src/node/projectWatcher';
import { loadLevel } from '../../../src/runtime/loadLevel';
import { runPlaytest } from '../../../src/runtime/playtests/playtestRun';
import { folderWith, hillfort, writeFiles } from '../../support/files';
import { scriptJson } from '../../support/game';
import {
  fileOf,
  FORT,
  GATEHOUSE,
  PREFAB_PROJECT,
  prefabProjectWith,
  THIRD,
  TOWN,
  townWith,
} from '../../support/prefabProject';

const sourcesIn = (folder, files = disk) =>
  readSources(files, folder, TOWN, readFileSync(join(folder, TOWN)));
const USED = [
  'Doodads/pine/editor.xml',
  'Objects/guard/editor.xml',
  'Objects/guard/engine.xml',
  FORT,
  GATEHOUSE,
  'Scripts/plate.script.json',
  'hillfort.json',
];
const readFrom = ({ dependencies }) =>
  [...dependencies].flatMap(([path, bytes]) => (bytes ? path : []));

/** The files of prefabs that each hold `copies` of the next. */
const chain = (length, copies) =>
  Object.fromEntries(
    Array.from({ length }, (_, link) => [
      `Prefabs/p${link}.level.json`,
      fileOf({
        entities: Object.fromEntries(
          Array.from({ length: copies }, (_, copy) => [
            `e${copy}`,
            link + 1 < length ? { prefab: `p${link + 1}` } : {},
          ]),
        ),
      }),
    ]),
  );

describe('a level with prefabs, outside the editor', () => {
  it('reads the prefabs that it uses and what those use, also where nothing can be listed', async () => {
    const folder = prefabProjectWith({ 'Prefabs/broken.level.json': '{' });
    for (const files of [disk, { read: disk.read, list: async () => [] }]) {
      const sources = await sourcesIn(folder, files);
      assert.deepEqual([readFrom(sources), sources.warnings], [USED, []]);
      assert.equal(sources.scene.entities.get('keep/north/gate').name, 'Gate');
    }
  });

  it('packs them, and those that a script spawns', async () => {
    const folder = prefabProjectWith({
      ...townWith({}, { settings: { scripts: ['raid'] } }),
      'Scripts/raid.script.json': fileOf(scriptJson({ make: ['spawn', { prefab: 'tent' }] })),
      'Prefabs/tent.level.json': fileOf({}),
    });
    const packed = await filesToPack(await sourcesIn(folder), TOWN, assert.fail);
    assert.deepEqual(
      [...packed.keys()],
      [...USED, TOWN, 'Prefabs/tent.level.json', 'Scripts/raid.script.json'].sort(),
    );
  });

  it('has a stale bake once a used prefab changes, or a missing one appears', async () => {
    const folder = prefabProjectWith(townWith({ hut: { prefab: 'hut' } }));
    const sources = await sourcesIn(folder);
    assert.deepEqual(sources.warnings, ['The project has no prefab "hut".']);
    const write = async (_, bytes) => void writeFiles(folder, { 'Levels/town.level.bin': bytes });
    const after = async (files) =>
      (await loadLevel('town', { ...disk, root: writeFiles(folder, files), write })).source;
    assert.equal(await after({}), 'text');
    assert.equal(await after({ 'Prefabs/unused.level.json': '{' }), 'baked');
    assert.equal(await after({ [GATEHOUSE]: fileOf({}) }), 'text');
    assert.equal(await after({ 'Prefabs/hut.level.json': fileOf({}) }), 'text');
  });

  it('says which instance each entity came from, and plays from the baked file alone', async () => {
    const bytes = await bake(await sourcesIn(prefabProjectWith()), 'gltf');
    const level = await loadLevel(
      join(folderWith({ 'town.level.bin': bytes }), 'town.level.bin'),
      disk,
    );
    const find = (id) => level.entities.find((entity) => entity.id === id);
    assert.deepEqual(
      ['sign', 'keep', 'keep/north', 'keep/north/gate']
        .map(find)
        .map(({ instance, prefab }) => [instance?.id ?? instance, prefab]),
      [
        [undefined, undefined],
        [undefined, 'forts/fort'],
        ['keep', 'gatehouse'],
        ['keep/north', undefined],
      ],
    );
    assert.equal(find('keep/north/guard'), undefined);
    const verdict = await runPlaytest(JSON.parse(PREFAB_PROJECT[THIRD]), await level.playable());
    assert.deepEqual([verdict.passed, verdict.message], [true, undefined]);
  });

  it("gives a .glb's nodes their instance", () => {
    const folder = prefabProjectWith();
    assert.equal(hillfort(folder, 'export', TOWN, '-o', 'town.glb').stderr, '');
    const glb = readFileSync(join(folder, 'town.glb'));
    const { nodes } = JSON.parse(glb.toString('utf8', 20, 20 + glb.readUInt32LE(12)));
    const { instance, components } = nodes.find(({ extras }) => extras?.id === 'pub/gate').extras;
    assert.deepEqual([instance, components.lock.key], ['pub', 'iron']);
  });

  const place = townWith({ bad: { prefab: 'p0' } });
  const many = Object.fromEntries(
    Array.from({ length: 99 }, (_, at) => [`n${at}`, { prefab: 'p0' }]),
  );
  for (const [what, files, message] of [
    [
      'is broken',
      { [GATEHOUSE]: '{\n"format": 1,,\n}' },
      /cannot be read: Prefabs\/gatehouse.level.json, line 2/,
    ],
    [
      'contains itself',
      { [GATEHOUSE]: fileOf({ entities: { a: { prefab: 'forts/fort' } } }) },
      /contains itself: .*gatehouse → forts\/fort/,
    ],
    ['multiplies', { ...place, ...chain(12, 10) }, /"p\d+" multiplies to/],
    ['is placed too often', { ...townWith(many), ...chain(5, 10) }, /99 instances of "p0"/],
    ['nests too deep', { ...place, ...chain(150, 1) }, /more than 100 deep/],
    [
      'closes a cycle of parents',
      townWith({ inn: { prefab: 'gatehouse', parent: 'inn/gate' } }),
      /form a cycle/,
    ],
  ]) {
    it(`is not baked with a prefab that ${what}`, () =>
      assert.rejects(sourcesIn(prefabProjectWith(files)), { name: 'InputError', message }));
  }

  it("has its project read again for a prefab's change, and not for its own", async () => {
    const root = prefabProjectWith({ 'hillfort.json': '{"folders": {"prefabs": "Parts"}}' });
    const changes = [];
    const watcher = new ProjectWatcher({
      files: disk,
      registry: builtInRegistry,
      watch: () => () => undefined,
      changed: ({ files }) => changes.push(files),
    });
    await watcher.latest(root);
    writeFiles(root, { 'Parts/hut.level.json': fileOf({}) });
    for (const file of [TOWN, GATEHOUSE, 'Parts/hut.level.json']) watcher.touch(`${root}/${file}`);
    const { catalog } = await watcher.current(root);
    watcher.forget(root);
    assert.deepEqual(
      [changes, catalog.prefabs.map(({ name }) => name)],
      [[['Parts/hut.level.json']], ['hut']],
    );
  });
});
