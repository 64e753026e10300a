import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { encodeText } from '../../../src/core/base/text';
import { withBoxCollider } from '../../../src/core/edit/selection/fitCollider';
import { bake } from '../../../src/core/io/baked/bake';
import { withCollision } from '../../../src/core/io/baked/withCollision';
import { contentWith, partWith } from '../../../src/core/io/library/importModel';
import { convexHull } from '../../../src/core/io/models/collisionMeshes';
import { loadCollisionModels } from '../../../src/core/io/models/loadCollision';
import { readModel } from '../../../src/core/io/models/readModel';
import { restPose } from '../../../src/core/io/models/restPose';
import { trianglesOf } from '../../../src/core/io/models/surface';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { staticCollision } from '../../../src/core/scene/collision/sceneCollision';
import { geometryMesh } from '../../../src/core/scene/collision/shapeMesh';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { loadLevel } from '../../../src/runtime/loadLevel';
import { ARCH, box, glbOf, modelled } from '../../support/collision';
import { describeWithFixtures, fixture } from '../../support/files';
import { play } from '../../support/game';
import { levelOf } from '../../support/headlessEditor';
import { LEVEL, servedFiles, sourcesOf, textOf } from '../io/support';

const NORTH = { x: 0, z: -1 };
const start = { position: [0, 0, 4], components: { start: { type: 'playerStart' } } };
const levelWith = (entities) => levelOf({ entities: { start, ...entities } });

async function playWith(files, entities, scripts = {}) {
  const [level, warnings] = [levelWith(entities), []];
  const context = { files: servedFiles(files), warn: (message) => warnings.push(message) };
  const scene = resolveScene(level, emptyCatalog);
  const collisionModels = await loadCollisionModels(context, scene);
  return { ...(await play(level, scripts, { collisionModels })), warnings, scene, collisionModels };
}

/** Where the player ends up along z, after walking north through the origin. */
const walked = ({ game, run }) => (run(2, NORTH), game.player.feet[2]);

function volumeOf({ positions: p, indices }) {
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => p.subarray(3 * indices[at + corner]));
    volume +=
      a[0] * (b[1] * c[2] - b[2] * c[1]) -
      a[1] * (b[0] * c[2] - b[2] * c[0]) +
      a[2] * (b[0] * c[1] - b[1] * c[0]);
  }
  return volume / 6;
}

describe('colliders taken from a look', () => {
  let files;
  before(async () => (files = { 'arch.glb': await glbOf({ arch: ARCH }) }));
  const arch = (shape, fields = {}) => ({
    arch: { components: modelled('arch.glb', shape), ...fields },
  });

  it('lets the player through a mesh arch, and not through its hull or its post', async () => {
    assert.ok(walked(await playWith(files, arch('mesh'))) < -3);
    assert.ok(walked(await playWith(files, arch('convex'))) > 0.8);
    assert.ok(walked(await playWith(files, arch('mesh', { position: [2, 0, 0] }))) > 0.8);
  });

  it('follows the scale of its entity, mirrored or flattened', async () => {
    assert.ok(walked(await playWith(files, arch('mesh', { scale: [-0.2, 1, 1] }))) > 0.8);
    assert.ok(walked(await playWith(files, arch('convex', { scale: [1, 1, 0] }))) > 0.3);
  });

  it('collides with an invisible mesh', async () => {
    const components = modelled('arch.glb', 'convex', {
      mesh: { type: 'mesh', model: 'arch.glb', visible: false },
    });
    assert.ok(walked(await playWith(files, { arch: { components } })) > 0.8);
  });

  for (const name of [
    'UCX_arch_01',
    'blocker-colonly',
    'blocker-colonly.001',
    'blocker-convcolonly',
  ]) {
    it(`takes a node named ${name} for the collision, and does not draw it`, async () => {
      const glb = await glbOf({ arch: ARCH, [name]: box([-1, 0, 1], [1, 9, 2]) });
      const stopped = walked(await playWith({ 'arch.glb': glb }, arch('mesh')));
      assert.ok(stopped > 2.3 && stopped < 2.5, `${stopped}`);
      assert.ok(
        walked(await playWith({ 'arch.glb': glb }, arch('mesh', { position: [2, 0, 0] }))) < -3,
      );
      const drawn = restPose(
        await readModel({ files: servedFiles({ 'a.glb': glb }), warn: assert.fail }, 'a.glb'),
      );
      assert.equal(trianglesOf(drawn).bounds.max[1], 4);
    });
  }

  it('gives a rigid body the hull, on which it comes to rest', async () => {
    const components = modelled('arch.glb', 'mesh', { body: { type: 'rigidBody' } });
    const { run, positionOf, game } = await playWith(files, {
      arch: { position: [9, 1, 0], components },
    });
    run(2);
    assert.ok(Math.abs(positionOf('arch')[1]) < 0.05);
    const collider = game.physics.bodyOf(game.world.actors.get('arch')).collider(0);
    assert.ok(Math.abs(collider.volume() - 24) < 1e-3);
  });

  it('reads and builds a model once, however often it is placed', async () => {
    const placed = [0, 1, 2].map((at) => [
      `a${at}`,
      { position: [10 * at, 0, 0], components: modelled('arch.glb') },
    ]);
    const { game, scene, collisionModels } = await playWith(files, Object.fromEntries(placed));
    const shapes = placed.map(
      ([id]) => game.physics.bodyOf(game.world.actors.get(id)).collider(0).shape,
    );
    assert.equal(new Set(shapes).size, 1);
    assert.equal(
      new Set(staticCollision(scene, collisionModels).map(({ shape }) => shape.mesh)).size,
      1,
    );
    game.dispose();
  });

  it('says that a model is too heavy, and takes its hull', async () => {
    const indices = new Uint32Array(3 * 100_001).map((_, at) => ARCH[0].indices[at % 36]);
    const heavy = { 'arch.glb': await glbOf({ arch: [{ ...ARCH[0], indices }, ARCH[1]] }) };
    const played = await playWith(heavy, arch('mesh'));
    assert.match(
      played.warnings.join(),
      /^arch\.glb has 100,013 triangles, and a mesh collider can have 100,000/,
    );
    assert.ok(walked(played) > 0.8);
    assert.deepEqual((await playWith(heavy, arch('convex'))).warnings, []);
  });

  it('says when a model is missing, or was not given to the game', async () => {
    assert.match(
      (await playWith({}, arch('mesh'))).warnings.join(),
      /arch\.glb.*stand-in collides/,
    );
    assert.match(
      (await play(levelWith(arch('mesh')))).problems.join(),
      /collision of arch\.glb was not loaded/,
    );
  });

  for (const preset of ['gltf', 'unreal', 'unity']) {
    it(`plays from a file baked for ${preset} alone`, async () => {
      const level = levelWith(arch('mesh', { position: [2, 0, 0] }));
      const baked = await bake(
        await withCollision(await sourcesOf(level, files), { warn: assert.fail }),
        preset,
      );
      const loaded = await loadLevel('a.level.bin', servedFiles({ 'a.level.bin': baked }));
      assert.equal(loaded.section('meshColliders').rows, 1);
      const playable = await loaded.playable();
      const played = await play(playable.level, {}, playable);
      assert.ok(Math.abs(walked(played) - 0.88) < 0.05);
      assert.deepEqual(played.problems, []);
    });
  }

  it('goes stale when a model that collides changes, and not when another does', async () => {
    const level = levelWith({
      ...arch('mesh'),
      bush: { components: { mesh: { type: 'mesh', model: 'bush.glb' } } },
    });
    const served = servedFiles({
      ...files,
      'bush.glb': files['arch.glb'],
      [LEVEL]: encodeText(textOf(level)),
    });
    const sourceNow = async () =>
      (
        await loadLevel(LEVEL, {
          ...served,
          write: async (path, bytes) => void served.held.set(path, bytes),
        })
      ).source;
    assert.deepEqual([await sourceNow(), await sourceNow()], ['text', 'baked']);
    const other = await glbOf({ arch: ARCH[0] });
    served.held.set('bush.glb', other);
    assert.equal(await sourceNow(), 'baked');
    served.held.set('arch.glb', other);
    assert.equal(await sourceNow(), 'text');
  });

  it('makes an Object of a model collide, and neither a doodad nor an image', () => {
    const model = partWith('model', { src: 'a.glb' });
    assert.deepEqual(contentWith('object', model).components.collider, {
      type: 'collider',
      shape: 'mesh',
    });
    assert.deepEqual(contentWith('doodad', model).components, {});
    assert.equal(
      contentWith('object', partWith('image', { src: 'a.png' })).components.collider,
      undefined,
    );
  });

  it('fits a box, in place of the collider that is there', () => {
    const bounds = { min: [-1, 0, 2], max: [3, 2, 2] };
    const fitted = { type: 'collider', size: [4, 2, 0.02], position: [1, 1, 2] };
    assert.deepEqual(withBoxCollider(emptyCatalog, {}, bounds).components, { collider: fitted });
    const body = { type: 'collider', shape: 'mesh', rotation: [0, 30, 0] };
    assert.deepEqual(withBoxCollider(emptyCatalog, { components: { body } }, bounds).components, {
      body: fitted,
    });
  });

  it('builds a closed hull that faces outwards, around any points', () => {
    const point = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(point, { minLength: 1, maxLength: 12 }), (points) => {
        const hull = convexHull({ positions: new Float32Array(points.flat()) });
        const edges = Array.from(hull.indices, (from, at) => [
          from,
          hull.indices[at % 3 < 2 ? at + 1 : at - 2],
        ]);
        assert.deepEqual(
          edges.map(String).sort(),
          edges.map((edge) => String(edge.toReversed())).sort(),
        );
        assert.ok(volumeOf(hull) > 0);
      }),
      { seed: 20, numRuns: 300 },
    );
  });

  it('gives each simple shape triangles that face outwards', () => {
    const round = { radius: 1, halfHeight: 1 };
    const volumes = { box: 8, sphere: 4.19, cylinder: 6.28, capsule: 10.47 };
    for (const [type, volume] of Object.entries(volumes))
      assert.ok(
        Math.abs(volumeOf(geometryMesh({ type, ...round, halfExtents: [1, 1, 1] })) / volume - 1) <
          0.07,
        type,
      );
  });
});

describeWithFixtures('the dungeon kit in play', () => {
  const kit = (name) => ({
    [name]: readFileSync(fixture(`real-files/models/kaykit-dungeon/${name}`)),
  });

  // The wooden stairs have steps of half a metre, which is more than the player climbs.
  for (const [name, height] of Object.entries({
    'stairs.gltf.glb': 1,
    'stairs_wood.gltf.glb': 0.7,
  })) {
    it(`lets the player climb ${name}`, async () => {
      const { game, run } = await playWith(kit(name), {
        stairs: { position: [0, 0, -4], scale: [1, height, 1], components: modelled(name) },
      });
      const heights = Array.from({ length: 60 }, () => (run(0.1, NORTH), game.player.feet[1]));
      assert.ok(Math.max(...heights) > 3.8 * height, `${Math.max(...heights)}`);
    });
  }

  it('walks across tiled floors without catching, and stops at a wall', async () => {
    const [floor, wall] = ['floor_tile_large.gltf.glb', 'wall.gltf.glb'];
    const tiles = [4, 0, -4].map((z, at) => [
      `t${at}`,
      { position: [0, 0, z], components: modelled(floor) },
    ]);
    const played = await playWith(
      { ...kit(floor), ...kit(wall) },
      { ...Object.fromEntries(tiles), wall: { position: [0, 0, -4], components: modelled(wall) } },
    );
    const z = walked(played);
    assert.ok(z < -3 && z > -3.5, `${z}`);
  });
});
