import assert from 'node:assert/strict';
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Snapshots } from '../../../../src/node/review/snapshots';
import { folderWith, writeFiles } from '../../../support/files';

const FILE = '/project/Levels/camp.level.json';
const textsOf = async (snapshots) =>
  Promise.all((await snapshots.list()).map((time) => snapshots.read(time)));

describe('autosave snapshots', () => {
  it('keeps the newest few of each file', async () => {
    const storage = folderWith();
    const [snapshots, namesake] = [FILE, `/other${FILE}`].map(
      (file) => new Snapshots(storage, file),
    );
    await namesake.add('other', 3);
    for (const text of ['1', '2', '3', '4', 'fünf']) await snapshots.add(text, 3);
    assert.deepEqual(await textsOf(snapshots), ['fünf', '4', '3']);
    assert.deepEqual(await textsOf(namesake), ['other']);
  });

  it('goes on after one that is damaged, and clears away one that was interrupted', async () => {
    const snapshots = new Snapshots(folderWith(), FILE);
    await snapshots.add('a long enough text', 10);
    const [damaged] = await snapshots.list();
    for (const length of [20, 0]) {
      truncateSync(join(snapshots.folder, `${damaged}.gz`), length);
      await assert.rejects(snapshots.read(damaged), /damaged/);
    }
    writeFiles(snapshots.folder, { '.hillfort-0a1b.tmp': 'half' });
    await snapshots.add('next', 10);
    assert.equal(await snapshots.read((await snapshots.list())[0]), 'next');
    assert.equal(readdirSync(snapshots.folder).length, 2);
  });

  it('loses none when the disk is full', async () => {
    const storage = folderWith();
    await new Snapshots(storage, FILE).add('kept', 1);
    const failing = new Snapshots(storage, FILE, () =>
      Promise.reject(new Error('The disk is full.')),
    );
    await assert.rejects(failing.add('lost', 1), /full/);
    assert.deepEqual(await textsOf(failing), ['kept']);
  });
});
