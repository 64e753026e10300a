import assert from 'node:assert/strict';
import { writePaintedWater, readPaintedWater } from '../../src/core/model/heightfield/heights';
import { levelFormat } from '../../src/core/model/level/level';
import { writeDocument } from '../../src/core/records/writeDocument';
import { readSlopes } from '../../src/core/scene/terrain/constraint';
import { readRecordText } from '../../src/core/records/validate';
import { sampleWith } from '../support/files';
import { flatLevel } from '../support/headlessEditor';
import { Repository } from '../support/review/git';
import { ruledLevel, withCone, withinCircle } from '../support/scatterLevels';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

const LEVEL = 'Levels/woods.level.json';

describe('a forest that keeps itself up to date', () => {
  let window, view, repository;
  /** With any stroke under way. */
  const doodads = (isGrown = true) =>
    view.look(
      ({ editor }, isGrown) =>
        [...editor.store.shown.value.doodads].flatMap(([id, cell]) =>
          id.includes('~') === isGrown ? [...cell] : [],
        ),
      isGrown,
    );
  const near = (list, [x, z], radius) =>
    list.filter((one) => Math.hypot(one.x - x, one.z - z) < radius);
  const rules = async () => Object.values(await view.records('scatterRules'));
  const option = (name) => view.frame.getByRole('option', { name, exact: true });
  const look = (pose) => view.lookFrom(pose);

  before(async () => {
    const hollow = withCone(flatLevel(97), [20, 70, 14], -3);
    const land = withinCircle(
      hollow,
      readPaintedWater,
      writePaintedWater,
      [20, 70, 14],
      () => -0.6,
    );
    const folder = sampleWith({ [LEVEL]: writeDocument(levelFormat, ruledLevel({}, land)) });
    repository = new Repository({}, folder);
    window = await Workbench.open(folder, { file: LEVEL, height: 900 });
    view = await window.levelView();
    await look({ focus: [48, 0, 48], yaw: 0, pitch: -50, distance: 110 });
  });

  after(() => window.close());

  it('fills the map with a rule, which is one line of the file', async () => {
    await view.button('tool.doodads').click();
    await option('forest').click();
    await window.screenshot('scatter-group');
    await view.button('doodads.fillByRule').click();
    await view.fill('Density', 0.04);
    await until(async () => (await doodads()).length > 300);
    await view.idle();
    await window.screenshot('scatter-rule');
    await window.save();
    assert.match(window.read(LEVEL), /"scatterRules": \{\n.*"density": 0\.04.*\n {2}\}/);
    assert.doesNotMatch(window.read(LEVEL), /\["pine"/);
  });

  it('takes the trees off the cliffs of a hill as it is raised, and moves no other', async () => {
    const before = await doodads();
    await view.button('tool.terrain').click();
    await view.fill('Radius', 16);
    await view.fill('Power', 1);
    const [from, to] = await Promise.all(
      [
        [56, 40],
        [64, 40],
      ].map((place) => view.pointOf(place)),
    );
    await window.mouse.move(from.x, from.y);
    await window.mouse.down();
    await until(async () => {
      for (const { x, y } of [to, from]) await window.mouse.move(x, y, { steps: 2 });
      return (await doodads()).length < before.length - 10;
    });
    await window.mouse.up();
    await view.idle();
    await window.screenshot('scatter-hill');
    await window.save();

    const after = await doodads();
    const slopes = readSlopes(readRecordText(levelFormat, window.read(LEVEL)).doc);
    const isOnCliff = ({ x, z }) => slopes[Math.round(z) * 97 + Math.round(x)] > 35;
    assert.ok(before.some(isOnCliff) && !after.some(isOnCliff));
    const known = new Set(before.map((one) => JSON.stringify(one)));
    assert.ok(after.every((one) => known.has(JSON.stringify(one))));
  });

  it('lets sand follow the water', async () => {
    await view.button('brush.paint').click();
    await view.button('layer.add').click();
    await view.frame.getByRole('menuitem', { name: 'Sand' }).click();
    await view.button('layer.addRule').click();
    await view.frame.getByRole('menuitem', { name: 'By the water' }).click();
    await until(async () => Object.values(await view.records('layers'))[0].rule.nearWater === 5);
    await view.button('layer.removeRule').scrollIntoViewIfNeeded();
    await view.idle();
    await window.screenshot('scatter-sand');
  });

  it('keeps a clearing and a moved tree when the density rises', async () => {
    await view.button('tool.doodads').click();
    await window.keyboard.down('Control');
    await view.click([70, 78]);
    await window.keyboard.up('Control');
    assert.deepEqual(near(await doodads(), [70, 78], 9), []);

    await view.button('tool.select').click();
    const [tree] = near(await doodads(), [48, 84], 8);
    await view.click([tree.x, 2.5, tree.z]);
    await view.tab('Inspector').click();
    await view.frame.locator('.scatter-note').waitFor();
    await window.screenshot('scatter-selected');
    await view.drag([
      [tree.x, 2.5, tree.z],
      [70, 2.5, 78],
    ]);
    const moved = await doodads(false);
    assert.equal(moved.length, 1);

    await window.save();
    repository.commit({});
    const { length } = await doodads();
    await view.tab('Rules').click();
    await view.fill('Density', 0.06);
    await until(async () => (await doodads()).length > 1.3 * length);
    assert.deepEqual(near(await doodads(), [70, 78], 9), []);
    assert.deepEqual(await doodads(false), moved);
  });

  it('shows in the review what the changes grew', async () => {
    await view.button('review.compare').click();
    await window.pick('HEAD');
    await view.frame.getByText(/Forest: density 0\.04 to 0\.06, about \d+ more trees/).click();
    await view.idle();
    await window.screenshot('scatter-review');
    await view.button('review.stop').click();
  });

  it('freezes the rule, and undoes that', async () => {
    const { length } = await doodads();
    await view.button('scatter.freeze').click();
    await until(async () => (await rules()).length === 0);
    assert.deepEqual([(await doodads()).length, (await doodads(false)).length], [0, length + 1]);
    await view.idle();
    await window.keyboard.press('Control+z');
    await until(async () => (await doodads()).length === length);
  });

  it('grows ground cover only near the camera', async () => {
    const tufts = () =>
      view.look(({ editor }) =>
        editor.scene.cover.field.object.children.reduce((sum, { count }) => sum + count, 0),
      );
    await view.button('tool.doodads').click();
    await view.tab('Groups').click();
    await option('meadow').click();
    await window.command('Hillfort: Fill the Map with Doodads');
    await view.frame.getByRole('menuitem').first().click();
    await view.frame.locator('vscode-checkbox[aria-label="Ground cover"]').click();
    await view.frame.locator('[data-field="Draw distance"]').waitFor();
    // The brush has a field of that name too.
    await view.frame.locator('.scatter-rule [data-field="Spacing"] input').click();
    for (const key of ['Control+a', '0', 'Enter']) await window.keyboard.press(key);
    await until(async () =>
      (await rules()).some(({ groundCover, spacing }) => groundCover && !spacing),
    );
    await view.fill('Density', 4);
    await look({ focus: [48, 0, 48], yaw: 0, pitch: -60, distance: 200 });
    assert.equal(await tufts(), 0);
    await look({ focus: [68, 1, 76], yaw: 20, pitch: -12, distance: 9 });
    await until(async () => (await tufts()) > 500);
    await window.screenshot('scatter-cover');
    const { calls, triangles } = await view.look(
      ({ editor }) => editor.viewport.renderer.info.render,
    );
    assert.ok(calls <= 400 && triangles <= 2_000_000, `${calls} calls and ${triangles} triangles`);
    assert.deepEqual(window.errors, []);
  });
});
