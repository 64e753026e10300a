import assert from 'node:assert/strict';
import { sampleWith, writeFiles } from '../support/files';
import { Repository } from '../support/review/git';
import { camp, inTurn, setEntity, setRecord, textOf } from '../support/review/levels';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/camp.level.json';
const version = (...edits) => ({ [FILE]: textOf(inTurn(...edits)(camp())) });
const moveGate = (x) => setEntity('gate', { position: [x, 0, 20] });
const nameWell = (name) => setEntity('well', { name });

describe('working with Git', () => {
  let window, repository, view;
  const row = (text) => view.frame.getByRole('option').filter({ hasText: text });
  const entities = () => view.records('entities');

  function rebaseOntoMain() {
    assert.equal(repository.git('rebase', 'main').status, 1);
    return window.command('Git: Refresh');
  }

  before(async () => {
    repository = new Repository({}, sampleWith(version()));
    repository.setUp();
    repository.commit({});
    window = await Workbench.open(repository.folder, { file: FILE });
    view = await window.levelView();
  });
  afterEach(() => assert.deepEqual(window.errors, []));
  after(() => window.close());

  it('merges unsaved edits with a change made while the window was closed', async () => {
    await view.click([40, 0.5, 30]);
    await view.fill('Name', 'Cistern');
    await until(() => window.hasBackupWith('Cistern'));
    const address = window.page.url();
    window.page.once('dialog', (dialog) => dialog.accept());
    await window.page.goto('about:blank');
    writeFiles(window.folder, version(moveGate(10)));
    await window.page.goto(address);
    await window.ready();

    view = await window.levelView();
    await view.button('mergeWithDisk').waitFor();
    await window.screenshot('git-changed-on-disk');
    await window.command('Hillfort: Merge Unsaved Edits');
    await view.button('mergeWithDisk').waitFor({ state: 'hidden' });
    await until(async () => {
      const { gate, well } = await entities();
      return gate.position[0] === 10 && well.name === 'Cistern';
    });
    await window.save();
    assert.equal(window.read(FILE), version(moveGate(10), nameWell('Cistern'))[FILE]);
  });

  it('names the sides of a rebase, and leaves it when it is aborted', async () => {
    repository.commit(version());
    repository.must('branch', 'walls');
    repository.must('config', 'user.name', 'Lead');
    repository.commit(version(moveGate(24), nameWell('Pit')));
    repository.must('checkout', 'walls');
    repository.must('config', 'user.name', 'Designer');
    repository.commit(version(moveGate(36), nameWell('Spring')));
    await rebaseOntoMain();

    await view.frame.getByText('Rebasing walls onto main').waitFor();
    assert.match(await row('position').innerText(), /main \(Lead\).*24[^]*walls \(Designer\).*36/);
    await view.idle();
    await window.screenshot('git-rebase');
    await row('position').getByRole('button', { name: 'main' }).click();
    await until(() => window.isDirty());

    repository.must('rebase', '--abort');
    await view.tab('Conflicts').waitFor({ state: 'hidden' });
    const { gate, well } = await entities();
    assert.deepEqual([gate.position[0], well.name, await window.isDirty()], [36, 'Spring', false]);
    await window.screenshot('git-aborted');
  });

  it('warns of a conflict that is staged, and finishes the rebase once it is resolved', async () => {
    await rebaseOntoMain();
    repository.must('add', FILE);
    const warning = window.page.locator('.notification-toast', { hasText: 'is staged with' });
    await warning.getByRole('button', { name: 'Resolve in Level' }).click();
    const proceed = () => repository.git('-c', 'core.editor=true', 'rebase', '--continue');
    assert.match(proceed().stderr, /staged with unresolved merge conflicts/);

    await view.frame.getByRole('button', { name: 'Take everything from walls' }).first().click();
    await view.button('finishMerge').click();
    await until(() => !repository.must('show', `:${FILE}`).includes('"conflicts"'));
    await until(() => proceed().status === 0);
    assert.equal(window.read(FILE), version(moveGate(36), nameWell('Spring'))[FILE]);
  });

  it('only reverts in a review, with comments, and undoes that with Ctrl+Z', async () => {
    const commented = version()[FILE].replace('"tent": {', '// Keep it dry.\n    "tent": {');
    const without = version(setRecord('entities', 'tent', undefined));
    repository.commit({ [FILE]: commented });
    await view.button('tool.terrain').click();
    writeFiles(window.folder, without);
    await window.page.getByRole('tab', { name: 'Source Control' }).click();
    await window.mouse.move(800, 400);
    await window.command('Git: Refresh');
    await until(async () => {
      const change = window.page.locator('.scm-view .monaco-list-row', { hasText: 'camp.level' });
      await change.first().click({ timeout: 3000 });
      await window.page.locator('.tab', { hasText: 'Working Tree' }).waitFor({ timeout: 5000 });
      return true;
    });
    view = await window.levelView(1);
    await row('Tent removed').waitFor();
    await view.frame.locator('[data-name="tool.select"][aria-pressed="true"]').waitFor();
    await window.keyboard.press('t');
    const { x, y } = await view.frame.locator('canvas').first().boundingBox();
    await view.dragThrough([
      { x: x + 200, y: y + 300 },
      { x: x + 260, y: y + 340 },
    ]);
    await view.idle();
    assert.equal(await window.isDirty(), false);

    await row('Tent removed').hover();
    await window.screenshot('git-review');
    await row('Tent removed').locator('[data-name="revert"]').click();
    await until(async () => (await entities()).tent && window.isDirty());
    await window.keyboard.press('Control+z');
    await until(async () => !(await entities()).tent && !(await window.isDirty()));
    await window.keyboard.press('Control+y');
    await window.save();
    assert.equal(window.read(FILE), commented);
  });
});
