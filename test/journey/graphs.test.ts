import assert from 'node:assert/strict';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { folderWith, hillfort } from '../support/files';
import { levelWithHeights } from '../support/graphLevels';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const FILE = 'Levels/camp.level.json';
const CONFIG = {
  graphKinds: { zipline: { variables: { speed: { type: 'number', default: 5 } } } },
};
const CORNERS = [
  [30, 24],
  [62, 24],
  [62, 52],
  [30, 52],
];

describe('graphs, by mouse and keys', () => {
  let window, view;
  const nodesOf = async (kind) =>
    Object.entries(await view.records('graphNodes')).filter(([, node]) => node.kind === kind);
  const linkCount = async (kind) =>
    (await nodesOf(kind)).flatMap(([, { next = [] }]) => next).length;
  const choose = (kind) => view.frame.getByRole('option', { name: kind, exact: true }).click();
  const clickAll = async (places) => {
    for (const place of places) await view.click(place);
  };
  const pressUntil = async (key, condition) => {
    await window.keyboard.press(key);
    await until(condition);
    await view.idle();
  };
  const finishChain = () =>
    pressUntil('Escape', () => view.look(({ editor }) => !editor.takeover.value));

  before(async () => {
    const folder = folderWith({
      'hillfort.json': JSON.stringify(CONFIG),
      [FILE]: writeDocument(levelFormat, levelWithHeights(97)),
    });
    window = await Workbench.open(folder, { file: FILE });
    await window.command('View: Toggle Primary Side Bar Visibility');
    view = await window.levelView();
    await view.zoomTo([48, 48], 105);
    await view.click([48, 60]);
    await view.pressUntilActive('n', 'tool.graph');
  });
  after(() => window.close());

  it('builds a walled camp with a gate and a patrol', async () => {
    await choose('Wall');
    await clickAll([...CORNERS, CORNERS[0]]);
    assert.equal(await linkCount('wall'), 4);
    await view.fill('Height', 4);
    await until(async () => (await nodesOf('wall')).every(([, { height }]) => height === 4));

    // Two posts on the south side, and no wall between them.
    await clickAll([
      [40, 52],
      [52, 52],
    ]);
    await window.keyboard.down('Control');
    await view.click([46, 52]);
    await window.keyboard.up('Control');
    assert.deepEqual([(await nodesOf('wall')).length, await linkCount('wall')], [6, 5]);

    await choose('Patrol');
    await clickAll([[38, 32], [54, 32], [46, 44], CORNERS[2]]);
    await view.frame.getByText('A patrol node cannot be linked to a wall node').first().waitFor();
    const { x, y } = await view.pointOf([36, 44]);
    await window.mouse.move(x, y);
    await view.idle();
    await window.screenshot('graphs-drawing');
    await pressUntil('Shift+J', async () => (await linkCount('patrol')) === 3);
    await view.fill('Wait', 2);
    await until(
      async () => (await nodesOf('patrol')).filter(([, { wait }]) => wait === 2).length === 1,
    );
    await window.screenshot('graphs-camp');

    await window.save();
    const { graphs } = JSON.parse(hillfort(window.folder, 'info', FILE, '--json').stdout);
    assert.deepEqual(graphs.map(({ kind, nodes, links }) => [kind, nodes.length, links]).sort(), [
      ['patrol', 3, 3],
      ['wall', 6, 5],
    ]);
  });

  it('selects, reverses, splits and unlinks with keys, and moves a node with the gizmo', async () => {
    await view.click([46, 44]);
    await view.pressUntilActive('w', 'gizmo.move');
    const [thing] = await view.selection();
    const node = async () => (await view.records('graphNodes'))[thing.split('/')[1]];
    const [successor] = (await node()).next;
    await pressUntil('Shift+U', async () => (await node()).next[0] !== successor);

    const start = await view.positionOf(thing);
    const handle = await view.handleOf(start, 0);
    await view.drag([handle, handle.with(0, handle[0] + 5)]);
    assert.ok(Math.abs((await node()).position[0] - start[0] - 5) < 1);

    await pressUntil('k', async () => (await linkCount('patrol')) === 4);
    await pressUntil('u', async () => (await linkCount('patrol')) === 2);
    await pressUntil('Control+z', async () => (await linkCount('patrol')) === 4);
    await pressUntil('Shift+K', async () => (await view.selection()).length === 4);
    await view.tab('Graphs').click();
    await window.screenshot('graphs-selected');
    await view.frame.getByRole('option', { name: 'Wall 6 nodes, 5 links' }).click();
    await until(async () => (await view.selection()).length === 6);
  });

  it('draws a road, and gives the old ground back when it is moved', async () => {
    const [spot, middle] = [
      [33, 67],
      [48, 66],
    ];
    const untouched = await view.groundHeight(...spot);
    await view.button('tool.graph').click();
    await choose('Road');
    await clickAll([[12, 66], middle, [86, 70]]);
    await finishChain();
    const levelled = await view.groundHeight(...spot);
    assert.ok(Math.abs(levelled - untouched) > 0.2, `from ${untouched} to ${levelled}`);
    assert.deepEqual(Object.keys(await view.records('layers')), ['road']);
    await window.screenshot('graphs-road');

    await view.drag([middle, [44, 88]]);
    assert.equal(await view.groundHeight(...spot), untouched);
    await window.screenshot('graphs-road-moved');
    await pressUntil('Control+z', async () => (await view.groundHeight(...spot)) === levelled);
  });

  it('warns of a river that runs uphill until it is reversed', async () => {
    await choose('River');
    await clickAll([
      [16, 50],
      [16, 12],
    ]);
    const warning = view.frame.getByRole('status').filter({ hasText: 'It runs uphill' });
    await warning.waitFor();
    await window.screenshot('graphs-uphill');
    await view.button('graph.reverse').click();
    await warning.waitFor({ state: 'detached' });
  });

  it('fills a concave swamp and a pond once their loops are closed', async () => {
    const notice = view.frame.getByRole('status').filter({ hasText: 'Close the loop' });
    const outlines = {
      Swamp: [
        [36, 76],
        [62, 76],
        [60, 90],
        [50, 82],
        [38, 92],
      ],
      Water: [
        [66, 58],
        [68, 40],
        [86, 40],
        [88, 60],
      ],
    };
    for (const [kind, corners] of Object.entries(outlines)) {
      await choose(kind);
      await clickAll(corners);
      await notice.waitFor();
      await view.click(corners[0]);
      await notice.waitFor({ state: 'detached' });
      assert.equal(await linkCount(kind.toLowerCase()), corners.length);
    }
    const [[, { level }], ...others] = await nodesOf('water');
    assert.ok(Math.abs(level - (await view.groundHeight(66, 58)) - 0.3) < 0.05);
    assert.deepEqual(
      others.map(([, node]) => node.level),
      [level, level, level],
    );
    await window.screenshot('graphs-areas');
  });

  it("draws a team's own kind, with its variables", async () => {
    await choose('Zipline');
    await clickAll([
      [70, 12],
      [80, 30],
    ]);
    await view.fill('Speed', 9);
    await until(async () => (await nodesOf('zipline')).some(([, { speed }]) => speed === 9));
    assert.equal(await linkCount('zipline'), 1);
  });

  it('selects a wall by its face, even with the nodes hidden', async () => {
    await view.button('tool.select').click();
    await view.click([58, (await view.groundHeight(58, 24)) + 2.5, 24]);
    const [thing] = await view.selection();
    assert.ok(Math.abs((await view.positionOf(thing))[0] - 62) < 0.5);
  });

  it('hides nodes and links in play, and keeps the wall and the swamp', async () => {
    const drawn = () =>
      view.look(({ editor }) => ({
        helpers: editor.viewport.helpers.visible,
        scenery: editor.scene.scenery.entries.map(({ graph }) => graph.kind).sort(),
      }));
    await view.viewMode('Graph Nodes');
    await view.click([22, 58]);
    await window.screenshot('graphs-at-rest');
    await view.button('play').click();
    await until(() => view.look(({ editor }) => editor.viewport.rig.pose.distance < 20));
    assert.deepEqual(await drawn(), { helpers: false, scenery: ['swamp', 'wall'] });
    await window.screenshot('graphs-play');
    assert.deepEqual(window.errors, []);
  });
});
