import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { sampleWith, writeFiles } from '../support/files';
import { scriptJson } from '../support/game';
import { levelOf } from '../support/headlessEditor';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const [FILE, PREFAB] = ['Levels/road.level.json', 'Prefabs/gatehouse.level.json'];
/** The player starts in the south, and the gates will stand in a row to the north. */
const ROAD = levelOf({
  terrain: { width: 57, depth: 57 },
  entities: { start: { object: 'start', anchor: 'ground', position: [26, 0, 52] } },
});
const OPENER = scriptJson(
  {
    enter: 'onTriggerEnter',
    gate: ['getVariable', { variable: 'gate' }],
    open: ['callComponentFunction', { component: 'mover', function: 'open' }],
  },
  ['enter > open', 'gate.value > open.target'],
  { gate: { type: 'entity', exposed: true } },
);

describe('a gatehouse as a prefab', () => {
  let window, view, houses, gate;
  const entities = (of = view) => of.records('entities');
  const idOf = async (object) =>
    Object.entries(await entities()).find(([, entity]) => entity.object === object)[0];
  const menuItem = (name) => view.frame.getByRole('menuitem', { name, exact: true });
  const tab = (name) => window.page.locator('.tabs-container .tab', { hasText: name });
  const isDirty = async (name) => /\bdirty\b/.test(await tab(name).getAttribute('class'));
  const tile = (name) => view.frame.locator(`.tile[aria-label="${name}"]`);
  const isSelected = (id, of = view) =>
    until(async () => (await of.selection()).join() === `entities/${id}`);
  const gateWidths = async () => {
    const all = await entities();
    return houses.map((house) => all[`${house}/${gate}`].scale?.[0] ?? 1).join();
  };
  const placeOf = (id) => view.positionOf(`entities/${id}`);
  /** Off its middle, where the handles are. */
  const onGate = async (house) => {
    const [x, , z] = await placeOf(`${house}/${gate}`);
    return [x - 0.9, 2.4, z];
  };
  async function place(name, ...places) {
    await view.button('tool.place').click();
    await view.chooseAsset(name);
    for (const at of places) await view.click(at);
    await view.button('tool.select').click();
  }

  before(async () => {
    const folder = sampleWith();
    for (const part of ['Tests', 'Levels']) rmSync(join(folder, part), { recursive: true });
    writeFiles(folder, {
      [FILE]: writeDocument(levelFormat, ROAD),
      'Scripts/opener.script.json': JSON.stringify(OPENER),
    });
    const settings = { 'hillfort.quality': 'low', 'window.dialogStyle': 'custom' };
    window = await Workbench.open(folder, { file: FILE, settings, width: 1500, height: 900 });
    await window.page.locator('.activitybar [aria-label^="Hillfort"]').first().click();
    view = await window.levelView();
    await view.button('views').click();
    await menuItem('Top View').click();
    await view.button('views').click();
    await menuItem('Frame Level').click();
  });
  after(() => window.close());

  it('is made from a plate, a gate and a guard with his patrol', async () => {
    await view.button('tool.graph').click();
    await view.frame.getByRole('option', { name: 'Patrol', exact: true }).click();
    await view.click([34, 47]);
    await view.click([34, 41]);
    await window.keyboard.press('Escape');
    await until(() => view.look(({ editor }) => !editor.takeover.value));
    await place('guard', [36, 44]);
    await view.button('pick-Start').click();
    await view.click([34, 47]);
    await place('gate', [26, 42]);
    await place('plate', [26, 46]);
    gate = await idOf('gate');
    await view.button('addComponent').click();
    await menuItem('Script').click();
    await view.choose('Script', 'opener');
    await view.button('pick-Gate').click();
    await view.click([24.2, 3, 42]);
    await view.drag([
      [20, 38],
      [40, 49],
    ]);
    const stood = await placeOf(gate);

    await view.click([25, 46], { button: 'right' });
    await menuItem('Save as Object…').click();
    await window.pick('Make Prefab');
    await window.answer('The name of the prefab', 'gatehouse');
    await until(() => window.read(PREFAB)?.includes('"patrol"'));
    await view.idle();
    houses = [(await view.selection())[0].replace('entities/', '')];
    assert.deepEqual(await placeOf(`${houses[0]}/${gate}`), stood);
  });

  it('is placed twice more, from the side bar and the Place tool', async () => {
    const [x] = await placeOf(houses[0]);
    const row = window.page.locator('.sidebar .monaco-list-row');
    for (const section of ['Doodads', 'Objects']) await row.filter({ hasText: section }).click();
    await row.filter({ hasText: 'gatehouse' }).click();
    await tile('gatehouse').locator('img').waitFor();
    for (const z of [30, 16]) {
      await view.click([x, z]);
      houses.push((await view.selection())[0].replace('entities/', ''));
    }
    await window.screenshot('prefabs-place');
    await view.button('tool.select').click();
    assert.equal(await gateWidths(), '1,1,1');
  });

  it('takes an override on a second click, which can be reverted', async () => {
    await view.click(await onGate(houses[1]));
    await isSelected(houses[1]);
    await view.click(await onGate(houses[1]));
    await isSelected(`${houses[1]}/${gate}`);
    await view.fill('Position y', '0.5');
    await view.fill('Duration', '0.5');
    await view.button('revert-duration').waitFor();
    await window.screenshot('prefabs-overrides');
    await view.button('revert-position').click();
    await until(async () => !(await entities())[houses[1]].overrides[gate].position);
    await window.save();
    assert.deepEqual(JSON.parse(window.read(FILE)).entities[houses[1]].overrides, {
      [gate]: { components: { mover: { duration: 0.5 } } },
    });
  });

  it('is widened in place, and every instance follows before it is saved', async () => {
    await view.button('views').click();
    await menuItem('Perspective View').click();
    const at = await placeOf(`${houses[1]}/${gate}`);
    await view.button('prefab.editInPlace').click();
    await window.view('.breadcrumb');
    const inside = await window.levelView();
    await inside.click(at.with(0, at[0] - 1.8).with(1, 1.5));
    await isSelected(gate, inside);
    await inside.fill('Scale x', '1.5');
    await until(async () => (await gateWidths()) === '1.5,1.5,1.5');
    assert.deepEqual([await isDirty('gatehouse'), await isDirty('road')], [true, false]);
    await inside.idle();
    await window.screenshot('prefabs-in-place');

    await inside.frame.locator('canvas.viewport').focus();
    await window.keyboard.press('Control+z');
    await until(async () => (await gateWidths()) === '1,1,1' && !(await isDirty('gatehouse')));
    await window.keyboard.press('Control+y');
    await until(async () => (await gateWidths()) === '1.5,1.5,1.5');
    await inside.frame.locator('.breadcrumb').getByText('road').click();
    await tab('road').and(window.page.locator('.active')).waitFor();
  });

  it('lets the player through each gate by its own plate', async () => {
    await view.button('play').click();
    await view.frame.getByRole('timer').waitFor();
    await window.keyboard.down('w');
    for (const house of houses) {
      const [, , z] = await placeOf(`${house}/${gate}`);
      await until(async () => {
        const focus = await view.look(({ editor }) => editor.viewport.rig.pose.focus);
        return Math.abs(focus[0] - 26) < 1 && focus[2] < z - 1;
      });
    }
    await window.keyboard.up('w');
    await window.screenshot('prefabs-play');
    await view.button('play').click();
    await view.idle();
  });

  it('gets an applied override and a new pivot, and is unpacked', async () => {
    await view.button('apply-Gate mover duration').click();
    const duration = async () =>
      (await entities())[`${houses[2]}/${gate}`].components?.mover.duration;
    await until(async () => (await duration()) === 0.5 && !(await entities())[houses[1]].overrides);

    const stood = await placeOf(`${houses[2]}/${gate}`);
    await view.click([10, 10]);
    await view.click(await onGate(houses[2]), { button: 'right' });
    await menuItem('Prefab').hover();
    await window.screenshot('prefabs-menu');
    await menuItem('Move Pivot…').click();
    await view.click([20, 20]);
    await until(async () => Math.abs((await placeOf(houses[2]))[0] - 20) < 0.6);
    await view.idle();
    const isUnmoved = async (id) =>
      (await placeOf(id)).every((part, axis) => Math.abs(part - stood[axis]) < 0.01);
    assert.ok(await isUnmoved(`${houses[2]}/${gate}`));

    await view.button('prefab.unpack').click();
    await until(async () => gate in (await entities()));
    assert.ok(await isUnmoved(gate));
  });

  it('takes back a new prefab and its file in one undo step', async () => {
    const VARIANT = 'Prefabs/tollhouse.level.json';
    const prefabs = async () => Object.values(await entities()).map(({ prefab }) => prefab);
    await view.click(await onGate(houses[0]), { button: 'right' });
    await menuItem('Prefab').hover();
    await menuItem('Make Variant…').click();
    await window.answer('The name of the prefab', 'tollhouse');
    await until(() => window.read(VARIANT)?.includes('"prefab": "gatehouse"'));
    await view.idle();
    await view.click([10, 10]);
    await window.keyboard.press('Control+z');
    const confirm = window.page.getByRole('button', { name: /^(Undo in|Yes)/ });
    await until(async () => {
      if (await confirm.isVisible()) await confirm.click();
      return !(await prefabs()).includes('tollhouse') && !window.read(VARIANT);
    });
    await view.click([10, 10]);
    await window.keyboard.press('Control+y');
    await until(async () => (await prefabs()).includes('tollhouse') && window.read(VARIANT));
    assert.deepEqual(window.errors, []);
  });
});
