import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, KHRMaterialsUnlit } from '@gltf-transform/extensions';
import { encode } from 'fast-png';
import { SphereGeometry } from 'three';
import { ModelBuilder } from '../../src/core/io/models/modelBuilder';
import { transformed } from '../../src/core/io/models/surface';
import { describeWithFixtures, fixture, folderWith } from '../support/files';
import { until } from '../support/until';
import { Workbench } from '../support/workbench';

/** A row of balls: gold, glossy, ribbed, unlit, see-through and cut out. */
function materialBalls() {
  const builder = new ModelBuilder();
  const stripes = (...pixels) =>
    builder.texture(
      encode({ width: 16, height: 1, data: new Uint8Array(Array(8).fill(pixels).flat(2)) }),
    );
  const unlit = builder.document.createExtension(KHRMaterialsUnlit).createUnlit();
  const materials = [
    builder.material('gold', [1, 0.7, 0.2]).setMetallicFactor(1).setRoughnessFactor(0.3),
    builder.material('glossy', [0.6, 0, 0]).setRoughnessFactor(0.2),
    builder.material('ribbed').setNormalTexture(stripes([40, 128, 220, 255], [215, 128, 220, 255])),
    builder.material('unlit', [0, 0.6, 0.2]).setExtension('KHR_materials_unlit', unlit),
    builder.material('clear', [0.1, 0.3, 1], 0.4),
    builder
      .material('cage')
      .setBaseColorTexture(stripes([200, 90, 40, 255], [200, 90, 40, 0]))
      .setAlphaMode('MASK')
      .setDoubleSided(true),
  ];
  const { attributes, index } = new SphereGeometry(0.7);
  const ball = {
    positions: attributes.position.array,
    normals: attributes.normal.array,
    uvs: [attributes.uv.array],
    indices: new Uint32Array(index.array),
  };
  const surfaces = materials.map((material, at) =>
    transformed({ ...ball, material }, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1.7 * at, 0.7, 0, 1]),
  );
  return new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .writeBinary(builder.finish('balls', surfaces));
}

const KIT = {
  'kaykit-dungeon/floor_tile_large.gltf.glb': [-4, 0, 0],
  'kaykit-dungeon/floor_wood_large.gltf.glb': [0, 0, 0],
  'kaykit-dungeon/wall_doorway.glb': [-4, 0, -2],
  'kaykit-dungeon/wall.gltf.glb': [0, 0, -2],
  'kaykit-dungeon/torch_mounted.gltf.glb': [0, 2.2, -1.6],
  'kaykit-dungeon/chest.glb': [0, 0, 0],
  'kaykit-dungeon/stairs.gltf.glb': [-8.5, 0, -2],
};
const OTHERS = {
  'compressed/Box_Draco.glb': [6, 0.5, 4],
  'compressed/BoxMeshopt.glb': [7.5, 0.5, 4],
  'kaykit/tree_single_A.obj': [3, 0, 1],
  'kenney/character.glb': [5, 0, 1],
  'balls.glb': [-4.5, 0, 4],
};

describeWithFixtures('real models in the editor', () => {
  let window, view;
  const modelOf = (source, name) =>
    view.look(
      async ({ editor }, look) => {
        const { triangles, box, parts } = await editor.scene.models.load(look);
        return { triangles, height: box.max.y, image: parts[0].material.map?.source.uuid };
      },
      { source, name },
    );

  before(async () => {
    const entities = Object.entries({ ...KIT, ...OTHERS }).map(([model, position], at) => [
      `e${at}`,
      { position, components: { mesh: { type: 'mesh', model: `Models/${model}` } } },
    ]);
    entities.push(['fbx', { position: [4, 0, -2], object: 'wall' }]);
    const folder = folderWith({
      'hillfort.json': '{}',
      'Levels/kit.level.json': JSON.stringify({
        format: 1,
        entities: Object.fromEntries(entities),
      }),
      'Models/balls.glb': await materialBalls(),
      'Doodads/hero/editor.xml':
        '<editor><model src="../../Models/kenney/character.glb"/></editor>',
      'Objects/sign/editor.xml': '<editor><model src="sign.obj"/></editor>',
      'Objects/sign/sign.obj': 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n',
    });
    cpSync(fixture('real-files/models'), join(folder, 'Models'), { recursive: true });
    window = await Workbench.open(folder, {
      file: 'Levels/kit.level.json',
      settings: { 'hillfort.quality': 'high' },
    });
    view = await window.levelView();
  });

  after(() => window.close());

  it('decodes the atlas of a kit once, and reads compressed models', async () => {
    const kit = await Promise.all(
      Object.keys(KIT).map((name) => modelOf('file', `Models/${name}`)),
    );
    assert.ok(kit[0].image);
    assert.equal(new Set(kit.map(({ image }) => image)).size, 1);
    for (const name of ['Box_Draco', 'BoxMeshopt'])
      assert.equal(
        (await modelOf('file', `Models/compressed/${name}.glb`)).height.toFixed(2),
        '0.50',
      );
  });

  it('makes an Object of an FBX, in metres and with its texture', async () => {
    await window.command('Hillfort: New Doodads or Objects from Files');
    await window.chooseFile('New from Files', fixture('real-files/models/fbx/wall.fbx'));
    await window.pick('Gameplay');
    await until(async () => (await modelOf('object', 'wall')).image);
    assert.equal((await modelOf('object', 'wall')).height.toFixed(2), '4.00');
    assert.match(window.read('Objects/wall/editor.xml'), /wall\.glb/);

    await view.button('tool.place').click();
    await view.look(({ editor }) =>
      editor.viewport.rig.set({ focus: [0, 1, 1], yaw: 12, pitch: -24, distance: 26 }),
    );
    await view.frame.locator('[role=option] img').nth(1).waitFor();
    await view.idle();
    await window.screenshot('models-kit');
    assert.deepEqual(window.errors, []);
  });

  it("plays a model's clips in the XML editor", async () => {
    await window.openFile('Doodads/hero/editor.xml');
    const editor = await window.view('.measures');
    await editor.choose('Animation', 'walk');
    const canvas = editor.frame.locator('canvas.viewport');
    const first = await canvas.screenshot();
    await until(async () => !first.equals(await canvas.screenshot()));
    await window.screenshot('models-clip');
    assert.deepEqual(window.errors, []);
  });
});
