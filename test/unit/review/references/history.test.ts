import assert from 'node:assert/strict';
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { formerPaths, textUnderFormerPath } from '../../../../src/node/review/formerPaths';
import { Git } from '../../../../src/node/review/git';
import { Snapshots } from '../../../../src/node/review/snapshots';
import { folderWith, writeFiles } from '../../../support/files';
import { CAMP, REFERENCE_PROJECT } from '../../../support/referenceProject';
import { Repository } from '../../../support/review/git';

describe('a renamed level', () => {
  it('keeps its history, whether the rename is committed or not', async () => {
    const [text, folder] = [REFERENCE_PROJECT[CAMP], folderWith()];
    const repository = new Repository({}, folder);
    repository.commit({ [CAMP]: text });
    repository.must('mv', CAMP, 'Levels/base.level.json');
    repository.commit({});
    mkdirSync(join(folder, 'Maps'));
    renameSync(join(folder, 'Levels/base.level.json'), join(folder, 'Maps/fort.level.json'));
    writeFiles(folder, {
      'Maps/fort.level.json': text.replace('mule', 'ox'),
      'Maps/new.level.json': '{}',
    });
    const git = new Git(join(folder, 'Maps'));
    const paths = await formerPaths(git, 'fort.level.json');
    assert.deepEqual(paths, ['Levels/base.level.json', CAMP]);
    assert.equal(String(await textUnderFormerPath(git, 'HEAD~1', paths)), text);
    assert.deepEqual(await formerPaths(git, 'new.level.json'), ['Maps/new.level.json']);
  });

  it('keeps its autosaves, beside those that its new name had', async () => {
    const storage = folderWith();
    const [old, fresh] = ['/a/camp', '/a/base'].map((file) => new Snapshots(storage, file));
    await fresh.add('earlier', 5);
    await old.add('later', 5);
    await old.moveTo(fresh);
    const texts = await Promise.all((await fresh.list()).map((time) => fresh.read(time)));
    assert.deepEqual([texts.sort(), await old.list()], [['earlier', 'later'], []]);
  });
});
