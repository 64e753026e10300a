import assert from 'node:assert/strict';
import { encode } from 'fast-png';
import { folderWith } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
const crate = (name, position) => ({ name, object: 'crate', anchor: 'ground', position });
const YARD = {
  format: 1,
  entities: {
    a: crate('Crate A', [-8, 0, -6]),
    b: crate('Crate B', [-5, 0, -7]),
    c: crate('Crate C', [2, 0, -5]),
    top: crate('Top crate', [2, 1, -5]),
    door: { name: 'Door', object: 'crate', position: [8, 0, 0], scale: [2, 3, 0.5] },
    lever: {
      name: 'Lever',
      position: [0, 0, 6],
      components: { link: { type: 'Link' }, zone: { type: 'trigger', size: [3, 2, 3] } },
    },
    lamp: {
      name: 'Lamp',
      position: [-3, 2, 0],
      components: { light: { type: 'light', color: '#ff9040' } },
    },
    eye: { name: 'Eye', position: [6, 2, 6], components: { camera: { type: 'camera' } } },
    chair: {
      name: 'Chair',
      position: [-8, 0, 2],
      components: { mesh: { type: 'mesh', asset: '/Game/SM_Chair.SM_Chair' } },
    },
  },
  graphNodes: {
    p1: { kind: 'patrol', position: [-9, 0, 8], next: ['p2'] },
    p2: { kind: 'patrol', position: [-5, 0, 8] },
  },
  doodads: { '0_0': [['bush', 9, 0, 9]] },
};

const PROJECT = {
  [FILE]: JSON.stringify(YARD, undefined, 2),
  'Levels/other.level.json': '{"format": 1}',
  'hillfort.json': JSON.stringify({
    components: { Link: { variables: { to: { type: 'entity' } } } },
  }),
  'Objects/crate/editor.xml': '<editor><box color="#b5834e" position="0 0.5 0"/></editor>',
  'Objects/crate/engine.xml':
    '<engine><component id="body" type="collider" position="0 0.5 0"/><component id="life" type="health" max="40"/></engine>',
  'Doodads/bush/editor.xml': '<editor><sphere color="#3f7a35" position="0 0.4 0"/></editor>',
  'Scripts/bell.script.json': JSON.stringify({
    format: 1,
    variables: { rings: { type: 'integer', exposed: true } },
  }),
  'map.png': encode({
    width: 8,
    height: 4,
    channels: 3,
    data: new Uint8Array(96).map((_, i) => (i < 6 ? [220, 60, 40] : [215, 200, 160])[i % 3]),
  }),
};

describe('editing things with mouse and keys', () => {
  let window, view;
  const press = (keys) => window.keyboard.press(keys);
  const entities = () => view.records('entities');
  const eventually = (read, expected) =>
    until(async () => (assert.deepEqual(await read(), expected), true));
  const selected = (...ids) =>
    eventually(
      async () => (await view.selection()).toSorted(),
      ids.map((id) => `entities/${id}`),
    );
  const row = (name) => view.frame.getByRole('treeitem', { name, exact: true });
  const menuItem = (name) => view.frame.getByRole('menuitem', { name, exact: true });
  const holding = async (key, act) => {
    await window.keyboard.down(key);
    await act();
    await window.keyboard.up(key);
  };
  const near = (actual, expected) =>
    assert.ok(
      actual.every((value, i) => Math.abs(value - expected[i]) < 0.2),
      `${actual} is not near ${expected}`,
    );
  const undoAll = async () => {
    await view.frame.locator('canvas.viewport').focus();
    const state = () =>
      view.look(({ editor }) =>
        JSON.stringify([
          Object.values(editor.level).map((table) => table.sorted()),
          editor.selection.value,
        ]),
      );
    const saved = ({ editor }) => Object.values(editor.level).map((table) => table.sorted());
    for (let before; JSON.stringify(await view.look(saved)) !== original;) {
      before = await state();
      await press('Control+z');
      await until(async () => (await state()) !== before);
    }
    await until(async () => !(await window.isDirty()));
    await press('Escape');
    await selected();
  };
  let original;

  before(async () => {
    window = await Workbench.open(folderWith(PROJECT), { file: FILE });
    await window.command('View: Close Primary Side Bar');
    view = await window.levelView();
    original = JSON.stringify(
      await view.look(({ editor }) => Object.values(editor.level).map((table) => table.sorted())),
    );
    await row('Lamp').click();
    await view.idle();
    await window.screenshot('editing-helpers');
    await view.button('views').click();
    await menuItem('Top View').click();
    await view.zoomTo([0, 0], 30);
    await view.click([0, -10]);
  });
  after(() => window.close());

  it('selects by click, box and command, and takes back a stray click without dirtying the file', async () => {
    await view.click([2, -5]);
    await selected('top');
    await view.click([2, -5]);
    await selected('c');
    await holding('Shift', () => view.click([-8, -6]));
    await holding('Control', () => view.click([-8, -6]));
    await selected('c');
    await view.drag([
      [-10, -9],
      [4, -3],
    ]);
    await selected('a', 'b', 'c', 'top');
    await view.click([6, -9]);
    await selected();
    await press('Control+z');
    await selected('a', 'b', 'c', 'top');
    assert.equal(await window.isDirty(), false);
    await press('Shift+A');
    await selected('a', 'b', 'c', 'door', 'top');
    await press('Control+i');
    await eventually(async () => (await view.selection()).length, 6);
    await press('Control+a');
    await eventually(async () => (await view.selection()).length, 11);
    await undoAll();
  });

  it('drags, snaps, turns, nudges and drops, each as one step that brings its selection back', async () => {
    await view.click([-8, -6]);
    await view.pressUntilActive('g', 'snap.toggle');
    await view.drag([
      [-8, -6],
      [-6.9, -2.8],
    ]);
    await eventually(() => view.positionOf('entities/a'), [-7, 0, -3]);

    const [from, to] = await Promise.all([view.pointOf([-7, -3]), view.pointOf([0, -3])]);
    await window.mouse.move(from.x, from.y);
    await window.mouse.down();
    await window.mouse.move(to.x, to.y, { steps: 2 });
    await eventually(() => view.positionOf('entities/a'), [0, 0, -3]);
    await press('Escape');
    await window.mouse.up();
    await eventually(() => view.positionOf('entities/a'), [-7, 0, -3]);

    await view.pressUntilActive('e', 'gizmo.rotate');
    await view.idle();
    const ring = await view.look(({ editor }) => editor.viewport.rig.span / 8 / Math.SQRT2);
    await view.drag([
      [-7 + ring, -3 + ring],
      [-7 + ring, -3 - ring],
    ]);
    await eventually(async () => (await entities()).a.rotation, [0, 90, 0]);
    await window.screenshot('editing-rotate');
    await view.pressUntilActive('w', 'gizmo.move');
    await press('g');

    await view.click([9, 9]);
    await press('ArrowLeft');
    await eventually(view.selection.bind(view), ['doodads/0_0/8/9/bush']);
    await view.click([-3, 0]);
    await press('End');
    await eventually(() => view.positionOf('entities/lamp'), [-3, 0.25, 0]);

    for (const expected of ['entities/lamp', 'doodads/0_0/9/9/bush', 'entities/a']) {
      const before = await view.look(({ editor }) =>
        JSON.stringify([editor.level.entities.sorted(), editor.level.doodads.sorted()]),
      );
      await press('Control+z');
      await until(
        async () =>
          before !==
          (await view.look(({ editor }) =>
            JSON.stringify([editor.level.entities.sorted(), editor.level.doodads.sorted()]),
          )),
      );
      assert.deepEqual(await view.selection(), [expected]);
    }
    await undoAll();
  });

  it('scales by a handle, drags a copy, and stacks one thing on another', async () => {
    await view.click([-8, -6]);
    await view.pressUntilActive('r', 'gizmo.scale');
    await view.idle();
    const reach = await view.look(({ editor }) => editor.viewport.rig.span / 10);
    await holding('Control', () =>
      view.drag([
        [-8 + reach, -6],
        [-8 + 2 * reach, -6],
      ]),
    );
    await eventually(async () => (await entities()).a.scale, [2, 1, 1]);
    await view.pressUntilActive('w', 'gizmo.move');

    await holding('Shift', () =>
      view.drag([
        [-8, -6],
        [2, -5],
      ]),
    );
    const [copy] = await view.selection();
    assert.notEqual(copy, 'entities/a');
    near(await view.positionOf(copy), [2, 2, -5]);
    assert.deepEqual(await view.positionOf('entities/a'), [-8, 0, -6]);

    await press('Shift+H');
    await view.frame.getByText('Isolated').waitFor();
    await view.click([8, 0]);
    await selected();
    await view.frame.getByText('Isolated').click();
    await undoAll();
  });

  it('aligns from the context menu, and measures', async () => {
    await view.drag([
      [-10, -9],
      [-3, -4],
    ]);
    await view.click([-8, -6], { button: 'right' });
    await menuItem('Arrange').hover();
    await window.screenshot('editing-menu');
    await menuItem('Align to Lowest Z').click();
    await eventually(() => view.positionOf('entities/a'), [-8, 0, -7]);
    await view.pressUntilActive('m', 'tool.ruler');
    await holding('Control', () =>
      view.drag([
        [1, -2],
        [4, 2],
      ]),
    );
    await view.frame.locator('[data-field="Distance"]', { hasText: '5.00 m' }).waitFor();
    await window.screenshot('editing-ruler');
    await view.pressUntilActive('q', 'tool.select');
    await undoAll();
  });

  it('groups, renames, re-parents, hides, locks and searches in the outliner', async () => {
    await row('Crate A').click();
    await row('Crate C').click({ modifiers: ['Shift'] });
    await selected('a', 'b', 'c');
    await press('Control+g');
    await row('Group').waitFor();
    await press('F2');
    await view.field('New name').waitFor();
    await view.fill('New name', 'Stores');
    await row('Door').scrollIntoViewIfNeeded();
    const boxes = [await row('Door').boundingBox(), await row('Stores').boundingBox()];
    await view.dragThrough(boxes.map(({ x, y }) => ({ x: x + 90, y: y + 10 })));
    await until(async () => (await entities()).door.parent === (await entities()).a.parent);
    assert.deepEqual(await view.positionOf('entities/door'), [8, 0, 0]);
    await window.screenshot('editing-outliner');

    await view.fill('Search entities', 'top crate');
    await eventually(() => view.frame.getByRole('treeitem').count(), 1);
    for (const [on, off] of [
      ['Hide', 'Show'],
      ['Lock', 'Unlock'],
    ]) {
      await row('Top crate').hover();
      await row('Top crate').getByRole('button', { name: on, exact: true }).click();
      await view.click([0, -10]);
      await view.click([2, -5]);
      await selected('c');
      await row('Top crate').getByRole('button', { name: off }).click();
    }
    await view.field('Search entities').fill('');
    await undoAll();
  });

  it('edits several together, and marks, resets and removes what an Object gave', async () => {
    await view.drag([
      [-10, -9],
      [-3, -4],
    ]);
    await eventually(() => view.field('Position x').inputValue(), '');
    await view.fill('Position x', '+=2*3');
    await view.fill('Max', '100');
    await eventually(async () => (await entities()).b, {
      ...crate('Crate B', [1, 0, -7]),
      components: { life: { max: 100 } },
    });
    await window.screenshot('editing-overrides');
    await view.button('reset-life-max').click();
    await view.button('remove-body').click();
    await eventually(async () => (await entities()).a, {
      ...crate('Crate A', [-2, 0, -6]),
      components: { body: null },
    });

    await view.click([8, 0]);
    await view.frame.getByRole('button', { name: 'Matrix' }).click();
    await view.fill('Matrix row 2 column 2', '4');
    await view.button('addComponent').click();
    await menuItem('Script').click();
    await view.choose('Script', 'bell');
    await view.fill('Rings', '3');
    await eventually(async () => (await entities()).door, {
      ...YARD.entities.door,
      scale: [2, 4, 0.5],
      components: { script: { type: 'script', script: 'bell', variables: { rings: 3 } } },
    });
    await window.screenshot('editing-script');
    await undoAll();
  });

  it('lays a background image, keeps bookmarks, and lists the controls and the steps', async () => {
    await view.tab('Level').click();
    await view.fill('Image', 'map.png');
    await view.fill('Width', '24');
    await eventually(async () => (await view.records('root')).settings, {
      background: 'map.png',
      backgroundWidth: 24,
    });
    await view.click([0, -10]);
    await window.screenshot('editing-background');
    await view.tab('Inspector').click();
    await view.click([-8, -6]);
    await press('Delete');
    await selected();

    const pose = () => view.look(({ editor }) => editor.viewport.rig.pose);
    const top = await pose();
    await press('Shift+Digit1');
    await press('8');
    await until(async () => (await pose()).pitch === 0);
    await view.idle();
    await window.screenshot('editing-front');
    await press('?');
    await view.frame.getByRole('dialog').getByText('Paste in Place').waitFor();
    await window.screenshot('editing-controls');
    await press('Escape');
    await press('1');
    await eventually(pose, top);

    await undoAll();
    await view.button('toggleConsole').click();
    await view.frame.getByText('Undo: Delete Crate A').click();
    await selected('a');
    await view.button('toggleConsole').click();
    await press('1');
    await eventually(pose, top);
    await view.idle();
  });

  it('picks a reference, and pastes it into another level pointing at the copy', async () => {
    await view.click([0, 6]);
    await view.button('pick-To').click();
    await view.click([8, 0]);
    await until(async () => (await entities()).lever.components.link.to === 'door');
    await window.screenshot('editing-reference');
    await holding('Shift', () => view.click([8, 0]));
    await press('Control+c');
    await press('Control+d');
    await row('Door 2').waitFor();

    await window.quickOpen('other.level', 'other.level.json');
    view = await until(async () => {
      const other = await window.levelView();
      return (await other.look(({ editor }) => editor.file)).includes('other') && other;
    });
    await view.click([3, 3]);
    await press('Control+v');
    await eventually(async () => (await view.selection()).length, 2);
    const named = async (name) =>
      Object.entries(await entities()).find(([, each]) => each.name === name);
    const [[doorId, door], [, lever]] = [await named('Door'), await named('Lever')];
    assert.equal(lever.components.link.to, doorId);
    near(door.position, [7, 0, 0]);
    await press('Control+x');
    await eventually(entities, {});
    await press('Control+Shift+V');
    await eventually(async () => (await named('Door'))?.[1].position, door.position);
    assert.deepEqual(window.errors, []);
  });
});
