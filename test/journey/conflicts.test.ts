import assert from 'node:assert/strict';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { mergeTexts } from '../../src/core/review/merge/mergeTexts';
import { sampleWith } from '../support/files';
import { Repository } from '../support/review/git';
import { camp, doodad, inTurn, plant, setRecord, textOf } from '../support/review/levels';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const [LEVEL, SCRIPT] = ['Levels/camp.level.json', 'Scripts/steps.script.json'];

const node = (id, x, z, next) =>
  setRecord('graphNodes', id, { kind: 'patrol', position: [x, 0, z], next });
const fill = (z) =>
  plant(
    ...[6, 14, 22, 30].map((x, i) => doodad(x + z / 10, z + 9 * (i % 2), { source: 'forest' })),
  );
const level = (id, z, wellId) =>
  textOf(inTurn(node('p1', 5, 40, [id]), node(id, 10, z, ['p2']), fill(z - 30))(camp())).replace(
    '"well":',
    `// Deep\n    "${wellId}":`,
  );

const script = (values, wires) =>
  JSON.stringify({
    format: 1,
    nodes: { steps: { type: 'sequence', values }, say: { type: 'print', position: [280, 0] } },
    wires,
  });
const lastPin = { w: { from: 'steps', output: 'then2', to: 'say', input: 'in' } };

function merged(name, ...texts) {
  const [base, ours, theirs] = texts.map((text) => ({ name, text }));
  return mergeTexts({ base, ours, theirs }, emptyCatalog).text;
}

describe('resolving conflicts of meaning', () => {
  let window;
  const row = (view, text) => view.frame.getByRole('option').filter({ hasText: text });

  async function finish(view, file) {
    await view.button('finishMerge').click();
    await until(() => !window.read(file).includes('"conflicts"'));
    await window.command('View: Close All Editors');
  }

  before(async () => {
    const folder = sampleWith({
      [LEVEL]: merged(
        LEVEL,
        textOf(camp()),
        level('north', 36, 'water'),
        level('south', 44, 'trough'),
      ),
      [SCRIPT]: merged(SCRIPT, script({ count: 3 }), script(), script({ count: 3 }, lastPin)),
    });
    window = await Workbench.open(new Repository({}, folder).folder, { file: LEVEL });
  });

  after(() => window?.close());

  it('takes their fill, their split of a link and their id', async () => {
    const view = await window.levelView();
    for (const [index, title] of [
      'filled the same ground',
      'link from p1 to p2',
      'Well: id',
    ].entries()) {
      await row(view, title).getByText(title).click();
      await view.idle();
      await window.screenshot(`conflict-meaning-${index}`);
      await row(view, title).locator('[data-name="theirs"]').click();
      await row(view, title).waitFor({ state: 'detached' });
    }
    await finish(view, LEVEL);
    assert.equal(window.read(LEVEL), level('south', 44, 'trough'));
  });

  it('brings back the pin that their wire needs', async () => {
    await window.openFile(SCRIPT);
    const view = await window.view('.review-conflict');
    await view.frame.locator('.react-flow .review-ours').first().waitFor();
    await window.screenshot('conflict-meaning-script');
    await row(view, 'Sequence has no output').locator('[data-name="theirs"]').click();
    await finish(view, SCRIPT);
    assert.deepEqual(JSON.parse(window.read(SCRIPT)), JSON.parse(script({ count: 3 }, lastPin)));
  });
});
