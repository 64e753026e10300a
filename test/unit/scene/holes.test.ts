import assert from 'node:assert/strict';
import fc from 'fast-check';
import { seededRandom } from '../../../src/core/base/random';
import { hole } from '../../../src/core/edit/brushes/hole';
import { strokeWith } from '../../../src/core/edit/brushes/stroke';
import { flattenUnder } from '../../../src/core/edit/selection/flattenUnder';
import { withLayout } from '../../../src/core/edit/terrain/regrid';
import { entityThing } from '../../../src/core/edit/things/entityThings';
import { bake } from '../../../src/core/io/baked/bake';
import { placedDoodads } from '../../../src/core/io/exporting/placedDoodads';
import { presets } from '../../../src/core/io/exporting/axes';
import { groundSurfaces } from '../../../src/core/io/gltf/landSurfaces';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { writePaintedWater } from '../../../src/core/model/heightfield/heights';
import { withEntities } from '../../../src/core/model/level/entities';
import { applyEdits } from '../../../src/core/records/change';
import { describeChanges } from '../../../src/core/review/diff/describeChanges';
import { openSource } from '../../../src/core/review/language/openSource';
import { mergeDocs } from '../../../src/core/review/merge/mergeDocs';
import { groundObstacles } from '../../../src/core/scene/collision/sceneCollision';
import { withDoodadsAdded } from '../../../src/core/scene/doodads/doodads';
import { worldTransform } from '../../../src/core/scene/entities/placement';
import { Holes, holesOf, raycastClosedGround } from '../../../src/core/scene/holes/holes';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { groundHeight } from '../../../src/core/scene/terrain/ground';
import { loadLevel } from '../../../src/runtime/loadLevel';
import { play } from '../../support/game';
import { flatLevel } from '../../support/headlessEditor';
import { doodad, levelKind, raise, square, textOf } from '../../support/review/levels';
import { dressed, hills, shaped } from '../edit/terrain/support';
import { servedFiles, sourcesOf } from '../io/support';
import { LEVEL, problemsOf, projectContextWith } from '../review/language/support';

const sceneOf = (level, last?) => resolveScene(level, emptyCatalog, last);
const solidAt = (position, fields, more = {}) => ({
  position,
  components: { solid: { type: 'solid', ...fields } },
  ...more,
});
const startAt = (position) => ({ position, components: { start: { type: 'playerStart' } } });
const withAll = (level, entities) => withEntities(level, Object.entries(entities));

function brushed(level, [x, z], { radius = 2, ctrl = false, constraint = {} } = {}) {
  let result = level;
  const context = {
    level,
    catalog: emptyCatalog,
    preview() {},
    commit: ({ edits }) => (result = applyEdits(level, edits)),
  };
  const options = { brush: { radius, power: 1, hardness: 1 }, params: {}, constraint };
  strokeWith(hole)
    .begin(context, options, { point: [x, 0, z], time: 0, ctrl })
    .end();
  return result;
}

/** As seen from above. Triangles that face down would count against it. */
function areaOf(meshes) {
  let area = 0;
  for (const { positions: p, indices } of meshes) {
    for (let at = 0; at < indices.length; at += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) => 3 * indices[at + corner]);
      area += (p[b + 2] - p[a + 2]) * (p[c] - p[a]) - (p[b] - p[a]) * (p[c + 2] - p[a + 2]);
    }
  }
  return area / 2;
}
const openArea = (level) =>
  64 * 64 - areaOf(groundObstacles(sceneOf(level)).map(({ shape }) => shape.mesh));
const assertNear = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 0.01, `${actual} is not ${expected}`);

const randomCutter = (random) =>
  solidAt(
    [10 + 44 * random(), -6 * random(), 10 + 44 * random()],
    {
      shape: ['box', 'cylinder', 'prism', 'stairs'][Math.floor(4 * random())],
      size: [2 + 9 * random(), 4 + 8 * random(), 2 + 9 * random()],
      operation: 'subtract',
      cutsTerrain: true,
    },
    { rotation: [30 * random(), 360 * random(), 0], scale: [random() < 0.3 ? -1 : 1, 1, 1] },
  );

describe('holes in the terrain', () => {
  it('are painted and closed by the brush, without moving the ground', () => {
    const level = hills();
    const opened = brushed(level, [32, 32]);
    assertNear(openArea(opened), 12);
    assert.equal(opened.heights, level.heights);
    assertNear(openArea(brushed(opened, [32, 32], { ctrl: true })), 0);
    assert.ok(!textOf(level).includes('terrainHoles'));
    assertNear(
      openArea(brushed(dressed(level), [10, 10], { constraint: { protect: ['keep'] } })),
      0,
    );
  });

  it('follow a solid exactly, and only where it passes through the ground', () => {
    const cut = (y, fields = {}) =>
      openArea(
        withAll(flatLevel(), {
          pit: solidAt(
            [31.3, y, 30.6],
            { size: [5.5, 3, 4], cutsTerrain: true, ...fields },
            { rotation: [0, 25, 0] },
          ),
        }),
      );
    for (const y of [-3, -1, 0]) assertNear(cut(y), 22);
    for (const y of [-3.5, 0.5]) assertNear(cut(y), 0);
    assertNear(cut(-3, { shape: 'stairs' }), 22);
    assertNear(
      cut(-1, {
        shape: 'prism',
        corners: [
          [0, 0],
          [2, 0],
          [2, 1],
          [1, 1],
          [1, 2],
          [0, 2],
        ],
      }),
      16.5,
    );
    assertNear(cut(-1, { size: [0, 3, 4] }), 0);
    assertNear(cut(-1, { cutsTerrain: false }), 0);
  });

  it('are the same in physics and in picking', async () => {
    for (let seed = 1; seed <= 4; seed++) {
      const random = seededRandom(seed);
      const cutters = Object.fromEntries(
        [0, 1, 2, 3, 4].map((at) => [`c${at}`, randomCutter(random)]),
      );
      const level = brushed(withAll(hills(seed, 97), cutters), [64 * random(), 64 * random()], {
        radius: 5,
      });
      const { game } = await play(level);
      let open = 0;
      for (let probe = 0; probe < 1500; probe++) {
        const origin = [96 * random(), 40, 96 * random()];
        const picked = raycastClosedGround(game.scene, { origin, direction: [0, -1, 0] });
        const distance = game.physics.castRay(
          origin,
          [0, -1, 0],
          80,
          (shape) => !game.physics.actorOf(shape),
        );
        assert.equal(distance === undefined, picked === undefined, `seed ${seed} at ${origin}`);
        if (picked) assertNear(40 - distance, picked[1]);
        else open++;
      }
      assert.ok(open > 5);
      game.dispose();
    }
  });

  it('come out the same edit by edit as all at once', () => {
    const edits = [
      (level, random) => withAll(level, { [`c${Math.floor(3 * random())}`]: randomCutter(random) }),
      (level, random) => withAll(level, { [`c${Math.floor(3 * random())}`]: undefined }),
      (level, random) =>
        raise(square(Math.floor(40 * random()), Math.floor(40 * random()), 20), 3)(level),
      (level, random) => brushed(level, [64 * random(), 64 * random()], { ctrl: random() < 0.3 }),
    ];
    const plain = ({ chunks }) => [...chunks].map(([id, { cells, rim }]) => [id, cells, rim]);
    fc.assert(
      fc.property(
        fc.integer(),
        fc.array(fc.constantFrom(edits[0], ...edits), { minLength: 6 }),
        (seed, steps) => {
          const random = seededRandom(seed);
          let scene = sceneOf(withAll(hills(), { start: startAt([1, 0, 1]) }));
          for (const step of steps) {
            scene = sceneOf(step(scene.level, random), scene);
            assert.deepEqual(plain(holesOf(scene)), plain(new Holes(scene.level, scene.entities)));
          }
        },
      ),
      { seed: 20, numRuns: 15 },
    );
  });

  const pit = solidAt([10.5, -2, 10.5], { size: [4, 3, 4], cutsTerrain: true });
  const holed = () => brushed(withAll(flatLevel(), { pit }), [40, 40]);

  it('hide the doodads in them, and keep their records', () => {
    const level = withDoodadsAdded(holed(), [doodad(10, 10), doodad(8.2, 10), doodad(40, 40)]);
    const [[, { count, positions }]] = placedDoodads(sceneOf(level), presets.gltf);
    assert.equal(count, 1);
    assertNear(positions[0], 8.2);
  });

  it('are baked and exported', async () => {
    assertNear(areaOf(await groundSurfaces(sceneOf(holed()), servedFiles({}))), 64 * 64 - 28);
    const load = async (level) =>
      loadLevel(
        'a.level.bin',
        servedFiles({ 'a.level.bin': await bake(await sourcesOf(level), 'gltf') }),
      );
    const loaded = await load(holed());
    const { holes, rim } = loaded.terrain;
    const rimArea = areaOf([{ positions: rim, indices: [...Array(rim.length / 3).keys()] }]);
    assertNear(holes.reduce((sum, open) => sum + open) - rimArea, 28);
    assertNear(openArea((await loaded.playable()).level), 28);
    assert.equal((await load(flatLevel())).section('holes'), undefined);
  });

  it('merge within one chunk, and are told in a diff', () => {
    const base = flatLevel();
    const [ours, theirs] = [brushed(base, [10, 10]), brushed(base, [12, 10])];
    const merged = mergeDocs(levelKind, { base, ours, theirs });
    assert.equal(merged.conflicts.size, 0);
    assertNear(openArea(merged), openArea(brushed(ours, [12, 10])));
    assert.match(
      describeChanges({ ...levelKind, before: base, after: ours })[0].text,
      /^ground opened over 12 m² around/,
    );
  });

  it('stay in place when the terrain gets finer samples', () =>
    assertNear(
      openArea(
        withLayout(brushed(flatLevel(), [40, 40]), {
          width: 129,
          depth: 129,
          origin: [0, 0],
          spacing: 0.5,
        }),
      ),
      12,
    ));
});

describe('under the ground', () => {
  const floor = (y) => solidAt([20, y - 1, 20], { size: [10, 1, 10] });
  const lake = writePaintedWater(flatLevel(), new Float64Array(65 * 65).fill(4));
  const codesOf = async (level) =>
    (await problemsOf(openSource(LEVEL, textOf(level)), await projectContextWith({}), LEVEL)).map(
      ({ code }) => code,
    );

  for (const y of [-5, -70]) {
    it(`the player starts ${-y} m down in a cellar, and neither swims in the lake above nor is lost`, async () => {
      const level = withAll(lake, { floor: floor(y), start: startAt([20, y, 20]) });
      const { game, run } = await play(level);
      run(0.5, { x: 1, z: 0 });
      assert.ok(Math.abs(game.player.feet[1] - y) < 0.1 && game.player.feet[0] > 22);
      assert.deepEqual([game.player.isSwimming, game.outcome], [false, undefined]);
      assert.deepEqual(await codesOf(level), []);
    });
  }

  it('a start with no floor below it is still buried, and is lifted', async () => {
    const level = withAll(flatLevel(), { floor: floor(-5), start: startAt([40, -5, 20]) });
    assert.deepEqual(await codesOf(level), ['buried-start']);
    assert.ok((await play(level)).game.player.feet[1] >= 0);
  });

  it('the player who walks into a hole with no floor is lost', async () => {
    const { game, run } = await play(
      brushed(withAll(flatLevel(), { start: startAt([30, 0, 36]) }), [30, 30], { radius: 4 }),
    );
    run(1.2, { x: 0, z: -1 });
    run(3);
    assert.equal(game.outcome?.message, 'You fell off the map.');
  });
});

describe('Flatten Under', () => {
  it('levels the plot to the ground floor, banks it, and leaves the building where it is', () => {
    const level = withAll(
      shaped((x) => x / 2),
      {
        house: { anchor: 'ground', position: [30, 0.5, 30] },
        cellar: { position: [30, 11, 30] },
      },
    );
    const plot = [
      [26, 27],
      [34, 27],
      [34, 33],
      [26, 33],
      [30, 30],
    ];
    const flat = flattenUnder(level, ['cellar', 'house'].map(entityThing), plot, {});
    for (const [x, z] of plot) assertNear(groundHeight(flat, x, z), 15.5);
    assertNear(worldTransform(flat, 'house').position[1], 15.5);
    assert.ok(groundHeight(flat, 37, 30) > 15.5 && groundHeight(flat, 37, 30) < 18.5);
    assertNear(groundHeight(flat, 50, 30), 25);
  });
});
