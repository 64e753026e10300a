import assert from 'node:assert/strict';
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { encode } from 'fast-png';
import validator from 'gltf-validator';
import { Game, loadLevel } from '../../../src/node/runtime';
import { folderWith, hillfort } from '../../support/files';
import { cutterAt, isWatertight, solidAt, volumeOf } from '../../support/solids';

const level = (entities) => JSON.stringify({ format: 1, entities });
const LEVEL = 'Levels/street.level.json';

describe('solids in prefabs, baked and exported', () => {
  const folder = folderWith({
    'hillfort.json': '{}',
    'brick.png': encode({ width: 1, height: 1, channels: 3, data: new Uint8Array([200, 80, 60]) }),
    'Prefabs/gate.level.json': level({
      wall: solidAt([0, 0, 0], [6, 3, 1], { color: '#ff0000' }, { name: 'Wall' }),
      door: cutterAt([0, 0, 0], [2, 2, 1]),
    }),
    [LEVEL]: level({
      open: { prefab: 'gate', position: [0, 0, -3] },
      shut: { prefab: 'gate', position: [0, 0, -8], overrides: { door: null } },
      post: solidAt(
        [9, 0, 0],
        [1, 4, 1],
        { texture: 'brick.png', position: [0, 1, 0] },
        { name: 'Post' },
      ),
      start: { components: { start: { type: 'playerStart' } } },
    }),
  });

  it('a baked file holds their meshes, and plays with nothing beside it', async () => {
    assert.equal(hillfort(folder, 'bake', LEVEL).stderr, '');
    const alone = join(folderWith(), 'street.level.bin');
    renameSync(join(folder, 'Levels/street.level.bin'), alone);
    const loaded = await loadLevel(alone);
    const column = (kind, name) => loaded.section(kind).columns.get(name).values;
    const meshes = Array.from(column('solids', 'entityRow'), (entity, row) => {
      const [vertex, first, count] = ['firstVertex', 'firstTriangle', 'triangleCount'].map(
        (name) => 3 * column('solids', name)[row],
      );
      const mesh = {
        positions: column('solidVertices', 'position').subarray(vertex),
        indices: column('solidTriangles', 'corners').subarray(first, first + count),
      };
      return [column('entities', 'id')[entity], volumeOf(mesh), isWatertight(mesh)];
    });
    assert.deepEqual(meshes, [
      ['open/wall', 14, true],
      ['post', 4, true],
      ['shut/wall', 18, true],
    ]);

    const game = await Game.start(await loaded.playable());
    for (let tick = 0; tick < 200; tick++) game.tick({ x: 0, z: -1 });
    assert.equal(game.player.feet[2].toFixed(1), '-7.1');
  });

  it('a .glb has them as closed meshes, with their colour or their texture', async () => {
    assert.equal(hillfort(folder, 'export', LEVEL, '-o', 'street.glb').stderr, '');
    const glb = new Uint8Array(readFileSync(join(folder, 'street.glb')));
    assert.equal((await validator.validateBytes(glb)).issues.numErrors, 0);
    const root = (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(glb)).getRoot();
    const primitives = (name) =>
      root
        .listMeshes()
        .filter((mesh) => mesh.getName() === name)
        .map((mesh) => mesh.listPrimitives()[0]);
    const walls = primitives('Wall').map((each) => {
      const mesh = {
        positions: each.getAttribute('POSITION').getArray(),
        indices: each.getIndices().getArray(),
      };
      return [volumeOf(mesh), isWatertight(mesh), each.getMaterial().getBaseColorFactor()];
    });
    assert.deepEqual(walls, [
      [14, true, [1, 0, 0, 1]],
      [18, true, [1, 0, 0, 1]],
    ]);
    const [post] = primitives('Post');
    assert.equal(post.getMaterial().getBaseColorTexture().getName(), 'brick');
    // From 1 m to 5 m up, with a repeat every 2 m.
    assert.equal(post.getAttribute('TEXCOORD_0').getMin([])[1], -2.5);
  });
});
