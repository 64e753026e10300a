import assert from 'node:assert/strict';
import { roundVec3, transformOf, transformPoint } from '../../../../src/core/base/math/transform';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { changedIds, resolveScene } from '../../../../src/core/scene/level/scene';
import { loadBooleans } from '../../../../src/core/scene/solids/booleans';
import { builtSolids, solidsOf } from '../../../../src/core/scene/solids/solids';
import { Game } from '../../../../src/runtime/game';
import { cutterAt, levelWith, sceneWith, solidAt, volumeOf } from '../../../support/solids';

const meshOf = (scene, id) => solidsOf(scene).get(id)[0].mesh;
const volumes = (scene) =>
  Object.fromEntries(
    builtSolids(scene).map(({ placed, mesh }) => [placed.entity, +volumeOf(mesh).toFixed(3)]),
  );
const moved = (scene, id, position) => {
  const { entities } = scene.level;
  const level = { ...scene.level, entities: entities.set(id, { ...entities.get(id), position }) };
  return resolveScene(level, emptyCatalog, scene);
};
/** How many holes go through a mesh of one piece. */
const genusOf = ({ positions, indices }) => 1 - (positions.length / 3 - indices.length / 6) / 2;

describe('solids in the Scene', () => {
  before(loadBooleans);

  it('a cutter cuts only the solids with its parent, however large they are', () => {
    const scene = sceneWith({
      group: {},
      room: solidAt([0, 0, 0], [8, 4, 8]),
      plaza: solidAt([0, 0, 0], [1000, 1, 1000]),
      hollow: cutterAt([0, 0.2, 0], [7, 3.6, 7]),
      pillar: solidAt([0, 0, 0], [1, 4, 1], {}, { parent: 'group' }),
      gone: solidAt([0, 1, 0], [1, 1, 1]),
    });
    assert.deepEqual(volumes(scene), { pillar: 4, plaza: 999960.8, room: 79.6 });
  });

  it('a doorway that is flush with both faces of a wall leaves no film, at any angle', () => {
    for (let yaw = 0; yaw < 360; yaw += 7) {
      const wall = { position: [103.3, 7.1, -48.9], rotation: [0, yaw, 0] };
      const door = roundVec3(transformPoint(transformOf(wall), [1.1, 0.3, 0]));
      const scene = sceneWith({
        wall: solidAt(wall.position, [6, 3, 0.3], {}, wall),
        door: cutterAt(door, [1, 2, 0.3], {}, { rotation: wall.rotation }),
      });
      const mesh = meshOf(scene, 'wall');
      assert.deepEqual([genusOf(mesh), mesh.indices.length / 3], [1, 32], `at ${yaw}°`);
    }
  });

  it('an edit rebuilds only what it reaches, and a building that moves whole is not cut again', () => {
    const first = sceneWith({
      house: {},
      wall: solidAt([0, 0, 0], [6, 3, 1], {}, { parent: 'house' }),
      far: solidAt([9, 0, 0], [6, 3, 1], {}, { parent: 'house' }),
      door: cutterAt([0, 0, 0], [1, 2, 2], {}, { parent: 'house' }),
    });
    assert.deepEqual(volumes(first), { far: 18, wall: 16 });
    const slid = moved(first, 'door', [1, 0, 0]);
    assert.deepEqual(changedIds(solidsOf(first), solidsOf(slid)), ['door', 'wall']);
    const wall = meshOf(slid, 'wall');
    assert.equal(meshOf(moved(slid, 'house', [3.3, 1, 70.1]), 'wall'), wall);
    assert.deepEqual(volumes(moved(slid, 'door', [9, 0, 0])), { far: 16, wall: 18 });
  });

  it('a solid that cannot be built is left out, and the rest is built', () => {
    const bowTie = {
      shape: 'prism',
      corners: [
        [0, 0],
        [1, 1],
        [1, 0],
        [0, 1],
      ],
    };
    const scene = sceneWith({
      flat: solidAt([0, 0, 0], [1, 0, 1]),
      shrunk: solidAt([0, 0, 0], [1, 1, 1], {}, { scale: [1, 0, 1] }),
      huge: solidAt([0, 0, 0], [1e30, 1, 1]),
      crossed: solidAt([0, 0, 0], [1, 1, 1], bowTie),
      crossedCutter: cutterAt([0, 0, 0], [1, 1, 1], bowTie),
      lost: solidAt([1e300, 0, 0], [1, 1, 1]),
      block: solidAt([0, 0, 0], [2, 2, 2]),
    });
    assert.deepEqual(volumes(scene), { block: 8, lost: 1 });
  });
});

describe('solids in play', () => {
  const start = { position: [0, 0, 8], components: { start: { type: 'playerStart' } } };
  async function walkNorth(entities, ticks, prepare = (_game) => {}) {
    const game = await Game.start({
      level: levelWith({ start, ...entities }),
      catalog: emptyCatalog,
    });
    prepare(game);
    for (let tick = 0; tick < ticks; tick++) game.tick({ x: 0, z: -1 });
    return game.player.feet;
  }

  it('a wall stops the player, unless it has a doorway or a script shrinks it', async () => {
    const wall = solidAt([0, 0, 4], [8, 3, 0.5]);
    const door = cutterAt([0, 0, 4], [1.2, 2.2, 0.5]);
    const shrink = ({ world }) => world.setVariable('wall', 'solid', 'size', [8, 0.1, 0.5]);
    assert.ok((await walkNorth({ wall }, 120))[2] > 4.5);
    assert.ok((await walkNorth({ wall, door }, 120))[2] < 0);
    assert.ok((await walkNorth({ wall }, 120, shrink))[2] < 0);
  });

  it('the player goes in by a doorway, and up through a stairwell to the upper floor', async () => {
    const storey = (parent, y) => ({
      [parent]: {},
      [`${parent}Shell`]: solidAt([0, y, 0], [8, 3, 8], {}, { parent }),
      [`${parent}Room`]: cutterAt([0, y + 0.25, 0], [7.5, 2.5, 7.5], {}, { parent }),
      [`${parent}Well`]: cutterAt([-3, 2.5, 0.5], [1.5, 0.75, 5], {}, { parent }),
    });
    const level = levelWith({
      start,
      ...storey('lower', 0),
      ...storey('upper', 3),
      door: cutterAt([0, 0.25, 3.75], [1.5, 2.25, 0.5], {}, { parent: 'lower' }),
      stairs: solidAt([-3, 0.25, 0.25], [1.5, 3, 4.5], { shape: 'stairs' }),
    });
    const game = await Game.start({ level, catalog: emptyCatalog });
    for (const [x, z] of [
      [0, 3],
      [-3, 3.2],
      [-3, -3],
      [2, -3],
    ]) {
      for (let tick = 0; tick < 200; tick++) {
        const [east, south] = [x - game.player.feet[0], z - game.player.feet[2]];
        const away = Math.hypot(east, south);
        if (away > 0.2) game.tick({ x: east / away, z: south / away });
      }
    }
    assert.deepEqual(game.player.feet.map(Math.round), [2, 3, -3]);
  });

  for (const [shape, height, depth, scale = 1] of [
    ['stairs', 3, 6],
    ['stairs', 3, 3],
    ['stairs', 3.2, 3],
    ['stairs', 1, 4, 3],
    ['ramp', 3, 6],
  ]) {
    it(`the player climbs ${shape} ${height * scale} m high and ${depth} m long`, async () => {
      const [, y] = await walkNorth(
        {
          way: solidAt([0, 0, depth / 2], [2, height, depth], { shape }, { scale: [1, scale, 1] }),
          landing: solidAt([0, 0, -50], [4, height * scale, 100]),
        },
        300,
      );
      assert.ok(Math.abs(y - height * scale) < 0.1, `at ${y}`);
    });
  }
});
