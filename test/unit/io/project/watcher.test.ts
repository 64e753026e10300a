import assert from 'node:assert/strict';
import { symlinkSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { builtInRegistry } from '../../../../src/core/base/registry';
import { corePath, disk } from '../../../../src/node/disk';
import { ProjectWatcher } from '../../../../src/node/projectWatcher';
import { folderWith, writeFiles } from '../../../support/files';
import { until } from '../../../support/until';

const TREE = '<editor><cone /></editor>';
const namesIn = ({ catalog }) => catalog.definitions.map(({ name }) => name);

async function watching(root) {
  const [folders, changes] = [new Set(), []];
  const watcher = new ProjectWatcher({
    files: disk,
    registry: builtInRegistry,
    watch: (folder) => (folders.add(folder), () => folders.delete(folder)),
    changed: (change) => changes.push(change),
  });
  await watcher.latest(root);
  return { watcher, folders, changes };
}

describe('the project watcher', () => {
  it('reads a burst of changes once, and passes over what no project reads', async () => {
    const root = corePath(folderWith({ 'hillfort.json': '{}' }));
    const { watcher, changes } = await watching(root);
    const added = ['Doodads/oak/editor.xml', 'Doodads/pine/editor.xml'];
    writeFiles(root, Object.fromEntries(added.map((file) => [file, TREE])));
    for (const file of [...added, '.git/index', 'Levels/a.level.bin'])
      watcher.touch(`${root}/${file}`);
    watcher.touch(`${root}-other/hillfort.json`);
    assert.deepEqual(namesIn(await watcher.latest(root)), []);
    await until(() => changes.length > 0);
    assert.deepEqual(
      changes.map(({ files, previous, project }) => [files, namesIn(previous), namesIn(project)]),
      [[added, [], ['oak', 'pine']]],
    );
  });

  it('watches the target of a linked folder for as long as it is linked', async () => {
    const [root, shelf] = [folderWith(), folderWith()].map((folder) => corePath(folder));
    symlinkSync(shelf, join(root, 'Doodads'), 'junction');
    const { watcher, folders, changes } = await watching(root);
    assert.deepEqual([...folders], [root, shelf]);

    writeFiles(shelf, { 'oak/editor.xml': TREE });
    watcher.touch(`${shelf}/oak/editor.xml`);
    assert.deepEqual(namesIn(await watcher.current(root)), ['oak']);
    assert.deepEqual(changes[0].files, ['Doodads/oak/editor.xml']);

    unlinkSync(join(root, 'Doodads'));
    watcher.touch(`${root}/Doodads`);
    await watcher.current(root);
    assert.deepEqual([...folders], [root]);
    watcher.forget(root);
    assert.deepEqual([...folders], []);
  });
});
