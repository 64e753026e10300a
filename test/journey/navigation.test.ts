import assert from 'node:assert/strict';
import { sampleWith } from '../support/files';
import { block, guardAt, loft, nodes, rectangle, startAt, yard } from '../support/navigation';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
/** The same box as a solid, which is drawn. */
const asSolid = ({ position, components }) => ({
  position,
  components: { s: { type: 'solid', size: components.body.size } },
});
const solids = (blocks) =>
  Object.fromEntries(Object.entries(blocks).map(([id, each]) => [id, asSolid(each)]));
const YARD = JSON.stringify({
  format: 1,
  terrain: { width: 41, depth: 41 },
  entities: {
    start: startAt([4, 0, 20]),
    guard: guardAt([6, 0, 24]),
    key: { name: 'Key', position: [22, 0, 26], components: { t: { type: 'trigger' } } },
    stairs: {
      position: [20, 0, 16],
      components: { s: { type: 'solid', shape: 'stairs', size: [2, 3, 4] } },
    },
    ...solids({ ...loft, ...yard([22, 26], 2), crate: block([10, 0, 20], [3, 2, 3]) }),
  },
  graphNodes: {
    ...nodes('patrol', [
      [6, 24],
      [14, 24],
    ]),
    ...rectangle('swamp', [4, 4, 11, 12], {}),
    ...rectangle('water', [30, 4, 38, 16], { level: 1.4 }),
  },
});

describe('Navigation in VS Code', () => {
  let window, view;
  before(async () => {
    window = await Workbench.open(sampleWith({ [FILE]: YARD }), { file: FILE });
    view = await window.levelView();
  });
  after(() => window?.close());
  const built = () =>
    view.frame.locator('.navigation-legend[aria-busy="false"]').waitFor({ timeout: 90_000 });
  const found = (label) => view.frame.locator(`[data-field="${label}"] .selectable`);
  const problem = () => view.frame.getByText('The player cannot reach Key').first();

  it('shows the path between two clicks, round a crate', async () => {
    await window.command('Hillfort: Path Probe');
    await built();
    await view.click([6, 20]);
    await view.click([15, 20]);
    const length = parseFloat(await found('Length').innerText());
    assert.ok(length > 9.5 && length < 12, `${length} m`);
    assert.ok(Math.abs(parseFloat(await found('Walking time').innerText()) - length / 2) < 0.11);
    await built();
    await window.screenshot('navigation-probe');
  });

  it('says that there is no way into a closed yard, and so do the checks', async () => {
    await view.click([15, 31]);
    await view.click([21, 24.5]);
    await found('No way').waitFor();
    await window.command('Hillfort: Show or Hide Problems');
    await problem().waitFor();
    await built();
    await window.screenshot('navigation-no-way');
  });

  it('follows an edit that opens the yard', async () => {
    await view.pressUntilActive('q', 'tool.select');
    await view.click([18, 2, 28]);
    await until(async () => (await view.selection()).length === 1);
    await window.page.keyboard.press('Delete');
    await problem().waitFor({ state: 'detached' });
    await window.command('Hillfort: Path Probe');
    await found('Length').waitFor();
    await built();
    await window.screenshot('navigation-opened');
  });

  it('draws the mesh of the sample as an overlay', async () => {
    await window.openFile('Levels/outpost.level.json');
    view = await window.levelView();
    await window.command('Hillfort: Toggle Navigation Mesh');
    await window.command('Hillfort: Path Probe');
    await built();
    await view.pressUntilActive('q', 'tool.select');
    await window.screenshot('navigation-sample');
    assert.deepEqual(window.errors, []);
  });
});
