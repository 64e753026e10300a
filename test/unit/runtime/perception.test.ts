import assert from 'node:assert/strict';
import fc from 'fast-check';
import { IDENTITY } from '../../../src/core/base/math/transform';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { perception } from '../../../src/core/model/components/builtIn/perception';
import { seenGround } from '../../../src/core/scene/characters/seenGround';
import { isInCone, sightConeOf } from '../../../src/core/scene/characters/sightCone';
import { NO_COLLISION_MODELS } from '../../../src/core/scene/collision/collisionModels';
import { builtObstacles } from '../../../src/core/scene/collision/sceneCollision';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { readHeights, writeHeights } from '../../../src/core/model/heightfield/heights';
import { groundHeight } from '../../../src/core/scene/terrain/ground';
import { Actor } from '../../../src/runtime/actor';
import { SpatialSet } from '../../../src/runtime/spatialSet';
import { play, scriptOf, withScript } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';

const report = scriptOf(
  {
    see: 'onSee',
    lose: 'onLoseSight',
    hear: 'onHear',
    saw: ['print', { text: 'see' }],
    lost: ['print', { text: 'lose' }],
    heard: ['print', { text: 'hear' }],
  },
  ['see > saw', 'lose > lost', 'hear > heard'],
);
const start = (position) => ({ position, components: { start: { type: 'playerStart' } } });
const box = (position, size) => ({ position, components: { body: { type: 'collider', size } } });
const watcher = (fields = {}, more = {}) => ({
  components: {
    eyes: { type: 'perception', ...fields },
    body: { type: 'collider', shape: 'capsule', position: [0, 1, 0] },
    ...withScript('report'),
    ...more,
  },
});
const watch = (at, entities = {}, fields = {}, rest = {}) =>
  play(
    { entities: { guard: watcher(fields), start: start(at), ...entities }, ...rest },
    { report },
  );
const sees = async (...parts) => (await watch(...parts)).run(0.3).includes('see');

describe('perception', () => {
  it('sees within its range and angle, once', async () => {
    assert.deepEqual((await watch([0, 0, -10])).run(1), ['see']);
    assert.ok(await sees([7, 0, -7]));
    assert.ok(!(await sees([9, 0, -7])));
    assert.ok(!(await sees([0, 0, -15.5])));
    assert.ok(!(await sees([0, 0, 3])));
    assert.ok(await sees([0, 0, 3], {}, { angle: 360 }));
    assert.ok(!(await sees([0, 0, -3], {}, { enabled: false })));
  });

  it('is blocked by colliders, solids and walls, and not by low cover, triggers or other guards', async () => {
    const [at, between] = [
      [0, 0, -10],
      [0, 0, -5],
    ];
    const graphNodes = {
      a: { kind: 'wall', position: [-3, 0, -5], next: ['b'] },
      b: { kind: 'wall', position: [3, 0, -5] },
    };
    const shaped = (type) => ({
      it: { position: between, components: { it: { type, size: [4, 6, 1] } } },
    });
    assert.ok(!(await sees(at, shaped('collider'))));
    assert.ok(!(await sees(at, shaped('solid'))));
    assert.ok(!(await sees(at, {}, {}, { graphNodes })));
    assert.ok(await sees(at, shaped('trigger')));
    assert.ok(await sees(at, { crate: box([0, 0.6, -9], [1, 1.2, 1]) }));
    assert.ok(await sees(at, { other: { ...watcher({ range: 0 }), position: between } }));
  });

  it('loses sight after its memory, and keeps the last place', async () => {
    const { game, run } = await watch([0, 0, -10], { hut: box([20, 2, -5], [4, 4, 1]) });
    run(0.5);
    assert.equal(game.world.getVariable('guard', 'perception', 'target'), 'player');
    game.world.setPose('hut', { position: [0, 2, -5] });
    assert.deepEqual(run(0.8), ['see']);
    game.world.setPose('player', { position: [1, 0, -30] });
    assert.deepEqual(run(0.5), ['see', 'lose']);
    assert.equal(game.world.getVariable('guard', 'perception', 'target'), '');
    assert.equal(Math.round(game.world.getVariable('guard', 'perception', 'lastSeen')[2]), -10);
  });

  it('sees entities by tag, loses one that is destroyed, and nothing once dead', async () => {
    const { game, run } = await play(
      {
        entities: {
          guard: watcher({ tag: 'deer' }, { health: { type: 'health' } }),
          a: { position: [0, 0, -4], tags: ['deer'] },
          b: { position: [0, 0, 4], tags: ['deer'] },
          start: start([2, 0, -6]),
        },
      },
      { report },
    );
    assert.deepEqual(run(0.3), ['see']);
    game.world.destroy('a');
    assert.deepEqual(run(1.3), ['see', 'lose']);
    game.world.call('guard', 'health', 'kill');
    game.world.setPose('b', { position: [0, 0, -4] });
    assert.deepEqual(run(0.3), ['see', 'lose']);
  });

  it('hears running from afar, walking up close, and half as far behind a wall', async () => {
    const hears = async (z, run, entities = {}) =>
      (await watch([-2, 0, z], entities)).run(0.8, { x: 1, z: 0, run }).includes('hear');
    const wall = { wall: box([0, 2, 2], [40, 4, 0.5]) };
    assert.ok(await hears(8, true));
    assert.ok(!(await hears(11, true)));
    assert.ok(!(await hears(3, false)));
    assert.ok(await hears(1.2, false));
    assert.ok(!(await hears(7, true, wall)));
    assert.ok(await hears(4, true, wall));
  });

  it('hears Make Noise as far as its loudness carries', async () => {
    for (const [loudness, expected] of [
      [1, []],
      [3, ['hear']],
    ]) {
      const ring = scriptOf({ go: 'beginPlay', ring: ['makeNoise', { loudness }] }, ['go > ring']);
      const bell = { position: [25, 0, 0], components: withScript('ring') };
      const entities = { guard: watcher(), bell, start: start([0, 0, 40]) };
      assert.deepEqual((await play({ entities }, { report, ring })).run(0.2), expected);
    }
  });

  it('damage that needs sight stops at a wall', async () => {
    const healthBy = async (needsSight, z) => {
      const fire = { components: { burn: { type: 'damage', rate: 50, needsSight } } };
      const entities = { fire, wall: box([0, 2, -1], [6, 4, 0.3]), start: start([0, 0, z]) };
      const { game, run } = await play({ entities });
      run(1);
      return Math.round(game.player.health * 100);
    };
    const healths = [await healthBy(false, -3), await healthBy(true, -3), await healthBy(true, 3)];
    assert.deepEqual(healths, [50, 100, 50]);
  });

  it('the drawn cone is where the game sees the player, over a hill, a hut and a crate', async () => {
    const entities = {
      guard: watcher({ angle: 170 }),
      hut: box([4, 1.5, -5], [3, 3, 3]),
      crate: box([0, 0.5, -4], [1, 1, 1]),
      start: start([0, 0, 20]),
    };
    const flat = levelOf({ terrain: { width: 65, depth: 65, origin: [-32, -32] }, entities });
    const hill = (_, i) => 3 * Math.exp(-(((i % 65) - 27) ** 2 + (((i / 65) | 0) - 27) ** 2) / 5);
    const level = writeHeights(flat, readHeights(flat).map(hill));
    const scene = resolveScene(level, emptyCatalog);
    const { archetype, world } = scene.entities.get('guard');
    const cone = sightConeOf(archetype.ofType(perception)[0].fields, world);
    const middleOf = (corners) => [0, 1, 2].map((i) => corners.reduce((s, c) => s + c[i], 0) / 4);
    const drawnOver = (obstacles, on = scene) =>
      seenGround(on, obstacles, 'guard', cone).map(middleOf);
    const drawn = drawnOver(builtObstacles(scene, NO_COLLISION_MODELS));
    const { game } = await play(level, { report });
    const guard = game.world.actors.get('guard');
    const isSeen = ([x, y, z]) =>
      [1.62, 0.9]
        .map((up) => [x, y + up, z])
        .some((at) => isInCone(cone, at) && game.world.senses.isClear(cone.eye, at, guard, guard));
    assert.ok(drawn.filter((at) => !isSeen(at)).length < drawn.length / 100);

    const spot = ([x, , z]) => `${x.toFixed(2)} ${z.toFixed(2)}`;
    const shown = new Set(drawn.map(spot));
    const dark = drawnOver([], resolveScene(flat, emptyCatalog))
      .filter((at) => !shown.has(spot(at)))
      .map(([x, , z]) => [x, groundHeight(level, x, z), z]);
    assert.ok(dark.filter(([x]) => x < -3).length > 100, 'behind the hill');
    assert.ok(dark.filter(([x]) => x > 3).length > 100, 'behind the hut');
    assert.ok(dark.filter(isSeen).length < dark.length / 50);
  });

  it('a spatial set finds what a scan does, in order, however its actors move', () => {
    const coordinate = fc.integer({ min: -160, max: 160 }).map((quarters) => quarters / 4);
    const point = fc.tuple(coordinate, fc.constant(0), coordinate);
    const journeys = fc.array(fc.tuple(point, point, fc.boolean()), { minLength: 40 });
    const property = fc.property(journeys, point, fc.nat(30), (trips, centre, range) => {
      const set = new SpatialSet((actor) => actor);
      for (const [index, [from, to, stays]] of trips.entries()) {
        const actor = new Actor(`${index}`, '', {}, { ...IDENTITY, position: from }, () => {});
        set.add(actor);
        if (!stays) set.delete(actor);
        actor.moveTo({ ...IDENTITY, position: to });
      }
      const away = ({ transform: { position } }) =>
        Math.sqrt((position[0] - centre[0]) ** 2 + (position[2] - centre[2]) ** 2);
      const ids = (actors) => actors.map(({ id }) => id);
      assert.deepEqual(
        ids(set.within(centre, range)),
        ids([...set].filter((a) => away(a) <= range)),
      );
    });
    fc.assert(property, { seed: 1 });
  });
});
