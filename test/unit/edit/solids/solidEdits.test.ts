import assert from 'node:assert/strict';
import { roundVec3, transformPoint } from '../../../../src/core/base/math/transform';
import { makePrefab } from '../../../../src/core/edit/prefabs/makePrefab';
import { addSolid } from '../../../../src/core/edit/solids/addSolid';
import { withTheirCutters } from '../../../../src/core/edit/solids/cuttersAlong';
import {
  beginFootprint,
  passesGround,
  pulledBlock,
  stretchFootprint,
} from '../../../../src/core/edit/solids/footprint';
import { hollow, hollowableOf } from '../../../../src/core/edit/solids/hollow';
import { reshape, withCornerMoved, withFaceMoved } from '../../../../src/core/edit/solids/reshape';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { entityThing } from '../../../../src/core/edit/things/entityThings';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { resolveScene } from '../../../../src/core/scene/level/scene';
import { loadBooleans } from '../../../../src/core/scene/solids/booleans';
import { solidsOf } from '../../../../src/core/scene/solids/solids';
import { cutterAt, levelWith, sceneWith, solidAt, volumeOf } from '../../../support/solids';

const solidIn = (level, id) => solidsOf(resolveScene(level, emptyCatalog)).get(id)[0];
const boundsIn = (level, id) =>
  [solidIn(level, id).placed.min, solidIn(level, id).placed.max].map(roundVec3);
const volumeIn = (level, id) => +volumeOf(solidIn(level, id).mesh).toFixed(2);

describe('drawing a solid', () => {
  before(loadBooleans);
  function drawn(level, surface, to, height, fields) {
    const footprint = stretchFootprint(beginFootprint(surface, 0.5), to, 0.5);
    const { world, size } = pulledBlock(footprint, height, fields.shape);
    return addSolid(level, { id: 'new', name: 'New', world, fields: { ...fields, size } });
  }

  it('passes the ground only through a floor or a ceiling, and only if it is deep enough', () => {
    const land = withTerrain(levelWith({}), { width: 9, depth: 9 });
    const passes = (y, normal, depth, level = land) => {
      const footprint = beginFootprint({ point: [2, y, 2], normal }, 0.25);
      return passesGround(level, stretchFootprint(footprint, [4, y, 4], 0.25), depth);
    };
    const [UP, DOWN] = [1, -1].map((y) => [0, y, 0]);
    assert.ok(passes(0.25, UP, 0.5), 'through a floor and the roof of a cellar');
    assert.ok(passes(0, UP, 0.25), 'through that roof alone');
    assert.ok(passes(-0.25, DOWN, 0.5), 'from the cellar');
    assert.ok(!passes(0.25, UP, 0.25), 'through a slab that lies on the ground');
    assert.ok(!passes(-3, UP, 0.5), 'into a deeper cellar');
    assert.ok(!passes(0, [0, 0, 1], 0.5), 'through a wall');
    assert.ok(!passes(0.25, UP, 0.5, levelWith({})), 'without terrain');
  });

  it('fills its footprint on the grid, and stairs rise the way that it was dragged', () => {
    for (const [x, z] of [
      [4, 1],
      [-4, 1],
      [1, 4],
      [1, -4],
    ]) {
      const floor = { point: [0.1, 2, -0.1], normal: [0, 1, 0] };
      const level = drawn(levelWith({}), floor, [x + 0.2, 2, z], 3, { shape: 'stairs' });
      assert.deepEqual(boundsIn(level, 'new'), [
        [Math.min(x, 0), 2, Math.min(z, 0)],
        [Math.max(x, 0), 5, Math.max(z, 0)],
      ]);
      const top = roundVec3(transformPoint(solidIn(level, 'new').placed.world, [0, 0, -2]));
      assert.deepEqual(top, [x === 1 ? 0.5 : x, 2, z === 1 ? 0.5 : z]);
    }
  });

  it('on a turned wall, follows that wall and its grid', () => {
    const level = levelWith({
      wall: solidAt([3.3, 1.1, 0], [5, 3, 1], {}, { rotation: [0, 37, 0] }),
    });
    const solid = solidIn(level, 'wall').placed;
    const onWall = (x, y) => transformPoint(solid.world, [x, y, 0.5]);
    const normal = [Math.sin((37 * Math.PI) / 180), 0, Math.cos((37 * Math.PI) / 180)];
    const cut = (shape) =>
      drawn(level, { point: onWall(-0.6, 0.1), normal, solid }, onWall(1.4, 2.1), -1, {
        shape,
        operation: 'subtract',
      });
    assert.equal(volumeIn(cut('box'), 'wall'), 11);
    assert.equal(volumeIn(cut('cylinder'), 'wall'), +(15 - 12 * Math.sin(Math.PI / 12)).toFixed(2));
  });
});

describe('resizing a solid', () => {
  it('moves one face and leaves the others, and the children of its entity', () => {
    const block = solidAt([1, 0, 0], [2, 1, 4], {}, { rotation: [0, 90, 0], scale: [1, 1, 2] });
    for (const others of [{}, { lamp: { parent: 'block', position: [0, 1, 0] } }]) {
      const scene = sceneWith({ block, ...others });
      const { placed } = solidsOf(scene).get('block')[0];
      const moved = (axis, sign, by) =>
        reshape(scene.level, scene, placed, withFaceMoved(placed, { axis, sign }, by));
      assert.deepEqual(boundsIn(moved(2, 1, 3), 'block'), [
        [-3, 0, -1],
        [8, 1, 1],
      ]);
      assert.deepEqual(boundsIn(moved(1, -1, 2), 'block'), [
        [-3, -2, -1],
        [5, 1, 1],
      ]);
      assert.deepEqual(moved(1, -1, 2).entities.get('block').position, [
        1,
        others.lamp ? 0 : -2,
        0,
      ]);
      assert.equal(withFaceMoved(placed, { axis: 1, sign: 1 }, -1), undefined);
    }
  });

  it("moves, adds and removes a prism's corners, but never across a side", () => {
    const corners = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ];
    const scene = sceneWith({ prism: solidAt([0, 0, 0], [2, 1, 2], { shape: 'prism', corners }) });
    const { placed } = solidsOf(scene).get('prism')[0];
    const reshaping = (index, isNew, x, z) =>
      withCornerMoved(placed, { index, isNew }, [x, 1, z], 1);
    const after = (...move) => reshape(scene.level, scene, placed, reshaping(...move));
    assert.deepEqual(boundsIn(after(2, false, 3.2, 1), 'prism'), [
      [-1, 0, -1],
      [3, 1, 1],
    ]);
    assert.deepEqual(
      [after(2, false, 3.2, 1), after(2, true, 2, 0), after(2, false, 1, -1)].map((level) =>
        volumeIn(level, 'prism'),
      ),
      [6, 5, 2],
    );
    assert.equal(reshaping(2, false, 0, -3), undefined);
  });
});

describe('Hollow', () => {
  before(loadBooleans);
  function hollowed(level, wall = 0.5) {
    const scene = resolveScene(level, emptyCatalog);
    return hollow(level, scene, hollowableOf(scene, 'shell'), wall).level;
  }
  const L_SHAPE = [
    [0, 0],
    [2, 0],
    [2, 1],
    [1, 1],
    [1, 2],
    [0, 2],
  ];

  it('makes a room that keeps its doorway and cuts nothing else', () => {
    const level = hollowed(
      levelWith({
        shell: solidAt([5, 0, 0], [4, 4, 8], {}, { scale: [2, 1, 1] }),
        door: cutterAt([5, 0.5, 4], [1, 2, 2]),
        table: solidAt([5, 0.5, 0], [1, 1, 1]),
      }),
    );
    assert.deepEqual([2 * volumeIn(level, 'shell'), volumeIn(level, 'table')], [256 - 147 - 1, 1]);
  });

  it('follows the sides of a prism, whichever way they run', () => {
    for (const corners of [L_SHAPE, L_SHAPE.toReversed()]) {
      const level = levelWith({
        shell: solidAt([0, 0, 0], [8, 3, 8], { shape: 'prism', corners }),
      });
      assert.equal(volumeIn(hollowed(level), 'shell'), 48 * 3 - 33 * 2);
    }
  });

  it('opens the ground only in a room that is sunk into it', () => {
    const opens = (y) => {
      const level = withTerrain(levelWith({ shell: solidAt([9, y, 9], [4, 3, 4]) }), {
        width: 33,
        depth: 33,
      });
      return solidIn(hollowed(level), 'shell').cutters[0].fields.cutsTerrain;
    };
    assert.deepEqual([opens(0), opens(-2)], [false, true]);
  });

  it('refuses a solid that is too small', () =>
    assert.throws(
      () => hollowed(levelWith({ shell: solidAt([0, 0, 0], [4, 1, 4]) })),
      /shell is too small for walls of 0.5 m/,
    ));
});

describe('cutters of solids that get a parent of their own', () => {
  const scene = sceneWith({
    west: solidAt([-2, 0, 0], [4, 3, 1]),
    east: solidAt([2, 0, 0], [4, 3, 1]),
    window: cutterAt([-3, 1, 0], [1, 1, 2]),
    door: cutterAt([0, 0, 0], [1, 2, 2]),
  });

  it('go along, and one that cannot gives a warning', () => {
    assert.deepEqual(withTheirCutters(scene, ['west', 'east']), {
      ids: ['west', 'east', 'door', 'window'],
      warning: undefined,
    });
    const { ids, warning } = withTheirCutters(scene, ['west']);
    assert.deepEqual(ids, ['west', 'window']);
    assert.match(warning, /^door no longer cuts west/);
    assert.match(withTheirCutters(scene, ['window']).warning, /^window no longer cuts west/);
  });

  it('go into a prefab', () => {
    const { prefab, warning } = makePrefab(scene, [entityThing('west')], { name: 'wall' });
    assert.deepEqual(
      prefab.entities.sorted().map(([id]) => id),
      ['west', 'window'],
    );
    assert.match(warning, /^door no longer cuts west/);
  });
});
