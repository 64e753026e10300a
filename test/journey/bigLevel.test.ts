import assert from 'node:assert/strict';
import { folderWith, sampleWith, writeFiles } from '../support/files';
import { fileOf } from '../support/prefabProject';
import { until } from '../support/until';
import { FOLLOWS_SCHEME, Workbench } from '../support/workbench';

const FILE = 'Levels/yard.level.json';
const onGround = (x, z, rest) => ({ anchor: 'ground', position: [x, 0, z], ...rest });
const shedWith = (object) => fileOf({ entities: { part: { object } } });
const YARD = fileOf({
  terrain: { width: 49, depth: 49 },
  entities: {
    tower: onGround(14, 16, { name: 'Tower', object: 'tower' }),
    boss: onGround(22, 30, { name: 'Boss', components: { life: { type: 'health', max: 500 } } }),
    start: onGround(24, 40, { name: 'Start', object: 'start' }),
  },
  graphNodes: {
    w1: { kind: 'wall', position: [20, 0, 12], next: ['w2'] },
    w2: { kind: 'wall', position: [36, 0, 12] },
  },
  doodads: {
    '0_0': [
      ['pine', 8, 0, 26],
      ['pine', 10, 0, 31],
      ['rock', 14, 0, 30],
    ],
  },
});

describe('assets, layers and notes in VS Code', () => {
  let window, view;
  const option = (name) => view.frame.getByRole('option', { name, exact: true });
  const tiles = () =>
    view.frame.locator('.tile').evaluateAll((all) => all.map((each) => each.ariaLabel));
  const lists = (...names) => until(async () => String(await tiles()) === String(names));
  const menuItem = (name) => view.frame.getByRole('menuitem', { name, exact: true });
  const toggle = (layer, name) => option(layer).getByRole('button', { name, exact: true }).click();
  const allPictured = () =>
    until(async () => (await view.frame.locator('.tile:has(img)').count()) >= 4);
  /** How many entities, doodads and walls are drawn. */
  const draws = (...expected) =>
    until(async () => {
      const drawn = await view.look(({ editor: { scene } }) => [
        scene.entities.field.clusters.size,
        [...scene.doodads.field.clusters.values()]
          .flatMap(({ batches }) => batches)
          .reduce((sum, { matrices }) => sum + matrices.length / 16, 0),
        scene.scenery.entries.length,
      ]);
      return String(drawn) === String(expected);
    });
  async function dragIn(name, place) {
    const { x, y } = await (await view.asset(name)).boundingBox();
    await view.dragThrough([{ x: x + 30, y: y + 35 }, await view.pointOf(place)]);
    await view.idle();
  }

  describe('in a small project', () => {
    before(async () => {
      const folder = sampleWith({ [FILE]: YARD, 'Prefabs/shed.level.json': shedWith('hut') });
      window = await Workbench.open(folder, { file: FILE, settings: FOLLOWS_SCHEME });
      view = await window.levelView();
      await view.look(({ editor }) =>
        editor.viewport.rig.set({ focus: [22, 0, 24], yaw: 0, pitch: -45, distance: 46 }),
      );
    });
    after(() => window.close());

    it('drags assets into the scene without leaving the Select tool, each as one step', async () => {
      await window.command('Hillfort: Toggle Asset Browser');
      await allPictured();
      await dragIn('crate', [28, 24]);
      const [thing] = await view.selection();
      const [x, , z] = await view.positionOf(thing);
      assert.ok(Math.hypot(x - 28, z - 24) < 1, `It landed at ${x}, ${z}`);
      assert.equal(await view.look(({ editor }) => editor.mode.value), 'tool.select');
      await window.screenshotBothWays('assets-drawer', () => view.idle());
      await window.keyboard.press('Control+z');
      await draws(3, 3, 1);
    });

    it('keeps the side bar’s count and picture of a prefab up to date', async () => {
      await window.command('Focus on Library View');
      const row = window.page.locator('.sidebar .monaco-list-row');
      for (const section of ['Doodads', 'Objects']) await row.filter({ hasText: section }).click();
      const shed = row.filter({ hasText: 'shed' });
      const icon = () => shed.locator('.custom-view-tree-node-item-icon').getAttribute('style');
      await dragIn('shed', [32, 26]);
      await shed.getByText('×1').waitFor();
      const before = await until(async () => /[\w-]+\.png/.exec(await icon())?.[0]);
      const picture = await option('shed').locator('img').getAttribute('src');
      writeFiles(window.folder, { 'Prefabs/shed.level.json': shedWith('barrel') });
      await until(async () => /\.png/.test(await icon()) && !(await icon()).includes(before));
      await until(
        async () => (await option('shed').locator('img').getAttribute('src')) !== picture,
      );
      await window.keyboard.press('Control+z');
      await shed.getByText('×1').waitFor({ state: 'detached' });
    });

    it('has favourites, recents and tags', async () => {
      await view.asset('oak');
      await view.button('favourite:oak').click();
      await view.field('Search the library').fill('');
      await view.button('folder:recents').click();
      await lists('shed', 'crate');
      await view.button('folder:favourites').click();
      await lists('oak');
      await view.button('folder:doodad').click();
      await view.button('assetTags').click();
      await menuItem('conifer').click();
      await lists('fir', 'pine');
      await window.screenshot('assets-tags');
      await view.button('tag:conifer').click();
      await view.button('folder:').click();
      await window.command('Hillfort: Toggle Asset Browser');
      await view.button('tool.doodads').click();
      await view.button('add:birch').click();
      await window.screenshotBothWays('assets-doodads', () => view.idle());
      await view.button('tool.select').click();
    });

    it('hides and locks an entity, a wall and doodads by layer', async () => {
      const pickAll = async () => {
        await view.click([14, 3, 16]);
        await window.keyboard.down('Shift');
        for (const place of [
          [30, 1, 12],
          [10, 2, 31],
        ])
          await view.click(place);
        await window.keyboard.up('Shift');
        return view.selection();
      };
      assert.equal((await pickAll()).length, 3);
      await window.keyboard.press('Shift+L');
      await menuItem('New Layer').click();
      await view.fill('Layer name', 'Fort');
      await toggle('Fort', 'Lock');
      assert.deepEqual(await pickAll(), []);
      await toggle('Fort', 'Unlock');
      await toggle('Fort', 'Hide');
      await draws(2, 1, 0);
      await view.click([14, 0.3, 30]);
      await window.screenshotBothWays('layers', () => view.idle());

      await view.button('tool.doodads').click();
      await view.choose('Stroke', 'Erase all');
      await view.click([11, 29]);
      await view.button('tool.select').click();
      await draws(2, 0, 0);
      await toggle('Fort', 'Show');
      await draws(3, 2, 1);
      await toggle('Fort', 'Hide');
    });

    it('finds entities by a field', async () => {
      await view.tab('Outliner').click();
      await view.button('searchField').click();
      await window.keyboard.type('health.max');
      await window.keyboard.press('Enter');
      await window.keyboard.type('500');
      assert.equal(await view.field('Search entities').inputValue(), 'health.max=500');
      await view.button('selectMatches').click();
      assert.deepEqual(await view.selection(), ['entities/boss']);
      await window.screenshot('outliner-field');
      await view.fill('Search entities', 'layer=fort');
      await until(async () =>
        String(await view.frame.getByRole('treeitem').allInnerTexts()).match(/^Tower\s+Fort$/),
      );
    });

    it('pins a note, which is picked, dragged and left out of Play', async () => {
      await view.click([32, 32], { button: 'right' });
      await menuItem('Pin a Note').click();
      await view.frame.locator('vscode-text-area:focus').waitFor();
      await window.keyboard.type('Too empty here\nAdd a well and two carts.');
      await view.click([40, 22]);
      const pin = view.frame.locator('.note-pin', { hasText: 'Too empty here' });
      const { x, y } = await pin.boundingBox();
      await window.mouse.click(x + 60, y + 8);
      const [note] = await view.selection();
      assert.match(note, /^pinnedNotes\//);
      await view.tab('Notes').click();
      await window.screenshotBothWays('notes', () => view.idle());
      const open = await pin.boundingBox();
      await view.dragThrough([0, -90].map((by) => ({ x: open.x + 110 + by, y: open.y + 8 })));
      await until(async () => (await view.positionOf(note))[0] < 30);

      await view.button('play').click();
      await pin.waitFor({ state: 'detached' });
      await until(() => view.look(({ editor }) => editor.scene.scenery.entries.length === 1));
      await window.keyboard.press('Escape');
      await pin.waitFor();
    });

    it('saves what is shared, and remembers what is personal', async () => {
      await window.save();
      const { editorLayers, pinnedNotes } = JSON.parse(window.read(FILE));
      assert.deepEqual(Object.values(editorLayers), [{ name: 'Fort', doodads: ['pine'] }]);
      assert.equal(Object.values(pinnedNotes)[0].text, 'Too empty here\nAdd a well and two carts.');
      await window.reload();
      view = await window.levelView();
      await draws(2, 0, 0);
      await view.button('tool.place').click();
      await view.choose('Asset folder', 'Favourites');
      await lists('oak');
      assert.deepEqual(window.errors, []);
    });
  });

  describe('with 2,000 assets', () => {
    before(async () => {
      const files = Array.from({ length: 2000 }, (_, at) => [
        `Doodads/set${String(Math.floor(at / 100)).padStart(2, '0')}/thing${1000 + at}/editor.xml`,
        `<editor tags="tag${at % 7}"><cone radius="1" height="${1 + at / 500}" sides="${3 + (at % 9)}" color="#${(0x408060 + at * 4321).toString(16)}" /></editor>`,
      ]);
      const folder = folderWith({
        'hillfort.json': '{}',
        [FILE]: fileOf({}),
        ...Object.fromEntries(files),
      });
      window = await Workbench.open(folder, { file: FILE });
      view = await window.levelView();
    });
    after(() => window.close());

    it('renders and loads only what is in sight', async () => {
      await window.command('Focus on Library View');
      await view.button('tool.place').click();
      await allPictured();
      await view.frame.getByRole('listbox', { name: 'Assets' }).focus();
      for (let page = 0; page < 20; page++) await window.keyboard.press('PageDown');
      await window.keyboard.press('End');
      await option('set19/thing2999').locator('img').waitFor();
      const rendered = (await tiles()).length;
      const loaded = await view.look(({ editor }) => editor.scene.models.entries.size);
      assert.ok(rendered <= 45 && loaded <= 300, `${rendered} tiles and ${loaded} models`);
      console.log(`      ${rendered} tiles in the page, ${loaded} models loaded`);
      await window.screenshot('assets-2000');
      await window.keyboard.press('Enter');
      await view.frame
        .locator('.tile[aria-label="set19/thing2999"][aria-selected="true"]')
        .waitFor();
      await view.fill('Search the library', 'set07 1777');
      await lists('set07/thing1777');
      assert.deepEqual(window.errors, []);
    });
  });
});
