import assert from 'node:assert/strict';
import { sampleWith, writeFiles } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/outpost.level.json';
const SIZE = { width: 1400, height: 900 };

describe('the layout and the view modes', () => {
  let window, view, original;
  const press = (keys) => window.keyboard.press(keys);
  const row = (name) => view.frame.getByRole('treeitem', { name, exact: true });
  const canvas = () => view.frame.locator('canvas.viewport');
  const share = () =>
    canvas().evaluate(
      ({ clientWidth, clientHeight }) => (clientWidth * clientHeight) / (innerWidth * innerHeight),
    );
  const shownFields = () =>
    view.frame
      .locator('.pane.right .field:visible')
      .evaluateAll((fields) => fields.map(({ dataset }) => dataset.field));
  /** The kinds of the graphs whose nodes are drawn. */
  const revealed = () =>
    view.look(({ editor }) =>
      editor.scene.pickables
        .get('graphNodes')
        .diagrams.entries.filter(({ object }) => object.markers.visible)
        .map(({ graph }) => graph.kind),
    );
  const eventually = (read, expected) =>
    until(async () => (assert.deepEqual(await read(), expected), true));
  const shot = async (name) => {
    await view.idle();
    await window.screenshot(`layout-${name}`);
  };

  before(async () => {
    window = await Workbench.open(sampleWith(), { file: FILE, ...SIZE });
    view = await window.levelView();
    original = window.read(FILE);
  });
  afterEach(() => assert.deepEqual(window.errors, []));
  after(() => window?.close());

  it('gives the viewport 65% and the outliner 15 rows, with the Explorer open', async () => {
    await window.page.locator('.explorer-folders-view').waitFor();
    await shot('default');
    assert.ok((await share()) >= 0.65, `${await share()}`);
    const list = await view.frame.getByRole('tree').boundingBox();
    const first = await view.frame.getByRole('treeitem').first().boundingBox();
    assert.ok(list.height / first.height >= 15, `${list.height / first.height} rows`);
  });

  it('names each tool under its job', async () => {
    const jobs = { Land: 'Terrain', Dress: 'Doodads', Build: 'Solid', Logic: 'Graph' };
    for (const [name, tool] of Object.entries(jobs))
      await view.frame.getByRole('group', { name }).getByText(tool).waitFor();
  });

  it('hides every panel with one key, and brings the same ones back', async () => {
    await view.button('tool.terrain').click();
    await view.button('toggleConsole').click();
    await shot('terrain');
    await canvas().focus();
    await press('z');
    await eventually(() => view.frame.locator('.pane').count(), 0);
    await press('z');
    await eventually(() => view.frame.locator('.pane:is(.left, .right, .bottom)').count(), 3);
    await view.button('toggleConsole').click();
    await view.button('tool.select').click();
  });

  it('shows the nodes of a graph only while it is wanted', async () => {
    assert.deepEqual(await revealed(), []);
    await row('Road guard').click();
    await eventually(revealed, ['patrol']);
    await row('Gate plate').click();
    await eventually(revealed, []);
    await view.button('tool.graph').click();
    await until(async () => (await revealed()).includes('wall'));
    await view.button('tool.select').click();
    await eventually(revealed, []);
  });

  it('keeps options in a panel that drops down, and that Esc closes without deselecting', async () => {
    await view.button('snapOptions').click();
    await view.fill('Angle', 45);
    assert.equal(await view.look(({ editor }) => editor.snapping.value.angle), 45);
    await view.button('selectOptions').click();
    await view.choose('Axes', 'Local');
    await shot('options');
    await view.button('selectOptions').focus();
    await press('Escape');
    await eventually(() => view.frame.locator(':popover-open').count(), 0);
    assert.equal((await view.selection()).length, 1);
  });

  it('starts the inspector with the name and the transform, and searches it', async () => {
    assert.deepEqual((await shownFields()).slice(0, 4), ['Name', 'Position', 'Rotation', 'Scale']);
    const search = view.field('Search the inspector');
    await search.fill('tags');
    await eventually(shownFields, ['Tags']);
    await search.fill('trigger pos');
    await eventually(shownFields, ['Position']);
    await shot('search');
    await search.fill('nonesuch');
    await view.frame.getByText('No field matches').waitFor();
    await search.fill('');
  });

  it('draws the wire from the plate to the gate, and follows an edit of the script', async () => {
    const label = view.frame.locator('.world-label', { hasText: 'openGate' });
    await view.viewMode('Wiring');
    await label.waitFor();
    await shot('wiring');
    const script = 'Scripts/plate.script.json';
    const text = window.read(script);
    writeFiles(window.folder, { [script]: text.replace('openGate', 'ring') });
    await label.waitFor({ state: 'detached' });
    writeFiles(window.folder, { [script]: text });
    await view.viewMode('Shaded');
  });

  it('draws each other view mode from the one menu, and leaves the file alone', async () => {
    const lines = () => view.look(({ editor }) => editor.viewport.renderer.info.render.lines);
    await row('Camp gate').click();
    await view.viewMode('Wireframe');
    await until(async () => (await lines()) > 10_000);
    await shot('wireframe');
    await view.viewMode('Wireframe');
    await until(async () => (await lines()) < 10_000);
    for (const mode of ['Slope', 'Collision', 'Navigation']) {
      await view.viewMode(mode);
      await view.frame.locator('.legend', { hasText: mode }).waitFor();
    }
    await view.button('overlays').click();
    await shot('modes');
    await view.frame.getByRole('menuitem', { name: 'Shaded' }).click();
    await eventually(() => view.frame.locator('.legend').count(), 0);
    assert.deepEqual([await window.isDirty(), window.read(FILE)], [false, original]);
  });

  it('is usable at half width, in the light and the high-contrast theme', async () => {
    await window.command('View: Close Primary Side Bar');
    for (const [theme, name] of [
      ['Default Light Modern', 'light'],
      ['Default High Contrast', 'high-contrast'],
    ]) {
      writeFiles(window.folder, {
        '.vscode/settings.json': JSON.stringify({ 'workbench.colorTheme': theme }),
      });
      await view.frame.locator(`body.vscode-${name}`).waitFor();
      for (const width of [SIZE.width, SIZE.width / 2]) {
        await window.page.setViewportSize({ ...SIZE, width });
        await until(() =>
          view.frame.evaluate((width) => Math.abs(width - innerWidth - 48) < 5, width),
        );
        await shot(`${name}-${width}`);
      }
      assert.ok((await share()) >= 0.55, `${await share()}`);
      const overflows = (bar) => bar.scrollWidth > bar.clientWidth || bar.offsetHeight > 45;
      assert.equal(await view.frame.getByRole('toolbar').evaluate(overflows), false);
    }
    await view.button('tool.terrain').click();
    await shot('half-terrain');
  });
});
