import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getBounds, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { vec3 } from 'gl-matrix';
import validator from 'gltf-validator';
import { presets } from '../../../src/core/io/exporting/axes';
import { exportGlb } from '../../../src/core/io/gltf/exportGlb';
import { placedDoodads } from '../../../src/core/io/exporting/placedDoodads';
import { emptyCatalog } from '../../../src/core/model/catalog/catalog';
import { withEntities } from '../../../src/core/model/level/entities';
import { worldTransform } from '../../../src/core/scene/entities/placement';
import { emptyLevel } from '../../../src/core/model/level/level';
import { matrixOf } from '../../../src/core/base/math/transform';
import { resolveScene } from '../../../src/core/scene/level/scene';
import { readGround } from '../../../src/core/scene/terrain/ground';
import { writeHeights } from '../../../src/core/model/heightfield/heights';
import { withTerrain } from '../../../src/core/edit/terrain/addTerrain';
import { describeWithFixtures, fixture, folderWith, hillfort } from '../../support/files';
import { assertClose, LEVEL, LIBRARY, programFor, randomLevel, sourcesOf, textOf } from './support';

const glbOf = async (level, { files, ...options } = {}) =>
  exportGlb(await sourcesOf(level, files), {
    axes: presets.gltf,
    instancing: true,
    warn: assert.fail,
    ...options,
  });

async function validated(glb) {
  const { issues } = await validator.validateBytes(new Uint8Array(glb));
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity === 0),
    [],
  );
  const root = (
    await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(new Uint8Array(glb))
  ).getRoot();
  return { root, node: (name) => root.listNodes().find((node) => node.getName() === name) };
}

/** A tetrahedron with a different length along each axis. */
const WEDGE = {
  'wedge.obj': 'v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 5\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n',
};
const withModel = (level, model, fields) =>
  withEntities(level, [
    [
      model.replace(/\W/g, '').slice(-60),
      { name: model, ...fields, components: { mesh: { type: 'mesh', model } } },
    ],
  ]);

describe('exporting .glb', () => {
  it('holds terrain, water, walls, doodads, entities, lights and components, and is valid', async () => {
    await validated(await glbOf(emptyLevel));
    for (const seed of [1, 2, 3]) {
      const level = randomLevel(seed);
      const { root, node } = await validated(await glbOf(level));
      const ground = [...readGround(level)];
      const { min, max } = getBounds(node('Terrain'));
      assertClose(
        [min[0], min[1], min[2], max[1]],
        [-4, Math.min(...ground), 3, Math.max(...ground)],
      );
      assertClose([getBounds(node('Water')).min[1], getBounds(node('Water')).max[1]], [4, 4]);
      assert.ok(getBounds(node('Walls')).max[1] > 4);

      const plain = await validated(await glbOf(level, { instancing: false }));
      for (const [kind, { count, positions }] of placedDoodads(
        resolveScene(level, emptyCatalog),
        presets.gltf,
      )) {
        const offsets = node(kind)
          .getExtension('EXT_mesh_gpu_instancing')
          .getAttribute('TRANSLATION');
        assertClose(
          vec3.add([], node(kind).getTranslation(), offsets.getElement(count - 1, [])),
          positions.slice(-3),
        );
        assertClose(
          plain
            .node(kind)
            .listChildren()
            .flatMap((child) => child.getTranslation()),
          positions,
        );
      }
      for (const [id, { name, components }] of level.entities) {
        assertClose(node(name).getWorldMatrix(), matrixOf(worldTransform(level, id)));
        assert.deepEqual(node(name).getExtras().components.odd, components.odd);
      }
      assert.equal(
        root.listNodes().filter((node) => node.getExtension('KHR_lights_punctual')).length,
        level.entities.size + 1,
      );
    }
  });

  it('turns the triangles of ground, water and walls outwards', async () => {
    const { node } = await validated(await glbOf(randomLevel(1)));
    const signedVolume = (name) => {
      const primitive = node(name).getMesh().listPrimitives()[0];
      const positions = primitive.getAttribute('POSITION');
      const order = primitive.getIndices()?.getArray() ?? [...Array(positions.getCount()).keys()];
      let volume = 0;
      for (let at = 0; at < order.length; at += 3) {
        const [a, b, c] = [0, 1, 2].map((corner) =>
          vec3.add([], positions.getElement(order[at + corner], []), [0, 1000, 0]),
        );
        volume += vec3.dot(a, vec3.cross([], b, c));
      }
      return volume;
    };
    for (const name of ['Terrain 1', 'Water', 'Walls']) assert.ok(signedVolume(name) > 0, name);
  });

  const expectedBounds = {
    gltf: [0, 0, -1, 15, 22, 3],
    unreal: [0, -100, 0, 1500, 300, 2200],
    unity: [0, 0, -3, 15, 22, 1],
    unitygltf: [-15, 0, -1, 0, 22, 3],
  };
  for (const [preset, bounds] of Object.entries(expectedBounds)) {
    it(`has the right bounds in assimp for an asymmetric model, in the axes of ${preset}`, async function () {
      const assimp = programFor(this, 'assimp-utils', 'assimp');
      const land = writeHeights(withTerrain(emptyLevel, { width: 3, depth: 4 }), [
        ...Array(12).keys(),
      ]);
      const glb = await glbOf(
        withModel(land, 'wedge.obj', { position: [10, 20, 0], rotation: [0, 90, 0] }),
        { files: WEDGE, axes: presets[preset] },
      );
      await validated(glb);
      const cwd = folderWith({ 'a.glb': glb });
      // Flattened first, because `assimp info` multiplies nested transforms in the wrong order.
      execFileSync(assimp, ['export', 'a.glb', 'a.ply', '-ptv'], { cwd });
      const info = execFileSync(assimp, ['info', 'a.ply'], { cwd, encoding: 'utf8' });
      assertClose(
        [...info.matchAll(/M..imum point\s*\((.*)\)/g)].flatMap(([, point]) =>
          point.split(' ').map(Number),
        ),
        bounds,
        0.01,
      );
    });
  }

  it('exports a stand-in and a warning for a model that is missing or broken', async () => {
    const warnings = [];
    const level = withModel(withModel(emptyLevel, 'gone.glb'), 'bad.glb');
    const { node } = await validated(
      await glbOf(level, {
        files: { 'bad.glb': 'nonsense' },
        warn: (message) => warnings.push(message),
      }),
    );
    assertClose(getBounds(node('gone.glb')).max, [0.5, 1, 0.5]);
    assert.match(
      warnings.join('\n'),
      /bad\.glb: This is not a glTF.*\ngone\.glb: There is no such file/,
    );
  });

  it('warns of a model without triangles, as the view does', async () => {
    const warnings = [];
    await glbOf(withModel(emptyLevel, 'dots.obj'), {
      files: { 'dots.obj': 'v 0 0 0\nv 1 0 0\n' },
      warn: (warning) => warnings.push(warning),
    });
    assert.deepEqual(warnings, ['dots.obj: It has no triangles. A stand-in is exported.']);
  });
});

describe('hillfort export', () => {
  it('picks the format by extension, and replaces no level', () => {
    const root = folderWith({ ...LIBRARY, [LEVEL]: textOf(randomLevel(1)) });
    const run = (output) => hillfort(root, 'export', LEVEL, '-o', output);
    assert.equal(run('a.json').status, 0);
    const { columns } = JSON.parse(readFileSync(join(root, 'a.json'), 'utf8')).sections.find(
      ({ kind }) => kind === 'terrain',
    );
    assert.match(run('a.r16').stdout, /for heights of 2\S* to [56]/);
    assert.equal(readFileSync(join(root, 'a.r16')).length, 2 * columns.width[0] * columns.depth[0]);
    assert.deepEqual([run('a.fbx').status, run(LEVEL).status], [2, 2]);
  });
});

describeWithFixtures('exporting real models', () => {
  it('keeps the bounds of each, compressed, skinned, mirrored or not', async () => {
    const expected = Object.entries(
      JSON.parse(readFileSync(fixture('real-files/EXPECTED.json'), 'utf8')),
    ).filter(([path, { bbox }]) => bbox && /\.(glb|gltf|obj|mdl)$/.test(path));
    const root = folderWith({
      [LEVEL]: textOf(expected.reduce((level, [path]) => withModel(level, path), emptyLevel)),
    });
    for (const folder of ['models', 'urho3d'])
      cpSync(fixture(`real-files/${folder}`), join(root, folder), { recursive: true });
    const { status, stderr } = hillfort(root, 'export', LEVEL, '-o', 'a.glb');
    assert.deepEqual([status, stderr], [0, '']);
    const { root: gltf, node } = await validated(readFileSync(join(root, 'a.glb')));
    assert.ok(expected.length > 8 && gltf.listTextures().length >= 3);
    for (const [path, { bbox }] of expected) {
      const { min, max } = getBounds(node(path));
      // Urho3D is left-handed.
      assertClose(
        path.endsWith('.mdl')
          ? [min[0], min[1], -max[2], max[0], max[1], -min[2]]
          : [...min, ...max],
        bbox.flat(),
        0.01,
      );
    }
  });
});
