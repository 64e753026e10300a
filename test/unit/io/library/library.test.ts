import assert from 'node:assert/strict';
import { renameSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { encode } from 'fast-png';
import { resolveComponents } from '../../../../src/core/model/catalog/resolveComponents';
import { withDoodadsAdded } from '../../../../src/core/scene/doodads/doodads';
import { gatherModel } from '../../../../src/core/io/models/companions';
import { partForFile } from '../../../../src/core/io/models/partForFile';
import {
  countInstances,
  instancesOf,
  replaceInstances,
} from '../../../../src/core/edit/doodads/instances';
import { linkedFolders } from '../../../../src/core/io/project/linkedFolders';
import {
  objectFromThings,
  withEntityAsInstance,
} from '../../../../src/core/io/library/objectFromThings';
import { findRenames } from '../../../../src/core/io/library/renames';
import { writeDefinition } from '../../../../src/core/io/library/writeDefinition';
import { findDefinition } from '../../../../src/core/model/catalog/catalog';
import { confinedTo } from '../../../../src/core/base/files';
import { openProject } from '../../../../src/core/io/project/project';
import { disk } from '../../../../src/node/disk';
import { folderWith, writeFiles } from '../../../support/files';
import { levelOf } from '../../../support/headlessEditor';
import { doodadAt } from '../../../support/libraryLevels';

const catalogOf = async (folder) => (await openProject(disk, folder)).catalog;
const FILES = {
  'Doodads/pine/editor.xml': '<editor><model src="pine.obj" position="0 1 0"/></editor>',
  'Doodads/pine/pine.obj': '',
  'Doodads/rock/editor.xml': '<editor><sphere/></editor>',
  'Objects/crate/editor.xml': '<editor><box position="0 0.5 0"/></editor>',
  'Objects/crate/engine.xml':
    '<engine><component id="mesh" type="mesh"/><component id="body" type="collider" position="0 0.5 0"/></engine>',
};

async function saved(folder, content) {
  writeFiles(join(folder, 'Objects/made'), writeDefinition(content, 'Objects/made'));
  const catalog = await catalogOf(folder);
  assert.deepEqual(catalog.problems, []);
  return catalog;
}

describe('the library', () => {
  it('has a starter set without faults, each with its three files', async () => {
    const { definitions, problems } = await catalogOf(resolve('sample'));
    assert.deepEqual(problems, []);
    assert.ok(definitions.filter(({ kind }) => kind === 'doodad').length >= 10);
    assert.ok(definitions.filter(({ kind }) => kind === 'object').length >= 6);
    for (const { name, thumbnail, parts, components } of definitions)
      assert.ok(thumbnail && parts.length > 0 && Object.keys(components).length > 0, name);
  });

  it('tells a renamed folder from one that was replaced', async () => {
    const folder = folderWith(FILES);
    const before = await catalogOf(folder);
    renameSync(join(folder, 'Doodads/pine'), join(folder, 'Doodads/tall "fir"'));
    renameSync(join(folder, 'Doodads/rock'), join(folder, 'Doodads/stone'));
    writeFiles(folder, { 'Doodads/stone/editor.xml': '<editor><cone/></editor>' });
    const renames = findRenames(before.definitions, (await catalogOf(folder)).definitions);
    assert.deepEqual(
      renames.map(({ from, to }) => [from.name, to.name]),
      [['pine', 'tall "fir"']],
    );
  });

  it('warns of a missing model and of a folder without XML, and refuses a path that leads out', async () => {
    const { definitions, problems } = await catalogOf(
      folderWith({
        'Doodads/a/editor.xml': '<editor>\n<model src="lost.glb"/></editor>',
        'Doodads/b/thumbnail.png': '',
        'Doodads/c/editor.xml': '<editor><model src="../../../c.glb"/></editor>',
      }),
    );
    assert.deepEqual(
      definitions.map(({ name, parts }) => [name, parts.length]),
      [
        ['a', 1],
        ['c', 0],
      ],
    );
    assert.deepEqual(
      problems.map(({ file, line, severity }) => [file, line, severity]),
      [
        ['Doodads/a/editor.xml', 2, 'warning'],
        ['Doodads/b/thumbnail.png', undefined, 'warning'],
        ['Doodads/c/editor.xml', 1, undefined],
      ],
    );
  });

  it('finds the folders that are links', async () => {
    const [folder, target] = [folderWith(FILES), folderWith({ 'oak/editor.xml': '<editor/>' })];
    symlinkSync(target, join(folder, 'Doodads/shared'));
    assert.deepEqual(
      [...(await linkedFolders(disk, await openProject(disk, folder)))],
      [['Doodads/shared', target]],
    );
  });

  it('counts, finds, replaces and renames instances, in any letter case', async () => {
    const catalog = await catalogOf(folderWith(FILES));
    const level = withDoodadsAdded(
      levelOf({
        entities: { a: { object: 'Crate' }, b: { object: 'lost' } },
        doodadGroups: { g: { members: { pine: 2 } } },
      }),
      [doodadAt('pine', 1, 1), doodadAt('PINE', 40, 1), doodadAt('rock', 2, 2)],
    );
    const counts = (level, kind) => Object.fromEntries(countInstances(level, catalog, kind));
    const pine = { kind: 'doodad', name: 'pine' };
    assert.deepEqual(counts(level, 'object'), { crate: 1, lost: 1 });
    assert.deepEqual(instancesOf(level, catalog, pine), [
      'doodads/0_0/1/1/pine',
      'doodads/1_0/40/1/PINE',
    ]);
    const replaced = replaceInstances(level, catalog, pine, 'rock');
    assert.deepEqual(
      [counts(replaced, 'doodad'), replaced.doodadGroups.get('g').members],
      [{ rock: 3 }, { rock: 2 }],
    );
    const renamed = replaceInstances(level, catalog, pine, 'fir');
    assert.deepEqual(
      [counts(renamed, 'doodad'), renamed.doodadGroups.get('g').members],
      [{ fir: 2, rock: 1 }, { fir: 2 }],
    );
    assert.deepEqual(
      counts(replaceInstances(level, catalog, { kind: 'object', name: 'lost' }, 'crate'), 'object'),
      { crate: 2 },
    );
  });

  it('follows a rename in every letter case, though the old folder is gone', async () => {
    const catalog = await catalogOf(folderWith(FILES));
    const level = levelOf({ entities: { a: { object: 'BOX' } } });
    const renamed = replaceInstances(level, catalog, { kind: 'object', name: 'box' }, 'crate');
    assert.equal(renamed.entities.get('a').object, 'crate');
  });

  it('keeps materials in their places when one slot is empty', () => {
    const part = { type: 'model', src: 'a.mdl', materials: ['bark.xml', '', 'leaf.xml'] };
    const files = writeDefinition(
      { parts: [part], components: {}, attributes: {}, variation: {} },
      '',
    );
    assert.match(files['editor.xml'], /materials="bark.xml, bark.xml, leaf.xml"/);
  });

  it("gathers a model's companions, but none outside its folder", async () => {
    const folder = folderWith({
      'pack/a.obj': 'mtllib my a.mtl\r\n',
      'pack/my a.mtl':
        'newmtl a\nmap_Kd -s 1 1 1 Textures\\bark 2.png\nnewmtl b\nmap_Kd ../other.png',
      'pack/Textures/bark 2.png': '',
      'other.png': '',
    });
    const { found, missing } = await gatherModel(confinedTo(`${folder}/pack`, disk), 'a.obj');
    assert.deepEqual(
      [[...found.keys()], missing],
      [['a.obj', 'my a.mtl', 'Textures/bark 2.png'], ['../other.png']],
    );
  });

  it("keeps an image's proportions", () => {
    const png = encode({ width: 6, height: 4, data: new Uint8Array(96) });
    const jpeg = Uint8Array.from([
      0xff,
      0xd8,
      0xff,
      0xe0,
      0,
      4,
      0,
      0,
      0xff,
      0xc0,
      0,
      17,
      8,
      0,
      200,
      0,
      50,
      ...new Array(20).fill(0),
    ]);
    assert.deepEqual(
      [partForFile('a.png', png, 'flat').width, partForFile('a.JPG', jpeg, 'flat').width],
      [1.5, 0.25],
    );
  });
});

describe('Save as Object', () => {
  it('leaves an entity as it was, with only what names the level as overrides', async () => {
    const folder = folderWith({ ...FILES, 'Scripts/talk.script.json': '{"format": 1}' });
    const components = {
      body: { size: [2, 2, 2] },
      walk: { type: 'patrol', start: 'p1', speed: 3 },
      talk: { type: 'script', script: 'talk', variables: { line: `<"it's" & more>` } },
    };
    const level = levelOf({
      entities: { a: { object: 'crate', position: [5, 0, 5], rotation: [0, 30, 0], components } },
    });
    const before = await catalogOf(folder);
    const catalog = await saved(folder, objectFromThings(level, before, ['entities/a']));
    const entity = withEntityAsInstance(level, before, 'a', 'made').entities.get('a');
    assert.deepEqual(entity.components, { walk: { start: 'p1' } });
    assert.deepEqual(
      resolveComponents(catalog, entity),
      resolveComponents(before, level.entities.get('a')),
    );
    assert.deepEqual(
      findDefinition(catalog, 'object', 'made').parts,
      findDefinition(catalog, 'object', 'crate').parts,
    );
  });

  it('joins entities, their children and doodads about their middle', async () => {
    const folder = folderWith(FILES);
    const entities = {
      a: { object: 'crate', position: [10, 0, 10] },
      top: { object: 'crate', parent: 'a', position: [0, 1, 0] },
    };
    const level = withDoodadsAdded(levelOf({ entities }), [doodadAt('pine', 14, 10)]);
    const content = objectFromThings(level, await catalogOf(folder), [
      'entities/a',
      'doodads/0_0/14/10/pine',
    ]);
    const { parts, components } = findDefinition(await saved(folder, content), 'object', 'made');
    assert.deepEqual(
      parts.map(({ type, src, position }) => [src ?? type, position]),
      [
        ['box', [-2, 0.5, 0]],
        ['box', [-2, 1.5, 0]],
        ['Doodads/pine/pine.obj', [2, 1, 0]],
      ],
    );
    assert.deepEqual(components, {
      body: { type: 'collider', position: [-2, 0.5, 0] },
      body2: { type: 'collider', position: [-2, 1.5, 0] },
      mesh: { type: 'mesh' },
    });
  });
});
