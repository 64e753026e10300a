import assert from 'node:assert/strict';
import { withEntities } from '../../src/core/model/level/entities';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { hillfort, sampleWith } from '../support/files';
import { riverLand, withLine } from '../support/pieces';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/farm.level.json';
const FIELD = [
  [38, 41],
  [53, 42],
  [52, 54],
  [38, 53],
];
/** The player and a guard start south of a river, and the guard's patrol leads across it. */
const FARM = withEntities(withLine(riverLand(), 'walk', [25, 44, 25, 12], { kind: 'patrol' }), [
  ['start', { object: 'start', anchor: 'ground', position: [30.5, 0, 43] }],
  [
    'guard',
    {
      object: 'guard',
      anchor: 'ground',
      position: [25, 0, 44],
      components: { patrol: { start: 'walk0', speed: 3 }, spear: null },
    },
  ],
]);

describe('a fence and a bridge in VS Code', () => {
  let window, view;
  const choose = (kind) => view.frame.getByRole('option', { name: kind, exact: true }).click();
  const piecesNamed = (name) =>
    view.look(
      ({ editor }, name) =>
        [...editor.scene.entities.drawn.values()]
          .filter(({ entity }) => entity.name === name)
          .map(({ entity: { source, world } }) => ({ node: source.id, at: world.position })),
      name,
    );
  const fences = async () => (await piecesNamed('fence')).length;

  before(async () => {
    window = await Workbench.open(sampleWith({ [FILE]: writeDocument(levelFormat, FARM) }), {
      file: FILE,
    });
    await window.command('View: Toggle Primary Side Bar Visibility');
    view = await window.levelView();
    await view.zoomTo([34, 38], 62);
    await view.click([12, 50]);
    await view.pressUntilActive('n', 'tool.graph');
  });
  after(() => window?.close());

  it('fences a field with five clicks', async () => {
    await choose('Row');
    for (const corner of [...FIELD, FIELD[0]]) await view.click(corner);
    assert.ok(Math.abs((await fences()) - 27) <= 2);
    assert.equal((await piecesNamed('fencePost')).length, 4);
    await window.screenshot('rows-field');
  });

  it('bridges the river with a road of two clicks', async () => {
    await choose('Road');
    for (const end of [
      [30, 52],
      [30, 16],
    ])
      await view.click(end);
    await window.keyboard.press('Escape');
    assert.ok((await piecesNamed('Bridge deck')).length >= 4);
    assert.ok((await view.groundHeight(30, 32)) < 3);
    await window.screenshot('rows-road');
  });

  it('leads from a piece to its link, which opens as a gate and closes on undo', async () => {
    await view.button('tool.select').click();
    await view.zoomTo([44, 50], 30);
    const all = await piecesNamed('fence');
    const { node, at } = all.reduce((a, b) =>
      b.at[2] - Math.abs(b.at[0] - 45) > a.at[2] - Math.abs(a.at[0] - 45) ? b : a,
    );
    // On a picket, and not between two.
    await view.click([at[0] + 0.17, at[1] + 0.65, at[2]]);
    assert.deepEqual(await view.selection(), [`graphNodes/${node}`]);
    await view.frame.locator('vscode-checkbox[aria-label="Gate"]').click();
    await until(async () => (await fences()) === all.filter((each) => each.node !== node).length);
    await view.idle();
    await window.screenshot('rows-gate');
    await view.frame.locator('canvas.viewport').focus();
    await window.keyboard.press('Control+z');
    await until(async () => (await fences()) === all.length);
  });

  it('stores only the lines, and lists the pieces in `info`', async () => {
    await window.save();
    assert.deepEqual(Object.keys(JSON.parse(window.read(FILE)).entities), ['guard', 'start']);
    const { entities } = JSON.parse(hillfort(window.folder, 'info', FILE, '--json').stdout);
    assert.equal(entities.filter(({ object }) => object === 'fence').length, await fences());
  });

  it('walks over the bridge in Play, as does the guard', async () => {
    const walkers = () =>
      view.look(({ editor }) =>
        editor.viewport.scene
          .getObjectByName('Cast')
          .children.map(({ position }) => position.toArray()),
      );
    const heights = [];
    const allPass = (z) =>
      until(async () => {
        const places = await walkers();
        heights.push(...places.map((place) => place[1]));
        return places.length === 2 && places.every((place) => place[2] < z);
      });
    await view.frame.locator('canvas.viewport').focus();
    await window.keyboard.press('Alt+p');
    await until(() =>
      view.look(({ editor }) => editor.viewport.scene.getObjectByName('Cast')?.children.length),
    );
    // Figures stand at the origin until the first frame places them.
    await until(async () => (await walkers()).every((place) => place[2] > 0));
    await window.keyboard.down('w');
    await allPass(38);
    await window.keyboard.press('p');
    await window.screenshot('rows-crossing');
    await window.keyboard.press('p');
    await window.keyboard.down('w');
    await allPass(25);
    await window.keyboard.up('w');
    assert.ok(Math.min(...heights) > 4.8, `Someone fell in, down to ${Math.min(...heights)} m.`);
    assert.deepEqual(window.errors, []);
  });
});
