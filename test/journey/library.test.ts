import assert from 'node:assert/strict';
import { cpSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { describeWithFixtures, fixture, folderWith, writeFiles } from '../support/files';
import { flatLevel } from '../support/headlessEditor';
import { withMaskWhere } from '../support/libraryLevels';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const LEVEL = 'Levels/glade.level.json';
const SPIRE = `mtllib spire.mtl
v -1 0 -1
v 1 0 -1
v 1 0 1
v -1 0 1
v 0 4 0
usemtl moss
f 1 5 2
f 2 5 3
f 3 5 4
f 4 5 1
`;

describe('the library', () => {
  let window, view, linked;
  const treeRow = (name) =>
    window.page.locator('.sidebar .monaco-list-row', {
      has: window.page.getByText(name, { exact: true }),
    });
  const option = (name) => view.frame.getByRole('option', { name, exact: true });
  const doodads = () =>
    view.look(({ editor }) => [...editor.level.doodads].flatMap(([, cell]) => [...cell]));
  const entities = async () => Object.values(await view.records('entities'));
  const heightOf = (name) =>
    view.look(
      ({ editor }, name) => editor.scene.models.get({ source: 'doodad', name })?.box.max.y,
      name,
    );

  async function fromMenu(name, title) {
    await treeRow(name).click({ button: 'right' });
    await window.page.getByRole('menuitem', { name: title }).hover();
    await window.keyboard.press('Enter');
  }

  /** Opens a file in the XML editor, and waits for its picture. */
  async function openXml(file) {
    await window.quickOpen(file, file.split('/').at(-1));
    return until(async () => {
      const xml = await window.view('.measures');
      return (await xml.frame.evaluate('hillfort.editor.file')) === file && xml;
    });
  }

  before(async () => {
    const level = withMaskWhere(flatLevel(65), 'west', (x) => x <= 30);
    const folder = folderWith({
      'hillfort.json': '{}',
      [LEVEL]: writeDocument(levelFormat, level),
    });
    linked = folderWith({}, 'shared doodads');
    symlinkSync(linked, join(folder, 'Doodads'));
    window = await Workbench.open(folder, { file: LEVEL, width: 1500 });
    view = await window.levelView();
  });
  after(() => window.close());

  it('makes a doodad from a model, groups it, paints it inside a mask and undoes that', async () => {
    const outside = folderWith(
      { 'spire.obj': SPIRE, 'spire.mtl': 'newmtl moss\nKd 0.2 0.5 0.3\n' },
      'downloads',
    );
    await window.page.locator('.activitybar [aria-label^="Hillfort"]').first().click();
    await window.page.locator('.sidebar .monaco-button', { hasText: 'New from Files' }).click();
    await window.screenshot('library-welcome');
    await window.chooseFile('New from Files', join(outside, 'spire.obj'));
    await window.pick('Decoration');
    await treeRow('spire').waitFor();
    assert.match(window.read('Doodads/spire/spire.mtl'), /moss/);

    await view.button('tool.doodads').click();
    await view.button('add:spire').click();
    await view.fill('Group name', 'Forest');
    await until(async () => Object.values(await view.records('doodadGroups'))[0].name === 'Forest');
    await view.choose('Mask west', 'Confines');
    await view.drag([
      [20, 32],
      [42, 32],
    ]);
    const painted = await doodads();
    assert.ok(painted.length > 10, `${painted.length} were painted`);
    assert.ok(painted.every(({ kind, x }) => kind === 'spire' && x <= 30));
    await view.frame.locator('.live-count', { hasText: `${painted.length} doodads` }).waitFor();
    await treeRow('spire').getByText(`×${painted.length}`).waitFor();
    await option('spire').locator('img').waitFor();

    await window.keyboard.press('Control+z');
    await until(async () => (await doodads()).length === 0);
    await window.keyboard.press('Control+y');
    await until(async () => (await doodads()).length === painted.length);
    await window.screenshot('library-painted');
  });

  it('follows a changed model and a renamed folder, also behind a link', async () => {
    assert.equal(await heightOf('spire'), 4);
    writeFiles(linked, { 'spire/spire.obj': SPIRE.replace('v 0 4 0', 'v 0 6 0') });
    await until(async () => (await heightOf('spire')) === 6);

    renameSync(join(linked, 'spire'), join(linked, 'needle'));
    await treeRow('spire').getByText('missing').waitFor();
    await window.screenshot('library-renamed');
    await window.page.getByRole('button', { name: 'Update References' }).click();
    await until(async () => (await doodads()).every(({ kind }) => kind === 'needle'));
    assert.deepEqual(Object.values(await view.records('doodadGroups')), [
      { name: 'Forest', members: { needle: 1 } },
    ]);
  });

  it('shows shares, erases only the group, and fills the map', async () => {
    await window.command('Hillfort: Add the Starter Assets');
    await view.fill('Search the library', 'conifer');
    await view.button('add:pine').click();
    await view.fill('Weight of pine', 3);
    await view.frame.locator('[data-member="pine"]', { hasText: '75%' }).waitFor();
    await view.button('remove:needle').click();
    await view.frame.locator('[data-member="pine"]', { hasText: '100%' }).waitFor();

    await view.button('constraint.reset').click();
    const before = (await doodads()).length;
    await view.button('doodads.fill').click();
    await view.button('filter.apply').click();
    await until(async () => (await doodads()).length > before + 40);
    await view.button('tool.doodads').click();
    await view.idle();
    await window.screenshot('library-filled');

    await window.keyboard.down('Control');
    await view.click([24, 32]);
    await window.keyboard.up('Control');
    const near = (await doodads()).filter(({ x, z }) => Math.hypot(x - 24, z - 32) < 9);
    assert.deepEqual([...new Set(near.map(({ kind }) => kind))], ['needle']);
  });

  it('places an Object from the tree with a ghost that the wheel turns', async () => {
    await treeRow('Doodads').click();
    await treeRow('tower').click();
    await view.frame.locator('.tile[aria-label="tower"][aria-selected="true"]').waitFor();
    const { x, y } = await view.pointOf([45, 45]);
    await window.mouse.move(x, y, { steps: 2 });
    await until(() =>
      view.look(({ editor }) => editor.viewport.helpers.getObjectByName('ghost').children.length),
    );
    await window.mouse.wheel(0, -100);
    await until(async () => (await view.field('Turn').inputValue()) === '15');
    await view.idle();
    await window.screenshot('library-ghost');
    await view.click([45, 45]);
    const [{ object, rotation }] = await entities();
    assert.deepEqual([object, rotation], ['tower', [0, 15, 0]]);

    await window.command('Hillfort: Save as Object');
    await window.answer('The name of its folder', 'keep');
    await until(async () => (await entities())[0].object === 'keep');
    assert.match(window.read('Objects/keep/engine.xml'), /type="collider"/);
  });

  it('adjusts one doodad and turns it into an entity', async () => {
    await view.chooseAsset('boulder');
    await view.click([44, 28]);
    await view.fill('Scale', 2);
    await until(async () => (await doodads()).find(({ kind }) => kind === 'boulder').scale === 2);
    await window.screenshot('library-doodad-inspector');
    await view.button('doodads.toEntities').click();
    const entity = await until(async () =>
      (await entities()).find(({ object }) => object === 'boulder'),
    );
    assert.deepEqual(entity.scale, [2, 2, 2]);
    assert.ok(!(await doodads()).some(({ kind }) => kind === 'boulder'));
    await window.save();
  });

  it('edits an XML file in place, with undo, and follows its text', async () => {
    const file = 'Objects/post/editor.xml';
    const text = `<editor>\r\n\t<!-- Keep me. -->\r\n\t<box  size='1 2.0 1' position="0 1 0"/>\r\n\t<ours a="b"/>\r\n</editor>\r\n`;
    writeFiles(window.folder, { [file]: text });
    const xml = await openXml(file);
    const measures = (size) => xml.frame.locator('.measures', { hasText: size }).waitFor();
    await measures('1 × 2 × 1 m');
    await xml.frame.getByRole('treeitem', { name: 'Box' }).click();
    await xml.fill('Size x', 3);
    await measures('3 × 2 × 1 m');
    await window.save();
    assert.equal(window.read(file), text.replace("'1 2.0 1'", "'3 2.0 1'"));

    await xml.button('part.add').click();
    await xml.frame.getByRole('menuitem', { name: 'Cone' }).click();
    await xml.frame.locator('[aria-label="Cone"][aria-selected="true"]').waitFor();
    await window.screenshot('library-xml');
    await window.keyboard.press('Control+z');
    await until(async () => !(await window.isDirty()));
    await xml.frame.getByRole('treeitem', { name: 'Cone' }).waitFor({ state: 'detached' });

    writeFiles(window.folder, { [file]: '<editor>\n<box></editor>' });
    await xml.frame.getByText('Editing is locked').waitFor();
    writeFiles(window.folder, {
      [file]: '<editor><image src="leaf.png" mode="crossed" height="2"/></editor>',
    });
    await xml.frame.getByText('There is no file "leaf.png"').waitFor();
    const data = new Uint8Array([40, 160, 60, 255, 0, 0, 0, 0, 200, 60, 40, 255, 40, 160, 60, 255]);
    writeFiles(window.folder, { 'Objects/post/leaf.png': encode({ width: 2, height: 2, data }) });
    await measures('1 × 2 × 1 m · 8 triangles');
    await window.screenshot('library-cut-out');
    assert.deepEqual(window.errors, []);
  });

  describeWithFixtures('with real files', () => {
    const boxes = (xml) =>
      xml.frame
        .evaluate(`[...hillfort.preview.drawn.value].filter(([mesh]) => mesh.isMesh).map(([{ geometry }, path]) => {
        geometry.computeBoundingBox();
        return { path, box: [...geometry.boundingBox.min.toArray(), ...geometry.boundingBox.max.toArray()] };
      })`);
    const expected = () => JSON.parse(readFileSync(fixture('real-files/EXPECTED.json'), 'utf8'));
    const models = () => Object.keys(expected()).filter((path) => expected()[path].bbox);

    before(() => {
      for (const name of ['models', 'urho3d'])
        cpSync(fixture(`real-files/${name}`), join(window.folder, name), { recursive: true });
      cpSync(fixture('real-files/urho3d/Urho3D'), join(window.folder, 'Data'), { recursive: true });
      const parts = models().map(
        (path, index) => `<model src="../../${path}" position="${3 * index} 0 0"/>`,
      );
      writeFiles(window.folder, {
        'Objects/gallery/editor.xml': `<editor>${parts.join('\n')}</editor>`,
        'Objects/potion/engine.xml': window.read('Data/Objects/Potion.xml'),
        'Objects/ninja/editor.xml': window.read('Data/Objects/Ninja.xml'),
      });
    });

    it('shows every model with its known bounds', async () => {
      const xml = await openXml('Objects/gallery/editor.xml');
      const drawn = await boxes(xml);
      await window.screenshot('library-gallery');
      for (const [index, path] of models().entries()) {
        const [x0, y0, z0, x1, y1, z1] = expected()[path].bbox;
        const [near, far] = path.endsWith('.mdl') ? [-z1, -z0] : [z0, z1];
        const own = drawn.filter(({ path }) => path[0] === index).map(({ box }) => box);
        for (const [at, wanted] of [x0 + 3 * index, y0, near, x1 + 3 * index, y1, far].entries()) {
          const found = (at < 3 ? Math.min : Math.max)(...own.map((box) => box[at]));
          assert.ok(
            Math.abs(found - wanted) < 2e-3,
            `${path}: bound ${at} is ${found}, not ${wanted}`,
          );
        }
      }
      assert.deepEqual(window.errors, []);
    });

    it('shows a stand-in for the missing ninja, and changes one line of the potion', async () => {
      const ninja = await openXml('Objects/ninja/editor.xml');
      await ninja.frame.getByText('There is no file "Models/NinjaSnowWar/Ninja.mdl"').waitFor();
      await ninja.frame.locator('.measures', { hasText: '1 × 1 × 1 m' }).waitFor();
      await window.screenshot('library-ninja');
      await window.command('View: Close Editor');

      const file = 'Objects/potion/engine.xml';
      const before = window.read(file);
      const potion = await openXml(file);
      await potion.frame.getByRole('treeitem', { name: 'RigidBody' }).click();
      await potion.fill('Mass', 12);
      await window.save();
      await window.screenshot('library-potion');
      assert.equal(window.read(file), before.replace('"Mass" value="10"', '"Mass" value="12"'));
    });
  });

  describe('in its tree', () => {
    before(async () => {
      await window.command('View: Close All Editors');
      await window.quickOpen(LEVEL, 'glade.level.json');
      view = await window.levelView();
      await treeRow('keep').getByText('×1').waitFor();
    });

    it('selects and replaces instances, and duplicates, renames and deletes folders', async () => {
      await fromMenu('keep', 'Replace Instances');
      await window.pick('hut');
      await treeRow('hut').getByText('×1').waitFor();
      await fromMenu('hut', 'Select Instances');
      const [id] = Object.entries(await view.records('entities')).find(
        ([, { object }]) => object === 'hut',
      );
      await until(async () => (await view.selection()).join() === `entities/${id}`);

      await fromMenu('crate', 'Duplicate');
      await window.answer('The name of its folder', 'casket');
      await fromMenu('casket', 'Rename');
      await window.answer('The name of its folder', 'coffer');
      await treeRow('coffer').waitFor();
      assert.equal(
        window.read('Objects/coffer/editor.xml'),
        window.read('Objects/crate/editor.xml'),
      );
      await fromMenu('coffer', 'Delete');
      await window.page
        .locator('.monaco-dialog-box')
        .getByRole('button', { name: 'Delete' })
        .click();
      await treeRow('coffer').waitFor({ state: 'detached' });
      assert.equal(window.read('Objects/coffer/editor.xml'), undefined);
    });

    it("opens an Object's two files, and its instances follow unsaved edits", async () => {
      await fromMenu('hut', 'Open engine.xml');
      const xml = await window.view('.measures');
      await xml.button('part.add').click();
      await xml.frame.getByRole('menuitem', { name: 'Health' }).click();
      await xml.fill('Max', 40);
      const health = () =>
        view.look(
          ({ editor }) =>
            editor.toolContext().catalog.definitions.find(({ name }) => name === 'hut').components
              .health,
        );
      await until(async () => (await health())?.max === 40);
      await window.screenshot('library-engine');
      await window.save();
      await xml.button('open').click();
      await (
        await window.view('[role="treeitem"][aria-label="Stand-in"]')
      ).frame
        .getByRole('treeitem', { name: 'Cone' })
        .first()
        .click();
      await window.screenshot('library-editor');
      assert.deepEqual(window.errors, []);
    });

    it('adds a member that is dragged to a group, in a narrow, light window', async () => {
      writeFiles(window.folder, {
        '.vscode/settings.json': '{"workbench.colorTheme": "Light Modern"}',
      });
      await window.page.setViewportSize({ width: 1050, height: 800 });
      await window.page.locator('.monaco-workbench.vs').waitFor();
      await window.screenshot('library-light-xml');
      await window.page.locator('.tab', { hasText: 'glade' }).click();
      await view.button('tool.doodads').click();
      await view.idle();
      await window.screenshot('library-light-doodads');
      await (await view.asset('birch')).dragTo(view.frame.locator('.section.group'));
      await view.frame.locator('[data-member="birch"]', { hasText: '25%' }).waitFor();
    });
  });
});
