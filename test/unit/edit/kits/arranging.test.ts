import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  add,
  IDENTITY,
  quaternionOf,
  rotated,
  transformPoint,
} from '../../../../src/core/base/math/transform';
import { mirror } from '../../../../src/core/edit/kits/mirror';
import { snapToNeighbours } from '../../../../src/core/edit/kits/neighbours';
import { duplicateBy, middleOf } from '../../../../src/core/edit/kits/repeat';
import { replaceWith } from '../../../../src/core/edit/kits/replace';
import { isTile, layOut, liesAcross, MAX_LAID } from '../../../../src/core/edit/kits/runs';
import { hungAt, wallFacing } from '../../../../src/core/edit/kits/walls';
import { place } from '../../../../src/core/edit/selection/place';
import { thingTransform } from '../../../../src/core/edit/things/things';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { noAppearance } from '../../../../src/core/model/catalog/definition';
import { levelOf } from '../../../support/headlessEditor';
import { doodadsIn } from '../../../support/libraryLevels';

const WALL = { min: [-2, 0, -0.5], max: [2, 4, 0.5] };
const TILE = { min: [-2, -0.1, -2], max: [2, 0.05, 2] };
const piece = (box, position, yaw = 0) => ({
  box,
  world: { ...IDENTITY, position, quaternion: quaternionOf([0, yaw, 0]) },
});
const near = (actual, expected, within = 1e-3) =>
  assert.ok(
    actual.every((value, at) => Math.abs(value - expected[at]) < within),
    `${actual} is not ${expected}`,
  );
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const triple = (each) => fc.tuple(each, each, each);

describe('snapping to neighbours', () => {
  const snappedAt = (moving, ...others) => {
    const snap = snapToNeighbours(moving, others, 0.4);
    return snap && add(moving.world.position, snap.offset);
  };

  it('joins walls end to end, at any angle', () =>
    fc.assert(
      fc.property(between(-180, 180), triple(between(-0.16, 0.16)), (yaw, miss) => {
        const wanted = add([7, 1, -3], rotated([4, 0, 0], quaternionOf([0, yaw, 0])));
        near(snappedAt(piece(WALL, add(wanted, miss), yaw), piece(WALL, [7, 1, -3], yaw)), wanted);
      }),
      { seed: 1 },
    ));

  it("centres a wall on a floor's edge, level with its origin", () =>
    near(snappedAt(piece(WALL, [0.1, 0.05, 1.9]), piece(TILE, [0, 0, 0])), [0, 0, 2]));

  it('slides along an edge where no corner is near', () =>
    near(snappedAt(piece(TILE, [4.2, 0, 1]), piece(TILE, [0, 0, 0])), [4, 0, 1]));

  it('keeps what is stacked on top, and ignores other storeys', () => {
    near(snappedAt(piece(WALL, [0.1, 4, 0.1]), piece(WALL, [0, 0, 0])), [0, 4, 0]);
    assert.equal(snappedAt(piece(TILE, [4.1, 4, 0]), piece(TILE, [0, 0, 0])), undefined);
  });
});

describe('hanging on a wall', () => {
  const TORCH = { min: [-0.3, -0.4, -0.1], max: [0.3, 0.7, 0.6] };

  it('puts the back of a piece on the wall and square to it, however its bricks slant', () =>
    fc.assert(
      fc.property(between(-180, 180), between(-35, 35), between(-0.4, 0.4), (yaw, slant, up) => {
        const wall = quaternionOf([0, yaw, 0]);
        const brick = rotated([0, up, 1], quaternionOf([0, yaw + slant, 0]));
        const hung = hungAt([3, 2, 1], wallFacing(brick, wall), TORCH);
        const { world } = piece(TORCH, hung.position, hung.yaw);
        near(transformPoint(world, [0, 0, TORCH.min[2]]), [3, 2, 1]);
        near(rotated([0, 0, 1], world.quaternion), rotated([0, 0, 1], wall));
      }),
      { seed: 3 },
    ));

  it('follows a round wall between its axes, and takes no floor or roof for a wall', () => {
    near(wallFacing([2, 0, 2], IDENTITY.quaternion), [Math.SQRT1_2, 0, Math.SQRT1_2]);
    assert.equal(wallFacing([0, 1, 0], IDENTITY.quaternion), undefined);
    assert.equal(wallFacing([1, 1, 0], IDENTITY.quaternion), undefined);
  });
});

describe('runs and floors', () => {
  const start = { position: [1, 2, 3], yaw: 0 };

  it('lays walls in a line and tiles over an area', () => {
    assert.deepEqual([isTile(WALL), isTile(TILE)], [false, true]);
    assert.deepEqual(layOut(WALL, start, [-6, 2, 5], 'run'), [
      [1, 2, 3],
      [-3, 2, 3],
      [-7, 2, 3],
    ]);
    assert.deepEqual(layOut(TILE, start, [5, 2, 0], 'floor'), [
      [1, 2, 3],
      [5, 2, 3],
      [1, 2, -1],
      [5, 2, -1],
    ]);
  });

  it('turns a wall to lie along the drag', () => {
    assert.deepEqual(
      [
        [9, 2, 4],
        [2, 2, 9],
      ].map((to) => liesAcross(WALL, start, to)),
      [false, true],
    );
    assert.deepEqual(layOut(WALL, { ...start, yaw: 90 }, [2, 2, 8], 'run'), [
      [1, 2, 3],
      [1, 2, 7],
    ]);
  });

  it('stops at its limit', () =>
    assert.equal(layOut(TILE, start, [1e6, 2, 1e6], 'floor').length, MAX_LAID));

  it('anchors only what stands on the ground', () => {
    const stored = (onGround, y) => {
      const { level } = place(levelOf({}), { kind: 'object', name: 'a' }, [[1, y, 2]], 0, onGround);
      return [...level.entities].map(([, { anchor, position }]) => [anchor, position])[0];
    };
    assert.deepEqual(stored(true, 0), ['ground', [1, 0, 2]]);
    assert.deepEqual(stored(false, 4), [undefined, [1, 4, 2]]);
  });
});

describe('Mirror', () => {
  it('reflects every point of an entity and of its turned child', () => {
    const placed = fc.record({
      position: triple(between(-9, 9)),
      rotation: triple(between(-80, 80)),
    });
    fc.assert(
      fc.property(placed, placed, fc.constantFrom(0, 2), between(-5, 5), (a, b, axis, at) => {
        const level = levelOf({ entities: { a, b: { ...b, parent: 'a' } } });
        const after = mirror(level, emptyCatalog, ['entities/a', 'entities/b'], axis, at).level;
        for (const thing of ['entities/a', 'entities/b']) {
          const [was, is] = [level, after].map((each) =>
            transformPoint(thingTransform(each, thing), [1, 2, 3]),
          );
          near(is, was.with(axis, 2 * at - was[axis]));
        }
      }),
      { seed: 2 },
    );
  });
});

describe('Duplicate', () => {
  it('repeats a rise, also for what is anchored to the ground', () => {
    const level = levelOf({ entities: { a: { anchor: 'ground', position: [1, 0, 1] } } });
    const copies = duplicateBy(level, ['entities/a'], emptyCatalog, [2, 4, 0]);
    assert.deepEqual(middleOf(copies.level, copies.things), [3, 4, 1]);
  });
});

describe('Replace With', () => {
  const object = (name, components) => ({
    ...noAppearance,
    kind: 'object',
    name,
    folder: name,
    components,
  });
  const catalog = {
    ...emptyCatalog,
    definitions: [
      object('arch', { mesh: { type: 'mesh' }, health: { type: 'health' } }),
      object('wall', {
        mesh: { type: 'mesh' },
        health: { type: 'health' },
        lamp: { type: 'light' },
      }),
    ],
  };
  const arch = { kind: 'object', name: 'arch' };

  it('keeps ids, places, chosen names and the overrides that still apply', () => {
    const components = {
      mesh: { omit: ['door'] },
      health: { max: 5 },
      lamp: { range: 2 },
      own: { type: 'trigger' },
    };
    const level = levelOf({
      entities: {
        a: { name: 'Wall 2', object: 'wall', position: [1, 2, 3], components },
        b: { name: 'North', object: 'wall' },
      },
    });
    const { entities } = replaceWith(level, catalog, ['entities/a', 'entities/b'], arch).level;
    const a = entities.get('a');
    assert.deepEqual(
      [a.name, a.object, a.position, entities.get('b').name],
      ['Arch', 'arch', [1, 2, 3], 'North'],
    );
    assert.deepEqual(a.components, { health: { max: 5 }, own: { type: 'trigger' } });
  });

  it('makes a doodad another doodad, or an entity', () => {
    const { level, things } = place(levelOf({}), { kind: 'doodad', name: 'oak' }, [[1, 0, 2]]);
    const pine = replaceWith(level, catalog, things, { kind: 'doodad', name: 'pine' }).level;
    assert.deepEqual(
      doodadsIn(pine).map(({ kind }) => kind),
      ['pine'],
    );
    const entity = replaceWith(level, catalog, things, arch);
    assert.deepEqual(doodadsIn(entity.level), []);
    assert.deepEqual(thingTransform(entity.level, entity.things[0]).position, [1, 0, 2]);
  });
});
