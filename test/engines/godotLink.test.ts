import assert from 'node:assert/strict';
import { join } from 'node:path';
import { godotPath } from '../../scripts/tools/programs.mjs';
import { HOLES, writeSamples } from '../../src/core/model/heightfield/channel';
import { writeHeights } from '../../src/core/model/heightfield/heights';
import { withDoodadsAdded } from '../../src/core/scene/doodads/doodads';
import { groundHeight } from '../../src/core/scene/terrain/ground';
import { linkTo } from '../support/link';
import { until } from '../support/until';
import { assertClose } from '../unit/io/support';
import { GodotProject } from './godot/project';
import { assertPlaces, bakedSample, needs, SAMPLE_LEVEL } from './sample';

describe('Godot on the live link', () => {
  let editor, game, file;

  const evaluate = (source) => game.ask('evaluate', source);
  const caughtUp = () =>
    until(async () => (assertPlaces(await game.ask('places'), editor.scene()), true));

  before(async function () {
    needs(this, godotPath);
    const sample = await bakedSample();
    const project = new GodotProject({ 'outpost.level.bin': sample.bytes });
    assert.deepEqual(project.import(), []);
    file = join(sample.project, SAMPLE_LEVEL);
    editor = await linkTo(file);
    editor.update('early', { position: [1, 2, 3] });
    game = project.run({ env: { HILLFORT_LINK: editor.url, HILLFORT_START: '200 17.5 190' } });
    await game.ask('open', 'outpost.level.bin');
    await evaluate('level.entity("tower-east").add_child(Timer.new())');
  });

  afterEach(() => assert.deepEqual(editor?.problems ?? [], []));

  after(async () => {
    await game?.close();
    await editor?.close();
  });

  it('catches up with what was edited since the bake', caughtUp);

  it('moves a tower with its collision, and keeps its node', async () => {
    editor.update('tower-east', { position: [219, 0, 180], rotation: [0, 30, 0] });
    await caughtUp();
    const [top] = await game.ask('surfaces', [[219, 180]]);
    assert.ok(top > groundHeight(editor.level, 219, 180) + 5, `${top}`);
    const kept =
      'return level.entity("tower-east").find_children("*", "Timer", false, false).size()';
    assert.equal(await evaluate(kept), 1);
  });

  it('changes a field', async () => {
    editor.update('guard-road', { components: { health: { max: 7 } } });
    const read = 'return level.entity("guard-road").get_meta("components").health.max';
    await until(async () => (await evaluate(read)) === 7);
  });

  it('raises sculpted ground with what stands on it, and opens a hole', async () => {
    const hill = { column: 186, row: 186, width: 12, depth: 12 };
    const tree = { kind: 'oak', x: 190, y: 0, z: 191, yaw: 9, scale: 1, pitch: 0, roll: 0 };
    editor.edit((level) => withDoodadsAdded(level, [{ ...tree, source: '' }]));
    await caughtUp();
    editor.edit((level) => {
      const raised = writeHeights(level, new Array(144).fill(40), hill);
      return writeSamples(raised, HOLES, [1], { column: 194, row: 194, width: 1, depth: 1 });
    });
    await caughtUp();
    // On both sides of the border between two tiles.
    const [west, east, hole] = await game.ask('surfaces', [
      [191.5, 188.2],
      [192.5, 188.2],
      [194.5, 194.4],
    ]);
    assertClose([west, east], [40, 40]);
    assert.equal(hole, null);
    assertClose([await evaluate('return level.terrain().data.height_at(190.2, 190.7)')], [40]);
  });

  it('adds, resizes, reparents and removes entities', async () => {
    const block = (height) => ({ solid: { type: 'solid', shape: 'ramp', size: [2, height, 2] } });
    for (const height of [2, 6]) {
      editor.update('block', { position: [100, 90, 100], components: block(height) });
      await until(async () => {
        assertClose(await game.ask('surfaces', [[100, 100]]), [90 + height / 2], 0.05);
        return true;
      });
    }
    const drawnHeight = 'return level.entity("block").get_node("Mesh").get_aabb().size.y';
    assertClose([await evaluate(drawnHeight)], [6]);
    editor.update('early', { parent: 'block', object: 'chest' });
    await caughtUp();
    editor.update('block', undefined);
    await caughtUp();
  });

  it('starts at the cursor, and tells the editor where the player is', async () => {
    await evaluate(`level.player = Node3D.new()
level.add_child(level.player)
level.player.global_transform = level.start_transform()`);
    const player = await until(async () => (await evaluate('pass'), editor.status.players[0]));
    assertClose(player.position, [200, 17.5, 190]);
  });

  it('connects again when the editor is back', async () => {
    await editor.close();
    editor = await linkTo(file, { url: editor.url });
    await caughtUp();
  });
});
