import assert from 'node:assert/strict';
import { NodeIO } from '@gltf-transform/core';
import validator from 'gltf-validator';
import { presets } from '../../../src/core/io/exporting/axes';
import { glbTargets, TARGET_NAMES } from '../../../src/core/io/exporting/targets';
import { exportGlb } from '../../../src/core/io/gltf/exportGlb';
import { withEntities } from '../../../src/core/model/level/entities';
import { emptyLevel } from '../../../src/core/model/level/level';
import { folderWith, hillfort } from '../../support/files';
import { assertClose, LEVEL, LIBRARY, randomLevel, sourcesOf, textOf } from './support';

async function exported(level, target) {
  const options = { axes: presets.gltf, instancing: true, target, warn: assert.fail };
  const glb = await exportGlb(await sourcesOf(level), options);
  const { issues } = await validator.validateBytes(glb);
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity === 0),
    [],
  );
  const { json } = await new NodeIO().binaryToJSON(glb);
  const node = (name) => json.nodes.find((each) => each.name === name);
  const physics = (name) => node(name).extensions.OMI_physics_body;
  const shape = (name, role = 'collider') =>
    json.extensions.OMI_physics_shape.shapes[physics(name)[role].shape];
  return { json, node, physics, shape };
}

const YARD = withEntities(emptyLevel, [
  [
    'post',
    {
      name: 'Post',
      scale: [2, 3, 2],
      components: {
        pole: { type: 'collider', shape: 'capsule', position: [0, 1, 0] },
        near: { type: 'trigger', shape: 'sphere', radius: 4 },
      },
    },
  ],
  ['steps', { name: 'Steps', components: { flight: { type: 'solid', shape: 'stairs' } } }],
  [
    'cart',
    {
      name: 'Cart_wheel',
      position: [1, 2, 3],
      scale: [2, 2, 2],
      components: { tub: { type: 'collider' }, weight: { type: 'rigidBody', mass: 7 } },
    },
  ],
]);

describe('a .glb for a target', () => {
  for (const target of [undefined, ...TARGET_NAMES]) {
    it(`holds the shapes of colliders, triggers, solids, walls and ground, for ${target ?? 'any'}`, async () => {
      const { node, shape } = await exported(YARD, target);
      assert.deepEqual(shape('pole'), { type: 'capsule', capsule: { radius: 1, height: 6 } });
      assertClose(node('pole').translation, [0, 3, 0]);
      assertClose(node('Post collision').scale, [1 / 2, 1 / 3, 1 / 2]);
      assert.deepEqual(shape('near', 'trigger').sphere, { radius: 12 });
      assert.equal(shape('flight').type, 'trimesh');
      assert.deepEqual(shape('tub').box, { size: [2, 2, 2] });

      const land = await exported(randomLevel(1), target);
      assert.equal(land.shape('Wall 1').type, 'box');
      if (target !== 'blender')
        assert.equal(land.shape('Terrain 1 shape').trimesh.mesh, land.node('Terrain 1').mesh);
      assert.equal(
        land.json.extensionsUsed.includes('EXT_mesh_gpu_instancing'),
        target === undefined || target === 'three',
      );
    });
  }

  it('gives Godot a body above what falls, and normals for every mesh', async () => {
    const { json, node, physics } = await exported(YARD, 'godot');
    assert.deepEqual(physics('Cart_wheel body').motion, { type: 'dynamic', mass: 7 });
    assert.deepEqual(node('Cart_wheel body').translation, [1, 2, 3]);
    assert.ok(node('Cart_wheel body').children.includes(json.nodes.indexOf(node('Cart wheel'))));
    assert.ok(json.meshes.every(({ primitives }) => 'NORMAL' in primitives[0].attributes));
  });

  it('respells only the names that Godot would act on', () => {
    assert.deepEqual(
      ['a-noimp', 'a_COL 2', 'a$rigid b', 'a-colour', 'wheel', 'a_b'].map(
        glbTargets.godot.nodeName,
      ),
      ['a noimp', 'a COL 2', 'a rigid b', 'a-colour', 'wheel', 'a_b'],
    );
  });

  it('gives Blender each collider as a mesh that cannot be seen', async () => {
    const { json, node } = await exported(YARD, 'blender');
    for (const name of ['pole-convcolonly', 'flight-colonly', 'near-trigger']) {
      const [{ material }] = json.meshes[node(name).mesh].primitives;
      assert.equal(json.materials[material].pbrMetallicRoughness.baseColorFactor[3], 0);
    }
  });

  it('says who drops the instances of the default, and refuses flags that do not go with --for', () => {
    const root = folderWith({ ...LIBRARY, [LEVEL]: textOf(randomLevel(1)) });
    const run = (...args) => hillfort(root, 'export', LEVEL, '-o', ...args);
    assert.match(run('a.glb').stdout, /as instances\. Godot .*Blender .*--for godot/);
    assert.match(run('a.glb', '--for', 'three').stdout, /^Exported a\.glb \([\d.]+ [kM]B\)\n$/);
    assert.match(run('a.json', '--for', 'godot').stderr, /--for writes a \.glb/);
    assert.match(run('a.glb', '--for', 'godot', '--preset', 'unity').stderr, /takes no --preset/);
  });
});
