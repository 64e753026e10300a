import assert from 'node:assert/strict';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { folderWith } from '../support/files';
import { levelOf } from '../support/headlessEditor';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
const crate = (name, position, parent) => ({ name, object: 'crate', position, parent });
const YARD = levelOf({
  entities: {
    camp: { name: 'Camp', position: [32, 0, 16] },
    west: crate('West', [-20, 0, 0], 'camp'),
    east: crate('East', [20, 0, 0], 'camp'),
    lamp: {
      name: 'Lamp',
      position: [32, 2, 40],
      components: { light: { type: 'light' }, link: { type: 'Link', to: 'east' } },
    },
  },
});
const PROJECT = {
  [FILE]: writeDocument(levelFormat, withTerrain(YARD, { width: 65, depth: 65 })),
  'hillfort.json': JSON.stringify({
    components: { Link: { variables: { to: { type: 'entity' } } } },
  }),
  'Objects/crate/editor.xml': '<editor><box color="#b5834e" position="0 0.5 0"/></editor>',
  'Objects/crate/engine.xml': '<engine><component id="body" type="collider"/></engine>',
};

describe('everyday editing', () => {
  let window, view;
  const press = (keys) => window.keyboard.press(keys);
  const row = (name) => view.frame.getByRole('treeitem', { name, exact: true });
  const entities = () => view.records('entities');
  const eventually = (read, expected) =>
    until(async () => (assert.deepEqual(await read(), expected), true));
  const selected = (...ids) =>
    eventually(
      async () => (await view.selection()).toSorted(),
      ids.map((id) => `entities/${id}`),
    );
  const count = (table, size) =>
    eventually(async () => Object.keys(await view.records(table)).length, size);
  const focusScene = () => view.frame.locator('canvas.viewport').focus();
  const undo = async () => {
    await view.idle();
    await focusScene();
    await press('Control+z');
  };
  const inSight = (...points) =>
    until(() =>
      view.look(({ editor: { viewport } }, points) => {
        const { left, right, top, bottom } = viewport.canvas.getBoundingClientRect();
        return points
          .map((point) => viewport.toScreen(point))
          .every(({ clientX: x, clientY: y }) => x > left && x < right && y > top && y < bottom);
      }, points),
    );
  const pose = () => view.look(({ editor }) => editor.viewport.rig.pose);
  const tabsInFront = () => window.page.locator('.tab.active .label-name').allInnerTexts();
  const runExactly = (title) => window.quickOpen(`>${title}`, new RegExp(`^${title}(?! )`));

  before(async () => {
    window = await Workbench.open(folderWith(PROJECT), { file: FILE });
    await window.command('View: Close Primary Side Bar');
    view = await window.levelView();
  });
  afterEach(() => assert.deepEqual(window.errors, []));
  after(() => window.close());

  it('frames a group by its members, and the whole level from the top', async () => {
    await row('Camp').click();
    await press('f');
    await until(async () => (await pose()).focus[2] < 20);
    await inSight([12, 0, 16], [52, 0, 16]);
    await press('7');
    await press('Shift+f');
    await until(async () => (await pose()).focus[2] > 30);
    await inSight([0, 0, 0], [64, 0, 64]);
    await view.idle();
    await window.screenshot('editing-frame-level');
  });

  it('cuts and pastes in place, keeping the parent and the reference', async () => {
    const before = await entities();
    await view.click([52, 16]);
    await selected('east');
    await press('Control+x');
    await count('entities', 3);
    assert.equal((await entities()).lamp.components.link.to, undefined);
    await press('Control+Shift+v');
    await count('entities', 4);
    assert.deepEqual(await entities(), before);
  });

  it('takes back a stray click from the Command Palette, and then the edit before it', async () => {
    await press('Control+a');
    await selected('camp', 'east', 'lamp', 'west');
    await view.click([10, 55]);
    await selected();
    await runExactly('Undo');
    await selected('camp', 'east', 'lamp', 'west');
    await count('entities', 4);
    await runExactly('Redo');
    await selected();
    await runExactly('Undo');
    await selected('camp', 'east', 'lamp', 'west');
    await runExactly('Undo');
    await count('entities', 3);
    await runExactly('Undo');
    await count('entities', 4);
    await selected('east');
  });

  it('spares a locked child when its parent is deleted', async () => {
    await row('East').click();
    await press('l');
    await row('East').locator('.codicon-lock').waitFor();
    await row('Camp').click();
    await press('Delete');
    await eventually(async () => Object.keys(await entities()).sort(), ['east', 'lamp']);
    assert.deepEqual(await view.positionOf('entities/east'), [52, 0, 16]);
    await view.frame.getByText('Kept East: it is locked.').first().waitFor();
  });

  it('adds a component by typing, and takes CSS colours', async () => {
    const components = async () => (await entities()).lamp.components;
    await row('Lamp').click();
    for (const [typed, stored] of [
      ['#0f0', '#00ff00'],
      ['red', '#ff0000'],
    ]) {
      await view.fill('Color', typed);
      await eventually(async () => (await components()).light.color, stored);
    }
    await view.button('addComponent').click();
    await view.frame.getByText('Type to search').waitFor();
    await window.screenshot('editing-add-component');
    await window.keyboard.type('mes');
    await eventually(() => view.frame.getByRole('menuitem').count(), 2);
    await window.screenshot('editing-add-component-typed');
    await press('Enter');
    await until(async () => (await components()).mesh);
  });

  it('names each placed instance', async () => {
    await view.button('tool.place').click();
    await view.chooseAsset('crate');
    await view.click([10, 50]);
    await view.click([20, 50]);
    const names = Object.values(await entities()).map(({ name }) => name);
    assert.deepEqual(names.sort(), ['Crate', 'Crate 2', 'East', 'Lamp']);
  });

  it('paints a first layer in one undo step', async () => {
    await view.button('tool.terrain').click();
    await view.button('brush.paint').click();
    await view.click([30, 30]);
    await count('layers', 1);
    await undo();
    await count('layers', 0);
    await count('entities', 4);
  });

  it('erases a protecting mask, and restores its role with it', async () => {
    const weights = async () =>
      view.look(({ editor }) => JSON.stringify(editor.level.maskWeights.sorted()));
    const role = () =>
      view.frame.locator('vscode-dropdown[aria-label="Mask Mask"]').evaluate(({ value }) => value);
    await view.button('brush.mask').click();
    await view.click([30, 30]);
    await view.button('mask.fill').click();
    await view.choose('Mask Mask', 'Protects');
    const full = await weights();
    await window.keyboard.down('Control');
    await view.click([30, 30]);
    await window.keyboard.up('Control');
    assert.notEqual(await weights(), full);
    await view.button('mask.delete').click();
    await count('masks', 0);
    await undo();
    await eventually(role, 'protect');
  });

  it('opens text beside the view, and goes back to the same view', async () => {
    await window.page.getByRole('button', { name: 'Open as Text' }).click();
    await eventually(tabsInFront, ['yard.level.json', 'yard.level.json']);
    await window.page.locator('.editor-instance .monaco-editor').waitFor();
    await window.page.getByRole('button', { name: 'Open in Hillfort' }).click();
    await window.page
      .locator('.editor-group-container.active')
      .getByRole('button', { name: 'Open as Text' })
      .waitFor();
    assert.equal(await window.page.locator('.tabs-container .tab').count(), 2);
  });

  it('leads from an instance to its Object', async () => {
    await view.button('tool.select').click();
    await row('Crate 2').click();
    await view.idle();
    await window.screenshot('editing-instance');
    await view.button('openDefinition').click();
    await until(async () => (await tabsInFront()).includes('editor.xml'));
    await window.command('View: Join All Editor Groups');
  });

  it('starts an empty generator, and runs one beside the level that it covered', async () => {
    const create = async (name, start) => {
      await window.command('Hillfort: New Generator');
      await window.answer('The name of the generator', name);
      await window.pick(start);
      await eventually(tabsInFront, [`${name}.generator.json`]);
    };
    await create('blank', 'Empty');
    await window.view('.ready > .empty');
    assert.deepEqual(JSON.parse(window.read('Generators/blank.generator.json')).nodes ?? {}, {});
    await window.screenshot('editing-empty-generator');
    await create('hills', 'Hills');
    await (await window.view('.ready [data-title="Fractal"]')).button('run').click();
    await eventually(tabsInFront, ['hills.generator.json', 'yard.level.json']);
    view = await window.levelView();
    await view.frame.locator('vscode-button', { hasText: 'Apply' }).waitFor();
    await window.screenshot('editing-run-beside');
  });
});
