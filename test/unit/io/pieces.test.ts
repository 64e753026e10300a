import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bake } from '../../../src/core/io/baked/bake';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { presets } from '../../../src/core/io/exporting/axes';
import { filesToPack } from '../../../src/core/io/archive/pack';
import { readSources } from '../../../src/core/io/exporting/sources';
import { exportGlb } from '../../../src/core/io/gltf/exportGlb';
import { levelFormat } from '../../../src/core/model/level/level';
import { writeDocument } from '../../../src/core/records/writeDocument';
import { levelInfo } from '../../../src/core/scene/level/info';
import { disk } from '../../../src/node/disk';
import { LoadedLevel } from '../../../src/runtime/loadedLevel';
import { folderWith, hillfort } from '../../support/files';
import { withEntities } from '../../../src/core/model/level/entities';
import { startAt } from '../../support/navigation';
import { riverLand, withLine } from '../../support/pieces';
import { fileOf } from '../../support/prefabProject';

const FILE = 'Levels/farm.level.json';
const ROW = { kind: 'row', object: 'fence', postDoodad: 'stone', postPrefab: 'shrine' };

function farmWith(row = {}, road = { bridges: true }) {
  const level = [
    ['f', [2, 50, 22, 50], { ...ROW, ...row }],
    ['road', [30, 8, 30, 56], { kind: 'road', ...road }],
    ['walk', [30, 42, 30, 20], { kind: 'patrol' }],
  ].reduce(
    (land, line) => withLine(land, ...line),
    withEntities(riverLand(), [['start', startAt([30, 5, 50])]]),
  );
  return folderWith({
    'hillfort.json': '{}',
    'Objects/fence/editor.xml': '<editor><box/></editor>',
    'Objects/fence/engine.xml':
      '<engine><component id="mesh" type="mesh"/><component id="zone" type="trigger"/></engine>',
    'Doodads/stone/editor.xml': '<editor><sphere/></editor>',
    'Prefabs/shrine.level.json': fileOf({ entities: { idol: { name: 'Idol' } } }),
    [FILE]: writeDocument(levelFormat, level),
  });
}
const sourcesIn = (folder) => readSources(disk, folder, FILE, readFileSync(join(folder, FILE)));
const bakedIn = async (folder) => readBaked(await bake(await sourcesIn(folder), 'gltf'));
const countNamed = (things, name) => things.filter((each) => each.name === name).length;

describe('rows and bridges, outside the editor', () => {
  it('are the same entities and doodads in `info`, the bake, its game and the export', async () => {
    const sources = await sourcesIn(farmWith());
    const info = levelInfo(sources.scene.expansion.stored, sources.catalog);
    assert.deepEqual(info.doodads.byKind, { stone: 2 });
    const loaded = new LoadedLevel(readBaked(await bake(sources, 'gltf')), 'baked');
    const { level, catalog } = await loaded.playable();
    const glb = Buffer.from(await exportGlb(sources, { axes: presets.gltf, warn: assert.fail }));
    const { nodes, meshes } = JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)).toString());
    for (const things of [
      info.entities,
      loaded.entities,
      levelInfo(level, catalog).entities,
      nodes,
    ])
      assert.deepEqual(
        ['fence', 'Idol', 'Bridge deck'].map((name) => countNamed(things, name)),
        [10, 2, 6],
      );
    assert.ok(meshes.some(({ name }) => /Bridge\/Deck/.test(name)));
  });

  it('are packed with all that they repeat', async () => {
    const packed = await filesToPack(await sourcesIn(farmWith()), FILE, assert.fail);
    for (const file of [
      'Objects/fence/engine.xml',
      'Doodads/stone/editor.xml',
      'Prefabs/shrine.level.json',
    ])
      assert.ok(packed.has(file), file);
  });

  it('add columns only to a road that uses them', async () => {
    const columnsOf = async (road) => {
      const { sections } = await bakedIn(farmWith({}, road));
      return [
        ...sections.find(({ kind, name }) => kind === 'nodes' && name === 'road').columns.keys(),
      ];
    };
    const released = await columnsOf({});
    assert.deepEqual(released.slice(-2), ['width', 'layer']);
    assert.deepEqual(await columnsOf({ bridges: true }), [...released, 'bridges']);
  });

  it('are not baked past the limit', () =>
    assert.rejects(
      bakedIn(farmWith({ spacing: 1e-6 })),
      /The row at node "f0" would make 20,000,0\d\d pieces/,
    ));

  it('have one finding for all the pieces of a link, and none for a patrol over a bridge', () => {
    const { stdout } = hillfort(farmWith({ doodad: 'ston' }), 'check', FILE);
    assert.deepEqual(stdout.match(/idle-trigger|missing-definition|patrol-through-water/g).sort(), [
      'idle-trigger',
      'missing-definition',
    ]);
  });

  it('are not exported at the default spacing without a word', () => {
    const { status, stderr } = hillfort(farmWith({ spacing: 0 }), 'export', FILE, '-o', 'a.json');
    assert.equal(status, 0);
    assert.match(stderr, /level\.json:\d+:\d+: error: "spacing" must be more than 0/);
  });

  it('follow the rename of an Object', () => {
    const folder = farmWith({}, { bridges: true, rail: 'fence' });
    assert.equal(hillfort(folder, 'rename', 'object', 'fence', 'paling').status, 0);
    const { f1, road0 } = JSON.parse(readFileSync(join(folder, FILE), 'utf8')).graphNodes;
    assert.deepEqual([f1.object, road0.rail], ['paling', 'paling']);
  });
});
