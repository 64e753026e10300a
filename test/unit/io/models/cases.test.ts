import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkFiles } from '../../../../src/cli/checkFiles';
import { confinedTo } from '../../../../src/core/base/files';
import { builtInRegistry } from '../../../../src/core/base/registry';
import { filesToPack } from '../../../../src/core/io/archive/pack';
import { presets } from '../../../../src/core/io/exporting/axes';
import { readSources } from '../../../../src/core/io/exporting/sources';
import { exportGlb } from '../../../../src/core/io/gltf/exportGlb';
import { restPose } from '../../../../src/core/io/models/restPose';
import { trianglesOf } from '../../../../src/core/io/models/surface';
import { disk } from '../../../../src/node/disk';
import { convertFbx } from '../../../../src/core/io/fbx/convertFbx';
import { describeWithFixtures, fixture, folderWith, hillfort } from '../../../support/files';
import { assertClose } from '../support';
import { areaOf, filesWith, read, validDocument } from './support';

const LEVEL = 'Levels/a.level.json';
const folderOfCase = (name) => fixture(`cases/${name}`);

const sourcesOf = (name) =>
  readSources(disk, folderOfCase(name), LEVEL, readFileSync(join(folderOfCase(name), LEVEL)));

async function exported(name) {
  const warnings = [];
  const options = { axes: presets.gltf, instancing: false, warn: (text) => warnings.push(text) };
  const document = await validDocument(await exportGlb(await sourcesOf(name), options));
  const surfaces = restPose(document);
  const root = document.getRoot();
  return { root, surfaces, material: surfaces[0]?.material, warnings, ...trianglesOf(surfaces) };
}

async function packed(name) {
  const warnings = [];
  const files = await filesToPack(await sourcesOf(name), LEVEL, (text) => warnings.push(text));
  return { paths: [...files.keys()], warnings };
}

async function checked(name) {
  const file = join(folderOfCase(name), 'Doodads/thing/editor.xml');
  const results = await checkFiles([file], Infinity, builtInRegistry);
  return results.flatMap(({ problems }) => problems.map(({ message }) => message));
}

describeWithFixtures('models that were misread', () => {
  const cases = {
    async 'obj-absolute-texture'({ material }) {
      assert.ok(material.getBaseColorTexture());
      const { paths, warnings } = await packed('obj-absolute-texture');
      assert.deepEqual([paths.includes('Doodads/thing/t.png'), warnings], [true, []]);
    },
    'obj-black-kd': ({ material }) => assert.deepEqual(material.getBaseColorFactor(), [1, 1, 1, 1]),
    'obj-concave-l': (model) => assertClose([areaOf(model)], [4]),
    'obj-continued-line': (model) => assertClose([model.indices.length, areaOf(model)], [6, 1]),
    'obj-cutout': ({ material }) => assert.equal(material.getAlphaMode(), 'MASK'),
    async 'obj-two-libraries'({ surfaces }) {
      const colors = surfaces.flatMap(({ material }) => material.getBaseColorFactor());
      assert.deepEqual(colors, [1, 0, 0, 1, 0, 0, 1, 1]);
      const { paths } = await packed('obj-two-libraries');
      assert.equal(paths.filter((path) => path.endsWith('.mtl')).length, 2);
    },
    'obj-vertex-colours'({ surfaces, material }) {
      assertClose(surfaces[0].colors, [1, 0, 0, 0, 1, 0, 0, 0, 1]);
      assert.deepEqual(material.getBaseColorFactor(), [1, 1, 1, 1]);
    },
    'gltf-alpha-cutoff': ({ material }) => assert.equal(material.getAlphaCutoff(), 0.1),
    'gltf-instances'({ root }) {
      const positions = root.listMeshes()[0].listPrimitives()[0].getAttribute('POSITION');
      const starts = [0, 3, 6].map((vertex) => positions.getElement(vertex, [])[0]);
      assert.deepEqual([positions.getCount(), starts], [9, [2, 4, 6]]);
    },
    'gltf-sampler'({ material }) {
      const info = material.getBaseColorTextureInfo();
      assert.deepEqual(
        [info.getMagFilter(), info.getWrapS(), info.getWrapT()],
        [9728, 33071, 33648],
      );
    },
    'gltf-spec-gloss'({ material }) {
      assert.ok(material.getBaseColorTexture());
      assert.deepEqual(
        [material.getBaseColorFactor(), material.getMetallicFactor()],
        [[1, 0.5, 0.5, 1], 0],
      );
    },
    'gltf-webp': ({ material }) =>
      assert.equal(material.getBaseColorTexture().getMimeType(), 'image/webp'),
    'glb-defaults'({ root }) {
      const { l, k } = root
        .listNodes()
        .find((node) => node.getExtras().id === 'c')
        .getExtras().components;
      assert.deepEqual([l.gold, k.shape, k.size], [50, 'box', [1, 1, 1]]);
    },
    'glb-repeated-atlas': ({ root }) =>
      assert.deepEqual([root.listMeshes().length, root.listTextures().length], [3, 1]),
  };
  for (const [name, check] of Object.entries(cases)) {
    it(`exports ${name} rightly`, async () => {
      const model = await exported(name);
      assert.deepEqual(model.warnings, []);
      await check(model);
    });
  }

  const problems = {
    'check-fbx': /m\.fbx: FBX is not read\. Convert it to glTF/,
    'check-lfs-pointer': /m\.glb: This is a Git LFS pointer/,
    'check-missing-texture': /t\.png(", which is not in the project|: There is no such file)/,
  };
  for (const [name, cause] of Object.entries(problems)) {
    it(`warns of ${name} in check, export and pack`, async () => {
      const told = [
        await checked(name),
        (await exported(name)).warnings,
        (await packed(name)).warnings,
      ];
      for (const messages of told) {
        assert.equal(messages.length, 1, messages.join('\n'));
        assert.match(messages[0], cause);
      }
    });
  }

  it('refuses to export a position that a 32-bit float cannot hold', () => {
    const level = fixture('cases/export-huge-position/big.level.json');
    const folder = folderWith({ 'big.level.json': readFileSync(level) });
    for (const output of ['big.json', 'big.glb']) {
      const { status, stderr } = hillfort(folder, 'export', 'big.level.json', '-o', output);
      assert.equal(status, 1);
      assert.match(stderr, /big\.level\.json.*32-bit float/);
    }
  });
});

describeWithFixtures('converting FBX', () => {
  for (const [fbx, glb] of [
    ['wall.fbx', 'wall.gltf.glb'],
    ['chest.fbx', 'chest.glb'],
  ]) {
    it(`makes of ${fbx} what the pack's own glTF is`, async () => {
      const files = confinedTo(fixture('real-files/models'), disk);
      const bytes = await convertFbx(files, `fbx/${fbx}`, assert.fail);
      await validDocument(bytes);
      const ours = await read({ 'a.glb': bytes });
      const theirs = await read({ 'a.glb': await files.read(`kaykit-dungeon/${glb}`) });
      const measures = (model) => {
        const uvs = model.surfaces.flatMap(({ uvs, indices }) =>
          [...indices].map((at) => uvs[0][2 * at + 1]),
        );
        const meanV = uvs.reduce((sum, v) => sum + v) / uvs.length;
        return [
          ...model.bounds.min,
          ...model.bounds.max,
          model.indices.length,
          areaOf(model),
          meanV,
        ];
      };
      assertClose(measures(ours), measures(theirs), 0.02);
      assert.ok(ours.material.getBaseColorTexture());
    });
  }

  it('warns of a missing texture, and refuses a damaged file', async () => {
    const wall = readFileSync(fixture('real-files/models/fbx/wall.fbx'));
    const files = filesWith({ 'a.fbx': wall, 'b.fbx': wall.subarray(0, 5000) });
    const warnings = [];
    await convertFbx(files, 'a.fbx', (text) => warnings.push(text));
    assert.match(warnings.join(), /needs "dungeon_texture\.png"/);
    await assert.rejects(convertFbx(files, 'b.fbx', assert.fail), /b\.fbx: .*damaged/);
  });
});
