import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { watchRepositories } from '../../../../src/extension/review/gitExtension';
import { recordFormats, suffixOf } from '../../../../src/core/model/documents/recordFormats';
import { EditBase } from '../../../../src/node/review/editBase';
import { Git } from '../../../../src/node/review/git';
import { mergeStateOf } from '../../../../src/node/review/mergeState';
import { Snapshots } from '../../../../src/node/review/snapshots';
import { stagedConflicts } from '../../../../src/node/review/stagedConflicts';
import { folderWith, writeFiles } from '../../../support/files';
import { Repository } from '../../../support/review/git';

const FILE = 'Levels/a [1].level.json';
const named = (name) => ({ [FILE]: `{"format": 1, "entities": {"well": {"name": "${name}"}}}\n` });

/** On `walls`, which clashes with `main`. */
function branched() {
  const repository = new Repository(named('Well'));
  repository.must('branch', 'walls');
  repository.must('config', 'user.name', 'Lead');
  repository.commit(named('Pit'), 'Dig');
  repository.must('checkout', 'walls');
  repository.must('config', 'user.name', 'Designer');
  repository.commit(named('Spring'), 'Fill');
  return repository;
}

describe('the sides of a merge', () => {
  let repository;
  const state = () => mergeStateOf(new Git(join(repository.folder, 'Levels')), 'a [1].level.json');
  const main = { name: 'main', author: 'Lead', subject: 'Dig' };
  const walls = { name: 'walls', author: 'Designer', subject: 'Fill' };
  before(() => (repository = branched()));

  for (const [start, abort, title, ours, theirs] of [
    ['merge main', 'merge --abort', 'Merging main into walls', walls, main],
    ['merge --squash main', 'reset --hard', 'Merging main into walls', walls, main],
    ['cherry-pick main', 'cherry-pick --abort', 'Cherry-picking main onto walls', walls, main],
    ['rebase main', 'rebase --abort', 'Rebasing walls onto main', main, walls],
    ['rebase --apply main', 'rebase --abort', 'Rebasing walls onto main', main, walls],
  ]) {
    it(`are named in git ${start}`, async () => {
      repository.git(...start.split(' '));
      assert.deepEqual(await state(), { isUnmerged: true, sides: { title, ours, theirs } });
      repository.must(...abort.split(' '));
      assert.deepEqual(await state(), { isUnmerged: false, sides: undefined });
    });
  }

  it('are named when a stash is applied', async () => {
    writeFiles(repository.folder, named('Pond'));
    repository.must('stash', 'push', '--message', 'Try');
    repository.must('checkout', 'main');
    repository.git('stash', 'pop');
    assert.deepEqual((await state()).sides, {
      title: 'Applying stash@{0} to main',
      ours: main,
      theirs: { name: 'Stash', author: 'Designer', subject: 'On walls: Try' },
    });
  });
});

describe('a staged conflict', () => {
  it('stops a commit and a rebase, unless it is meant', async () => {
    const repository = branched();
    repository.setUp();
    repository.commit({});
    repository.must('checkout', 'main');
    repository.setUp();
    repository.commit({});
    repository.must('checkout', 'walls');
    repository.git('merge', 'main');
    repository.must('add', '--all');
    assert.deepEqual(await stagedConflicts(new Git(repository.folder)), [FILE]);
    assert.match(repository.git('commit', '-m', 'x').stderr, /a \[1\]\.level\.json: It is staged/);
    repository.must('commit', '--no-verify', '-m', 'x');

    repository.must('reset', '--hard', 'HEAD^');
    repository.git('rebase', 'main');
    repository.must('add', '--all');
    const proceed = () => repository.git('-c', 'core.editor=true', 'rebase', '--continue');
    assert.match(proceed().stderr, /It is staged/);
    writeFiles(repository.folder, named('conflicts'));
    repository.must('add', '--all');
    assert.equal(proceed().status, 0);
  });

  it("leaves the user's own hook alone, and says what to add to it", () => {
    const repository = new Repository({});
    writeFiles(repository.folder, { '.git/hooks/pre-commit': 'mine' });
    assert.match(repository.setUp().stdout, /add this line to .*pre-commit: .*git-guard/);
    assert.equal(readFileSync(join(repository.folder, '.git/hooks/pre-commit'), 'utf8'), 'mine');
  });
});

describe('the base of unsaved edits', () => {
  let store;
  beforeEach(() => (store = new Snapshots(folderWith(), FILE)));

  async function opened(document, disk) {
    const base = new EditBase(store);
    await base.compare(document, disk);
    return base;
  }

  it('outlives the window, until the edits are saved', async () => {
    await (await opened('base', 'base')).keep();
    assert.equal((await opened('edited', 'base')).isBehind, false);
    const reopened = await opened('edited', 'pulled');
    assert.deepEqual([reopened.text, reopened.isBehind], ['base', true]);
    await reopened.compare('saved', 'saved');
    assert.deepEqual([reopened.isBehind, await store.list()], [false, []]);
  });

  it('does not move on before the document has', async () => {
    const base = await opened('base', 'base');
    await base.compare('base', 'pulled');
    assert.deepEqual([base.text, base.isBehind], ['base', true]);
  });

  it('is never guessed from the disk', async () => {
    assert.equal((await opened('edited', 'pulled')).text, undefined);
  });
});

describe('desktop VS Code', () => {
  it('starts the Git features once trust is granted and Git has started', async () => {
    const event = () => {
      const listeners = [];
      const on = (listener) => (listeners.push(listener), { dispose() {} });
      return Object.assign(on, { fire: (value) => Promise.all(listeners.map((to) => to(value))) });
    };
    const api = { repositories: ['open'], onDidOpenRepository: event() };
    const git = { enabled: false, onDidChangeEnablement: event(), getAPI: () => api };
    let extension = undefined;
    const extensions = { getExtension: () => extension, onDidChange: event() };
    const workspace = { onDidGrantWorkspaceTrust: event() };
    const seen = [];
    watchRepositories({ extensions, workspace }, (repository) => seen.push(repository));

    await workspace.onDidGrantWorkspaceTrust.fire();
    extension = { activate: async () => git };
    await extensions.onDidChange.fire();
    assert.deepEqual(seen, []);
    git.enabled = true;
    await Promise.all([git.onDidChangeEnablement.fire(true), extensions.onDidChange.fire()]);
    await api.onDidOpenRepository.fire('later');
    assert.deepEqual(seen, ['open', 'later']);
  });

  it('is told to diff each kind of record file in the editor that opens it, as 1.129 needs', () => {
    const { customEditors, configurationDefaults } = JSON.parse(
      readFileSync('package.json', 'utf8'),
    ).contributes;
    for (const pattern of recordFormats.map((format) => `*${suffixOf(format)}`)) {
      const { viewType } = customEditors.find(({ selector }) =>
        selector.some(({ filenamePattern }) => filenamePattern.endsWith(pattern)),
      );
      assert.equal(configurationDefaults['workbench.diffEditorAssociations'][pattern], viewType);
    }
  });
});
