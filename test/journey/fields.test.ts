import assert from 'node:assert/strict';
import { parse } from 'jsonc-parser';
import { hillfort, sampleWith } from '../support/files';
import { scriptJson } from '../support/game';
import { NodeView } from '../support/nodeView';
import { RPG } from '../support/rpg';
import { until } from '../support/until';
import { FOLLOWS_SCHEME, Workbench } from '../support/workbench';

const LEVEL = 'Levels/den.level.json';
const PURSE = 'Objects/purse/engine.xml';
const SCRIPT = 'Scripts/roll.script.json';
const FILES = {
  [PURSE]: '<engine>\n  <component id="loot" type="Loot" />\n</engine>\n',
  [SCRIPT]: JSON.stringify(
    scriptJson(
      {
        make: ['setField', { struct: 'Drop', field: 'item' }],
        read: ['getField', { struct: 'Drop', field: 'weight' }],
      },
      ['make.result > read.of'],
      { prize: { type: 'struct', fields: { gold: { type: 'integer' } } } },
    ),
  ),
  'hillfort.json': `{\n  // The game's own types.\n  "choices": ${JSON.stringify(RPG.choices)}\n}\n`,
  'Prefabs/pack.level.json': JSON.stringify({ format: 1, entities: { a: { object: 'guard' } } }),
  [LEVEL]: JSON.stringify({
    format: 1,
    entities: {
      start: { name: 'Start', position: [-6, 0, 6], components: { s: { type: 'playerStart' } } },
      chest: { name: 'Chest', object: 'crate', position: [4, 0, 5] },
      elder: { name: 'Elder', object: 'guard', position: [8, 0, -4] },
      nest: { name: 'Nest' },
    },
  }),
};

describe("a role-playing game's own components", () => {
  let window, form, view;
  const card = (name) => form.frame.getByRole('group', { name, exact: true }).last();
  const item = (name) => view.frame.getByRole('listitem', { name, exact: true }).first();
  const inputIn = (place, label) => place.locator(`[aria-label="${label}"] :is(input, textarea)`);
  const fillIn = async (place, label, text) => {
    await inputIn(place, label).first().click();
    await window.keyboard.press('Control+a');
    await window.keyboard.type(text);
    await window.keyboard.press('Tab');
  };
  /** A new name has the cursor, and is selected. */
  const nameIt = async (label, name, shown) => {
    await until(() => form.field(label).evaluate((input) => input.matches(':focus')));
    await form.fill(label, name);
    await shown.waitFor();
  };
  const declare = async (key, name) => {
    await form.button(`new-${key}`).click();
    await nameIt('Name', name, form.frame.getByRole('option', { name, exact: true }));
  };
  const add = async (noun, name, type) => {
    await form.frame.locator(`[data-name="add-${noun}"]`).last().click();
    await nameIt(`Name of ${noun}1`, name, card(name));
    if (type) await form.choose(`Type of ${name}`, type);
    return card(name);
  };
  const select = async (name, modifiers = []) => {
    await view.frame.getByRole('treeitem', { name }).click({ modifiers });
    await view.idle();
  };
  const addComponent = async (name) => {
    await view.button('addComponent').click();
    await view.frame.getByRole('menuitem', { name, exact: true }).click();
  };
  const holds = (id, component, expected) =>
    until(async () => {
      const { type, ...values } = (await view.records('entities'))[id].components[component];
      assert.deepEqual(JSON.parse(JSON.stringify(values)), expected);
      return true;
    });

  before(async () => {
    window = await Workbench.open(sampleWith(FILES), {
      file: LEVEL,
      settings: FOLLOWS_SCHEME,
      height: 1000,
    });
    view = await window.levelView();
  });
  after(() => window.close());

  it('are declared in the form', async () => {
    await select('Chest');
    await addComponent('New Component Type…');
    form = await window.view('.declarations');
    await nameIt('Name', 'Loot', form.frame.getByRole('option', { name: 'Loot', exact: true }));
    await form.choose('Icon', 'gift');
    await form.fill('Color', '#ffcc00');

    await declare('structs', 'Drop');
    await (
      await add('field', 'item', 'Object')
    )
      .getByRole('checkbox', { name: 'Required' })
      .click();
    await fillIn(await add('field', 'weight', 'Integer'), 'Default', '1');
    await form.choose('Choices from', 'Rarity', await add('field', 'rarity', 'Choice'));

    await form.frame.getByRole('option', { name: 'Loot', exact: true }).click();
    await form.choose('Items', 'Struct', await add('variable', 'drops', 'List'));
    await form.choose('Fields from', 'Drop', card('drops'));
    await form.choose('Choices from', 'Rarity', await add('variable', 'allowed', 'Flags'));
    await form.button('up-allowed').click();

    await declare('components', 'Dialogue');
    await form.choose('Items', 'Struct', await add('variable', 'lines', 'List'));
    await (
      await add('field', 'text', 'String')
    )
      .getByRole('checkbox', { name: 'Multiline' })
      .click();
    await form.choose('Items', 'String', await add('field', 'replies', 'List'));

    await declare('components', 'Spawner');
    const reach = await add('variable', 'reach');
    await form.choose('Handle', 'Radius', reach);
    await fillIn(reach, 'Unit', 'm');
    await fillIn(reach, 'Default', '4');
    await form.button('fold-reach').click();
    await form.choose('Items', 'Struct', await add('variable', 'waves', 'List'));
    await add('field', 'enemy', 'Prefab');
    await form.choose('Handle', 'Point', await add('field', 'at', 'Vector'));
    await form.choose('Handle', 'Arrow', await add('field', 'target', 'Entity'));
    await form.frame.getByLabel('Preview').locator('[data-name="add-Waves"]').click();
    await window.screenshotBothWays('fields-form', () => card('target').waitFor());

    await form.button('remove-reach').click();
    await card('reach').waitFor({ state: 'hidden' });
    await window.keyboard.press('Control+z');
    await card('reach').waitFor();
    await window.save();
    const text = window.read('hillfort.json');
    assert.match(text, /\/\/ The game's own types/);
    const { structs, components } = parse(text);
    assert.deepEqual(structs.Drop.fields.item, RPG.structs.Drop.fields.item);
    assert.deepEqual(Object.keys(components.Loot.variables), ['allowed', 'drops']);
    assert.deepEqual(components.Loot.variables.drops, RPG.components.Loot.variables.drops);
    await window.openFile(LEVEL);
    view = await window.levelView();
  });

  it('hold a loot table whose rows are picked and reordered, on two things at once', async () => {
    await select('Elder', ['Control']);
    await addComponent('Loot');
    for (const [at, name] of ['crate', 'guard'].entries()) {
      await view.button('add-Drops').click();
      await item(`Drops ${at + 1}`)
        .locator('.picker')
        .click();
      await view.frame.locator('.menu .thumbnail img').first().waitFor();
      if (at > 0) await window.screenshot('fields-picker');
      await view.frame.getByRole('menuitem', { name, exact: true }).click();
    }
    await view.choose('Rarity', 'Epic', item('Drops 2'));
    await view.frame.getByRole('checkbox', { name: 'Rare' }).click();
    await item('Drops 2').scrollIntoViewIfNeeded();
    const [to, from] = await Promise.all(
      [1, 2].map((row) => item(`Drops ${row}`).locator('.list-grip').boundingBox()),
    );
    await view.dragThrough([from, to].map(({ x, y }) => ({ x: x + 8, y: y + 8 })));
    const drops = [{ item: 'guard', rarity: 'epic' }, { item: 'crate' }];
    for (const id of ['chest', 'elder']) await holds(id, 'Loot', { allowed: ['rare'], drops });
    await window.screenshot('fields-loot');
  });

  it('hold a dialogue, with a list in each line', async () => {
    await select('Start');
    await addComponent('Dialogue');
    await view.button('add-Lines').click();
    await fillIn(item('Lines 1'), 'Text', 'The rats are back.');
    await view.button('add-Replies').click();
    await view.fill('Replies 1', 'Again?');
    await view.button('duplicate-Lines 1').click();
    const line = { text: 'The rats are back.', replies: ['Again?'] };
    await holds('start', 'Dialogue', { lines: [line, line] });
    await window.screenshot('fields-dialogue');
  });

  it('hold spawn waves that are placed with handles and the eyedropper', async () => {
    await select('Nest');
    await addComponent('Spawner');
    await view.button('add-Waves').click();
    await view.choose('Enemy', 'pack');
    await view.button('pick-Target').click();
    await view.frame.getByRole('treeitem', { name: 'Elder' }).click();
    await view.drag([
      [0, 0, 0],
      [-3, 0, -2],
    ]);
    await view.drag([
      [0, 0, 4],
      [0, 0, 6],
    ]);
    await window.screenshot('fields-waves');
    const { position, components } = (await view.records('entities')).nest;
    const { reach, waves } = components.Spawner;
    assert.equal(position, undefined);
    assert.deepEqual([reach, ...waves[0].at].map(Math.round), [6, -3, 0, -2]);
    assert.deepEqual([waves[0].enemy, waves[0].target], ['pack', 'elder']);
    await window.keyboard.press('Control+z');
    await holds('nest', 'Spawner', { waves });
    await window.screenshotBothWays('fields-inspector', () => view.idle());
    await window.save();
    assert.match(hillfort(window.folder, 'check', LEVEL, 'hillfort.json').stdout, / 0 errors/);
  });

  it("are edited in an Object's XML, and read by a script", async () => {
    await window.openFile(PURSE);
    const xml = await window.view('.xml-tree');
    await xml.frame.getByRole('treeitem', { name: 'Loot' }).click();
    await xml.button('add-Drops').click();
    await xml.choose('Item', 'barrel');
    await xml.frame.locator('.picker', { hasText: 'barrel' }).waitFor();
    await window.screenshot('fields-object');
    await window.save();
    assert.match(window.read(PURSE).replaceAll('&quot;', '"'), /drops=.\[\{"item":"barrel"\}\]/);

    await window.openFile(SCRIPT);
    const script = await NodeView.of(window);
    await script.choose('Value', 'key', script.node('Set Drop: Item'));
    await until(async () => (await script.records('nodes')).make.values.value === 'key');
    await script.tab('Variables').click();
    await script.frame.getByRole('option', { name: 'prize' }).click();
    await script.fill('Name of gold', 'coins');
    await until(async () => (await script.records('variables')).prize.fields.coins);
    await window.screenshot('fields-script');
    assert.deepEqual(window.errors, []);
  });
});
