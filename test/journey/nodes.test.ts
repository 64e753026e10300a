import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyLevel, levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { folderWith, writeFiles } from '../support/files';
import { NodeView } from '../support/nodeView';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const SCRIPT = 'Scripts/gate.script.json';
const ORIGINAL = '{\r\n  // Opens the gate.\r\n  "format": 1\r\n}\r\n';
const OTHER = {
  format: 1,
  nodes: {
    start: { type: 'beginPlay', position: [0, 0] },
    steps: { type: 'sequence', position: [200, 0] },
    odd: { type: 'teleport', position: [440, 0], values: { where: 'home' } },
  },
  wires: {
    a: { from: 'start', output: 'then', to: 'steps', input: 'in' },
    b: { from: 'steps', output: 'then0', to: 'odd', input: 'go' },
  },
};

describe('the node editor', () => {
  let window, view;
  const press = (keys) => window.keyboard.press(keys);
  const logged = (text) =>
    view.frame.locator('.toast, .console-line', { hasText: text }).first().waitFor();

  before(async () => {
    const folder = folderWith({
      [SCRIPT]: ORIGINAL,
      'Scripts/other.script.json': JSON.stringify(OTHER),
      'Generators/island.generator.json': readFileSync('sample/Generators/island.generator.json'),
      'Levels/flat.level.json': writeDocument(
        levelFormat,
        withTerrain(emptyLevel, { width: 257, depth: 257 }),
      ),
    });
    window = await Workbench.open(folder, { file: SCRIPT });
    view = await NodeView.of(window);
  });
  afterEach(() => assert.deepEqual(window.errors, []));
  after(() => window.close());

  it('wires On Trigger Enter → Do Once → Call Event, pastes a copy, and undoes to the original bytes', async () => {
    await view.add('On Trigger Enter', 0.05, 0.15);
    await view.drag(view.pin('On Trigger Enter', 'outputs/then'), view.onCanvas(0.33, 0.2));
    await view.frame.locator('.search').waitFor();
    assert.equal(await view.frame.getByRole('option', { name: 'Begin Play' }).count(), 0);
    await window.screenshot('nodes-search');
    await view.pick('Do Once');
    await view.add('Call Event', 0.68, 0.15);
    await view.node('Call Event').getByText('self').waitFor();

    await view.hover(view.pin('On Trigger Enter', 'outputs/other'));
    await window.mouse.down();
    await view.hover(view.pin('Do Once', 'inputs/reset'));
    await view.frame.locator('.refusal', { hasText: 'only to another flow pin' }).waitFor();
    await window.screenshot('nodes-refusal');
    await window.mouse.up();
    await view.holds('wires', 1);

    await view.drag(view.pin('Do Once', 'outputs/completed'), view.pin('Call Event', 'inputs/in'));
    await view.holds('wires', 2);
    await view.fill('Event', 'open');

    await view.drag(view.onCanvas(0.02, 0.05), view.onCanvas(0.9, 0.3));
    await until(async () => (await view.frame.locator('.react-flow__node.selected').count()) === 3);
    await press('Control+c');
    await view.hover(view.onCanvas(0.05, 0.5));
    await press('Control+v');
    const wires = await view.holds('wires', 4);
    const nodes = await view.records('nodes');
    assert.deepEqual(wires.map(({ from, to }) => `${nodes[from].type} ${nodes[to].type}`).sort(), [
      'doOnce callEvent',
      'doOnce callEvent',
      'onTriggerEnter doOnce',
      'onTriggerEnter doOnce',
    ]);
    await view.drag(view.onCanvas(0.02, 0.05), view.onCanvas(0.5, 0.3));
    await view.drag(view.heading('Do Once'), view.onCanvas(0.4, 0.35));
    await until(async () => JSON.stringify(await view.records('nodes')) !== JSON.stringify(nodes));
    await window.save();
    assert.equal(window.read(SCRIPT).match(/"event": "open"/g).length, 2);
    await view.button('toggleConsole').click();
    await window.screenshot('nodes-script');

    await view.clickAt(view.onCanvas(0.5, 0.02));
    const steps = [
      'Move',
      'Paste 3 nodes',
      'Set Event',
      'Wire Do Once',
      'Add Call',
      'Add Do',
      'Add On',
    ];
    for (const step of steps) {
      await press('Control+z');
      await logged(`Undo: ${step}`);
    }
    await window.save();
    assert.equal(window.read(SCRIPT), ORIGINAL);
  });

  it('opens another script, and edits its pins, reroutes, comments and variables', async () => {
    await view.button('openGraph').click();
    await window.chooseFile(
      'Open Script or Generator',
      join(window.folder, 'Scripts/other.script.json'),
    );
    view = new NodeView(window, (await window.view('.ready [data-title="teleport"]')).frame);

    await view.button('add-pin').click();
    await view.drag(view.pin('Sequence', 'outputs/then2'), view.onCanvas(0.6, 0.75));
    await view.pick('Print');
    await view.holds('wires', 3);
    await view.button('remove-pin').click();
    await view.holds('wires', 2);
    await press('Control+z');
    await view.holds('wires', 3);

    const wireIds = Object.keys(await view.records('wires')).sort();
    await view.clickAt(view.middleOfWire(wireIds.indexOf('a')), { clickCount: 2 });
    await view.node('Reroute').waitFor();
    await view.holds('wires', 4);

    await view.clickAt(view.heading('Print'));
    await press('c');
    await view.frame.locator('.comment vscode-text-field:focus').waitFor();
    await window.keyboard.type('Say <b>hello</b>');
    await press('Enter');
    await view.frame.getByText('Say <b>hello</b>').waitFor();
    const printOf = async () =>
      Object.values(await view.records('nodes')).find(({ type }) => type === 'print');
    const before = await printOf();
    await view.drag(view.pointIn(view.frame.locator('.comment-text')), view.onCanvas(0.4, 0.72));
    await until(async () => (await printOf()).position[0] < before.position[0]);
    const [{ size }] = await view.holds('comments', 1);
    const corner = await view.pointIn(view.frame.locator('.comment .handle.bottom.right'));
    await view.drag(corner, { x: corner.x + 64, y: corner.y + 16 });
    await until(async () => (await view.holds('comments', 1))[0].size[0] > size[0]);

    await view.button('variable.add').click();
    await view.button('variable.Set').click();
    await view.fill('Name', 'opened');
    await view.node('Set opened').waitFor();
    await view.choose('Type', 'Number');
    await view.fill('Default', '2*3');
    await view.frame.locator('vscode-checkbox[aria-label="Exposed"]').click();
    await until(async () => (await view.records('variables')).opened.exposed);
    assert.deepEqual(await view.records('variables'), {
      opened: { type: 'number', default: 6, exposed: true },
    });
    await view.clickAt(view.heading('Set opened'), { button: 'right' });
    await window.screenshot('nodes-variables');
    await view.frame.getByRole('menuitem', { name: 'Copy' }).click();

    await press('Control+d');
    await view.holds('nodes', 7);
    await press('Delete');
    await view.holds('nodes', 6);
    await view.drag(view.onCanvas(0.5, 0.1), view.onCanvas(0.5, 0.2), { button: 'right' });
    await view
      .node('Begin Play')
      .locator('.pin')
      .click({ modifiers: ['Alt'] });
    await view.holds('wires', 3);

    await view.button('nodes.reset').click();
    await view.holds('nodes', 0);
    await press('Control+z');
    await view.holds('nodes', 6);
    await window.save();
    assert.deepEqual(
      JSON.parse(window.read('Scripts/other.script.json')).nodes.odd,
      OTHER.nodes.odd,
    );

    await window.quickOpen(SCRIPT, 'gate.script.json');
    view = new NodeView(window, (await window.view('.ready > .empty')).frame);
    await view.clickAt(view.onCanvas(0.3, 0.3));
    await press('Control+v');
    await view.node('Set opened').waitFor();
    assert.equal((await view.records('variables')).opened.default, 6);
    await window.save();
  });

  it('makes a generator with live thumbnails, and refuses a cycle', async () => {
    writeFiles(window.folder, {
      '.vscode/settings.json': '{"workbench.colorTheme": "Default Light Modern"}',
    });
    await window.command('Hillfort: New Generator');
    await window.answer('The name of the generator', 'hills');
    await window.pick('Hills');
    view = new NodeView(window, (await window.view('.ready [data-title="Fractal"]')).frame);
    await view.node('Multiply').locator('figcaption', { hasText: '…' }).waitFor();
    const before = await view.thumbnail('Write Height');
    await view.choose('Basis', 'Cellular');
    await until(async () => (await view.thumbnail('Write Height')) !== before);

    await view.drag(view.pin('Multiply', 'outputs/value'), view.pin('Fractal', 'inputs/size'));
    await logged('This would make a cycle');
    await view.holds('wires', 2);

    await view.add('Curve', 0.3, 0.68);
    const curve = view.frame.locator('svg.curve');
    await view.drag(view.pointIn(curve), view.pointIn(curve, 0.5, 0.25));
    await until(async () =>
      (await view.holds('nodes', 4)).some(({ values }) => values?.points?.length === 3),
    );
    await window.screenshot('nodes-generator');
    await window.save();
  });

  it('runs a generator on a level, as one undo step', async () => {
    await window.quickOpen('Generators/island.generator.json', 'island.generator.json');
    view = new NodeView(window, (await window.view('.ready [data-title="Write Water"]')).frame);
    await view.node('Ridged').locator('figcaption', { hasText: '…' }).waitFor();
    await window.screenshot('nodes-island');
    await view.button('run').click();
    const level = await window.levelView();
    await until(async () => (await level.groundHeight(128, 128)) > 5);
    await window.screenshot('nodes-run');
    await level.frame.locator('vscode-button', { hasText: 'Apply' }).click();
    await until(async () => Object.keys(await level.records('layers')).length === 2);
    await until(() => window.isDirty());
    await press('Control+z');
    await until(async () => !(await window.isDirty()));
    await until(async () => Object.keys(await level.records('layers')).length === 0);
    await view.frame.getByText('On flat.level.json').waitFor();
  });
});
