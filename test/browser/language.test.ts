import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { sampleWith } from '../support/files';
import { levelOf } from '../support/headlessEditor';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';
import { debianProgram } from '../../scripts/tools/programs.mjs';

const FILE = 'Levels/yard.level.json';
const node = (kind, x, z, ...next) => ({
  kind,
  position: [x, 0, z],
  ...(next.length > 0 && { next }),
});
const YARD = levelOf({
  environment: { skyTop: '#3070c0' },
  entities: {
    box: { name: 'Box', object: 'crate', position: [10, 0, 20] },
    start: {
      name: 'Start',
      position: [16, -3, 24],
      components: { start: { type: 'playerStart' } },
    },
  },
  graphNodes: {
    p1: node('patrol', 12, 12, 'p2'),
    p2: node('patrol', 26, 12),
    w1: node('wall', 19, 6, 'w2'),
    w2: node('wall', 19, 17),
  },
  doodadGroups: { wood: { members: { birch: 1, pine: 2 } } },
  doodads: { '0_0': [['pine', 6, 0, 8]] },
});

/** The language servers that this test run has started, through its VS Code. */
function ownServers() {
  const processes = execFileSync(debianProgram('procps', 'ps'), ['-A', '-o', 'pid=,ppid=,args='], {
    encoding: 'utf8',
  })
    .trim()
    .split('\n')
    .map((line) => /(\d+)\s+(\d+)(.*)/.exec(line));
  const family = new Set([String(process.pid)]);
  for (const parent of family)
    for (const [, pid, ppid] of processes) if (ppid === parent) family.add(pid);
  return processes
    .filter(([, pid, , args]) => family.has(pid) && args.includes('cli.js lsp'))
    .map(([, pid]) => Number(pid));
}

describe('problems and text', () => {
  let window, view;
  const text = () => window.page.locator('.editor-instance .monaco-editor .view-lines');
  const token = (written) => text().getByText(written, { exact: true });
  const rows = () => view.frame.locator('.problem-row');
  const listed = (...patterns) =>
    until(async () => {
      const lines = await rows().allInnerTexts();
      assert.equal(lines.length, patterns.length, lines.join('\n'));
      return patterns.every((pattern, index) => pattern.test(lines[index]));
    });

  before(async () => {
    const folder = sampleWith({
      [FILE]: writeDocument(levelFormat, withTerrain(YARD, { width: 33, depth: 33 })),
    });
    window = await Workbench.open(folder, {
      settings: {},
      file: FILE,
      width: 1600,
    });
    view = await window.levelView();
  });
  after(() => window.close());

  it('lists and marks problems in the level, and applies a fix as one undo step', async () => {
    await view.button('problems.toggle').click();
    await listed(/Start is 3.0 m under the ground/, /runs through a wall/);
    assert.equal(await view.frame.locator('.problem-mark').count(), 2);
    await rows().first().click();
    assert.deepEqual(await view.selection(), ['entities/start']);
    await view.button('problem.fix').click();
    await view.idle();
    await window.screenshot('problems-drawer');
    await view.frame.getByRole('menuitem', { name: 'Lift it onto the ground' }).click();
    await listed(/wall/);
    assert.deepEqual((await view.records('entities')).start.position, [16, 0, 24]);
    await window.keyboard.press('Control+z');
    await listed(/under the ground/, /wall/);
    await view.frame.locator('.problem-note').getByText('Lift it onto the ground').click();
    await listed(/wall/);
  });

  it('leads from the scene to the text and back', async () => {
    await window.keyboard.press('Control+Alt+j');
    await window.page.getByText('Ln 13, Col 5').waitFor();
    await window.page.getByRole('button', { name: 'Hillfort Level', exact: true }).waitFor();
    await token('"Box"').click();
    await window.keyboard.press('Control+Alt+j');
    await until(async () => (await view.selection())[0] === 'entities/box');
    await view.idle();
  });

  it('marks a typed mistake once, on its token, and fixes it', async () => {
    await text()
      .locator('.view-line', { hasText: /10,\s0,\s20/ })
      .getByText('"position"')
      .click();
    await window.keyboard.press('Home');
    for (let step = 0; step < 4; step++) await window.keyboard.press('ArrowRight');
    await window.keyboard.press('Delete');
    await listed(/"postion" is not a known key\. Did you mean "position"\?/, /wall/);
    const typo = await token('"postion"').boundingBox();
    const squiggles = await until(async () => {
      const boxes = await Promise.all(
        (await window.page.locator('.squiggly-warning, .squiggly-error').all()).map((each) =>
          each.boundingBox(),
        ),
      );
      const onLine = boxes.filter(({ y }) => Math.abs(y - typo.y) < 8);
      return onLine.length > 0 && onLine;
    });
    assert.deepEqual(
      squiggles.map(({ x, width }) => Math.abs(x - typo.x) < 2 && Math.abs(width - typo.width) < 2),
      [true],
    );
    await window.keyboard.press('Control+.');
    await window.page.locator('.action-widget').getByText('Change to "position"').waitFor();
    await window.screenshot('quick-fix');
    await window.keyboard.press('Enter');
    await listed(/wall/);
    assert.deepEqual((await view.records('entities')).box.position, [10, 0, 20]);
  });

  it('completes a key as it is typed', async () => {
    await token('"Box"').click();
    await window.keyboard.press('End');
    await window.keyboard.type('\n"anc', { delay: 60 });
    await window.page
      .locator('.suggest-widget .monaco-list-row.focused', { hasText: 'anchor' })
      .waitFor();
    await window.screenshot('completion');
    await window.keyboard.press('Enter');
    await text()
      .locator('.view-line', { hasText: /"anchor":\s"world",/ })
      .waitFor();
    await window.keyboard.type('ground');
    await until(async () => (await view.records('entities')).box.anchor === 'ground');
    const offer = window.page.locator('.suggest-widget.visible', { hasText: 'ground' });
    await offer.waitFor();
    await window.keyboard.press('Escape');
    await offer.waitFor({ state: 'hidden' });
  });

  it('renames an Object with its folder', async () => {
    await token('"crate"').hover();
    await window.page.locator('.monaco-hover', { hasText: 'inherits' }).first().waitFor();
    await window.screenshot('hover');
    await token('"crate"').click();
    await window.keyboard.press('F2');
    await window.page.locator('.rename-box input').fill('casket');
    await window.keyboard.press('Enter');
    await until(async () => (await view.records('entities')).box.object === 'casket');
    await until(() => existsSync(join(window.folder, 'Objects/casket/engine.xml')));
    await listed(/wall/);
  });

  it('notices a doodad folder being removed', async () => {
    rmSync(join(window.folder, 'Doodads/birch'), { recursive: true });
    await listed(/wall/, /no doodad "birch"/);
  });

  it('goes on after a restart of the server, and after a crash', async function () {
    if (process.platform === 'win32') this.skip();
    const first = ownServers();
    await window.command('Hillfort: Restart Language Server');
    const second = await until(() => ownServers().find((pid) => !first.includes(pid)));
    rmSync(join(window.folder, 'Doodads/pine'), { recursive: true });
    await listed(/wall/, /no doodad "birch"/, /no doodad "pine"/);
    process.kill(second, 'SIGKILL');
    rmSync(join(window.folder, 'Objects/casket'), { recursive: true });
    await listed(/no Object "casket"/, /wall/, /birch/, /pine/);
    await window.screenshot('after-crash');
    assert.deepEqual(window.errors, []);
  });
});
