import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { isForeignXml } from '../../../../src/core/review/language/openSource';
import { pathOnDisk } from '../../../../src/core/base/files';
import { pathWithin } from '../../../../src/core/base/paths';
import { findProjectRoot, openProject } from '../../../../src/core/io/project/project';
import { scriptNameOf } from '../../../../src/core/model/scripts/scriptFiles';
import { disk, writeAtomically } from '../../../../src/node/disk';
import { folderWith } from '../../../support/files';

describe('a project', () => {
  it("has its root at the nearest mark, else at the file's own folder", async () => {
    const folder = folderWith({ 'game/levels/act/a.level.json': '', 'lone/b.level.json': '' });
    assert.equal(
      await findProjectRoot(disk, `${folder}/game/levels/act/a.level.json`),
      `${folder}/game`,
    );
    assert.equal(await findProjectRoot(disk, `${folder}/lone/b.level.json`), `${folder}/lone`);
  });

  it('reads linked folders and any letter case, and reports a broken folder beside the rest', async () => {
    const folder = folderWith({
      'OBJECTS/bad/editor.xml': '<editor>\n<box size="1 x 1"/></editor>',
      'OBJECTS/ok/Engine.XML': '<engine><component id="a" type="health" max="5"/></engine>',
    });
    symlinkSync(
      folderWith({ 'trees/pine/editor.xml': '<editor><cone radius="2"/></editor>' }),
      join(folder, 'Doodads'),
    );
    const { catalog } = await openProject(disk, folder);
    assert.deepEqual(
      catalog.definitions.map(({ name, parts }) => [name, parts.length]),
      [
        ['trees/pine', 1],
        ['bad', 0],
        ['ok', 0],
      ],
    );
    assert.deepEqual(catalog.definitions[2].components, { a: { type: 'health', max: 5 } });
    assert.deepEqual(
      catalog.problems.map(({ file, line }) => [file, line]),
      [['OBJECTS/bad/editor.xml', 2]],
    );
  });

  for (const spelling of ['Game/X', 'Game/X/', './Game/X', 'Game\\X', '.\\Game\\X\\', 'Game//X'])
    it(`finds its files under the same names in a folder written as ${spelling}`, async () => {
      const keys = ['doodads', 'scripts', 'generators'];
      const folders = Object.fromEntries(keys.map((key) => [key, spelling.replace('X', key)]));
      const folder = folderWith({
        'hillfort.json': JSON.stringify({ folders }),
        'Game/doodads/pine/editor.xml': '<editor><cone/></editor>',
        'Game/scripts/gate.script.json': '{"format": 1}',
        'Game/generators/lake.generator.json': '{"format": 1}',
      });
      const project = await openProject(disk, folder);
      const { catalog } = project;
      assert.deepEqual(catalog.problems, []);
      assert.deepEqual(
        catalog.definitions.map(({ name, folder }) => [name, folder]),
        [['pine', 'Game/doodads/pine']],
      );
      assert.equal(isForeignXml(project, 'Game/doodads/pine/editor.xml'), false);
      assert.deepEqual(Object.keys(catalog.scriptVariables), ['gate']);
      assert.equal(scriptNameOf(catalog, 'Game/scripts/gate.script.json'), 'gate');
      assert.deepEqual(catalog.generators, ['lake']);
    });

  it('gives the place of a file on disk, in the letter case of every folder that exists', async () => {
    const folder = folderWith({ 'game/maps/a.level.json': '' });
    const placeOf = (path) => pathOnDisk(disk, folder, path);
    assert.equal(await placeOf('Game/Maps/A.level.json'), `${folder}/game/maps/a.level.json`);
    assert.equal(await placeOf('Game/Maps/Act'), `${folder}/game/maps/Act`);
    assert.equal(await placeOf('.'), folder);
    await assert.rejects(placeOf('../a.level.json'), /\.\.\/a\.level\.json: .*outside the project/);
  });

  it('tells its own paths from those of a neighbour or another drive', () => {
    assert.equal(pathWithin('/one', '/one/Scripts/a.script.json'), 'Scripts/a.script.json');
    assert.equal(pathWithin('/one', '/one/..a'), '..a');
    assert.equal(pathWithin('/', '/a'), 'a');
    assert.equal(pathWithin('/one', '/two/Scripts/a.script.json'), undefined);
    assert.equal(pathWithin('/one', '/one-more/a'), undefined);
    assert.equal(pathWithin('c:/one', 'd:/one/a.glb'), undefined);
  });

  it('reads nothing outside itself', async () => {
    const [folder, elsewhere] = [
      folderWith({ 'Models/a.txt': 'ours' }),
      folderWith({ 'note.txt': 'theirs' }),
    ];
    symlinkSync(join(elsewhere, 'note.txt'), join(folder, 'Models/link.txt'));
    const { files } = await openProject(disk, folder);
    assert.equal(Buffer.from(await files.read('x\\..\\models\\A.TXT')).toString(), 'ours');
    for (const path of [
      '../project/Models/a.txt',
      join(elsewhere, 'note.txt'),
      'C:\\note.txt',
      'file:note.txt',
      'Models/link.txt',
      'models/LINK.txt',
    ]) {
      await assert.rejects(files.read(path), /outside the project/, path);
    }
  });
});

describe('replacing a file', () => {
  it('leaves the old one whole when the disk is full', async () => {
    const folder = folderWith({ 'a.level.json': 'old' });
    const writeFile = (path) =>
      fs
        .writeFile(path, 'ne')
        .then(() => Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' })));
    await assert.rejects(
      writeAtomically(join(folder, 'a.level.json'), 'new', { ...fs, writeFile }),
      /a\.level\.json: .*disk is full/,
    );
    assert.equal(readFileSync(join(folder, 'a.level.json'), 'utf8'), 'old');
    assert.deepEqual(readdirSync(folder), ['a.level.json']);
  });
});
