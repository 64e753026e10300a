import assert from 'node:assert/strict';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { Box3, Vector3 } from 'three';
import { stemOf } from '../../../../src/core/base/paths';
import { GltfWriter } from '../../../../src/core/io/gltf/gltfWriter';
import { modelProblems } from '../../../../src/core/io/models/readModel';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { Models } from '../../../../src/three/models/models';
import { thumbnailDirection } from '../../../../webview/scene/models/thumbnail';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { assertClose } from '../support';
import { areasOf, filesWith, gltfWith, pngOf, read, validDocument } from './support';

const readGltf = (change, files) => read({ 'm.gltf': gltfWith(change), ...files });
const viewOf = (change, quality) =>
  new Models(filesWith({ 'm.gltf': gltfWith(change) }), emptyCatalog, assert.fail, quality);
const LOOK = { source: 'file', name: 'm.gltf' };

const withMaterial =
  (material) =>
  (json, { primitive }) => {
    primitive.material = 0;
    Object.assign(json, {
      materials: [material],
      textures: [{ source: 0 }],
      images: [{ uri: 't.png' }],
      extensionsUsed: JSON.stringify(material).match(/KHR_\w+/g) ?? [],
    });
  };

/** The top corner follows a joint that a clip raises from 2 m to 4, and a morph pushes one out. */
function rigged(json, { add, primitive }) {
  primitive.attributes.JOINTS_0 = add('VEC4', [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0], Uint8Array);
  primitive.attributes.WEIGHTS_0 = add('VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]);
  primitive.targets = [{ POSITION: add('VEC3', [0, 0, 0, 2, 0, 0, 0, 0, 0]) }];
  json.meshes[0].weights = [0.5];
  json.nodes = [
    { mesh: 0, skin: 0, translation: [9, 9, 9] },
    { children: [2] },
    { translation: [0, 2, 0] },
  ];
  json.scenes[0].nodes = [0, 1];
  json.skins = [{ joints: [1, 2] }];
  const sampler = { input: add('SCALAR', [0, 2]), output: add('VEC3', [0, 2, 0, 0, 4, 0]) };
  const channel = { sampler: 0, target: { node: 2, path: 'translation' } };
  json.animations = [{ name: 'rise', samplers: [sampler], channels: [channel] }];
}

describe('reading glTF', () => {
  it('gives triangles and bounds with skins and default morph weights applied', async () => {
    const { bounds, indices } = await readGltf(rigged);
    assert.deepEqual([bounds, indices.length], [{ min: [0, 0, 0], max: [2, 3, 0] }, 3]);
  });

  it("names a model without the extension that a converter left in its file's name", () =>
    assert.deepEqual(['a/wall.gltf.glb', 'wall.v2.glb'].map(stemOf), ['wall', 'wall.v2']));

  it('keeps a mirrored triangle facing outwards', async () => {
    const model = await readGltf((json) => (json.nodes[0].scale = [1, 1, -1]));
    assertClose(areasOf(model)[0], [0, 0, -0.5]);
  });

  it('turns a glossiness map into roughness', async () => {
    const old = { specularGlossinessTexture: { index: 0 }, glossinessFactor: 0.5 };
    const { material } = await readGltf(
      withMaterial({ extensions: { KHR_materials_pbrSpecularGlossiness: old } }),
      { 't.png': pngOf([0, 0, 0, 200]) },
    );
    assert.equal(decode(material.getMetallicRoughnessTexture().getImage()).data[1], 155);
    assert.deepEqual([material.getMetallicFactor(), material.listExtensions()], [0, []]);
  });

  it('names what is wrong with a file', async () => {
    const faults = [
      [(json) => (json.accessors[0].count = 6), /accessor reaches past/],
      [(json) => (json.bufferViews[0].byteLength = 99), /cut short/],
      [(json) => (json.buffers[0].uri = 'a.bin'), /needs "a\.bin", which is not/],
      [(json) => (json.buffers[0].uri = 'lfs.bin'), /needs "lfs\.bin".*LFS pointer/],
      [(json) => (json.nodes[0].children = [0]), /cycle/],
      [(json) => (json.nodes[0].mesh = 4), /no mesh 4/],
      [(json) => (json.extensionsRequired = ['ACME_x']), /requires ACME_x/],
      [(json) => (json.accessors[0] = { count: 1e9, type: 'VEC3' }), /20 million/],
      [
        (_, { add, primitive }) => (primitive.indices = add('SCALAR', [0, 1, 7], Uint8Array)),
        /vertex that is not/,
      ],
      [withMaterial({ normalTexture: { index: 0 } }), /needs "t\.png".*texture is left out/],
    ];
    for (const [change, cause] of faults) {
      const files = filesWith({
        'm.gltf': gltfWith(change),
        'lfs.bin': 'version https://git-lfs.github.com/spec/v1',
      });
      assert.match((await modelProblems(files, 'm.gltf')).join('\n'), cause);
    }
  });

  it('reads or refuses a file with any one number changed', async () => {
    const text = gltfWith(rigged);
    const numbers = [...text.matchAll(/(?<=[:[,])\d+(?=[,}\]])/g)];
    const survives = async ({ 0: old, index }, value) => {
      const changed = text.slice(0, index) + value + text.slice(index + old.length);
      const files = { read: async () => Buffer.from(changed) };
      const models = new Models(files, emptyCatalog, () => {});
      const { box } = await models.load(LOOK);
      assert.ok([...box.min, ...box.max].every(Number.isFinite), changed);
    };
    const values = fc.constantFrom(-1, 0, 1, 2, 3, 1.5, 1e9, null, '"a"');
    await fc.assert(fc.asyncProperty(fc.constantFrom(...numbers), values, survives), {
      seed: 1,
      numRuns: 300,
    });
  });
});

describe('a glTF material', () => {
  it('is exported whole, with coordinates for every texture', async () => {
    const moved = { KHR_texture_transform: { offset: [0.5, 0], rotation: 1 } };
    const files = filesWith({
      'm.gltf': gltfWith(
        withMaterial({
          pbrMetallicRoughness: { metallicRoughnessTexture: { index: 0, extensions: moved } },
          normalTexture: { index: 0, scale: 2 },
          occlusionTexture: { index: 0, texCoord: 1, strength: 0.5 },
          emissiveTexture: { index: 0 },
          extensions: { KHR_materials_clearcoat: { clearcoatTexture: { index: 0 } } },
        }),
      ),
      't.png': pngOf([1, 2, 3, 4]),
    });
    const writer = new GltfWriter({ files, warn: assert.fail }, emptyCatalog);
    await writer.meshOf(LOOK);
    const glb = await new NodeIO().registerExtensions(ALL_EXTENSIONS).writeBinary(writer.document);
    const root = (await validDocument(glb)).getRoot();
    const [material] = root.listMaterials();
    const info = material.getMetallicRoughnessTextureInfo();
    assert.deepEqual(
      [
        info.getExtension('KHR_texture_transform').getRotation(),
        material.getNormalScale(),
        material.getOcclusionStrength(),
        material.getOcclusionTextureInfo().getTexCoord(),
        material.getExtension('KHR_materials_clearcoat').getClearcoatTexture(),
      ],
      [1, 2, 0.5, 1, material.getEmissiveTexture()],
    );
    assert.equal(root.listTextures().length, 1);
  });

  it('is drawn shiny, or matte at low quality, or unlit', async () => {
    const drawn = async (material, quality) => {
      const change = (json, tools) => (
        withMaterial(material)(json, tools),
        delete json.textures,
        delete json.images
      );
      return (await viewOf(change, quality).load(LOOK)).parts[0].material;
    };
    const metal = {
      pbrMetallicRoughness: { roughnessFactor: 0.2 },
      alphaMode: 'MASK',
      alphaCutoff: 0.1,
    };
    const { metalness, roughness, alphaTest } = await drawn(metal, 'high');
    assert.deepEqual([metalness, roughness, alphaTest], [1, 0.2, 0.1]);
    assert.equal((await drawn(metal, 'low')).type, 'MeshLambertMaterial');
    assert.equal(
      (await drawn({ extensions: { KHR_materials_unlit: {} } })).type,
      'MeshBasicMaterial',
    );
  });
});

describe('a model in the view', () => {
  it('stands in its rest pose, and plays its clips', async () => {
    const model = await viewOf(rigged).animated('m.gltf');
    const top = () => {
      model.object.updateMatrixWorld(true);
      return new Box3().setFromObject(model.object, true).max.toArray();
    };
    assertClose(top(), [2, 3, 0]);
    model.play('rise');
    model.advance(1);
    assertClose(top(), [2, 4, 0]);
    model.play(undefined);
    assertClose(top(), [2, 3, 0]);
    assert.equal(await viewOf().animated('m.gltf'), undefined);
  });

  it('has its thumbnail taken from a side that it shows', async () => {
    const half = Math.SQRT1_2;
    for (const [rotation, facing] of [
      [
        [0, 0, 0, 1],
        [0, 0, 1],
      ],
      [
        [0, 1, 0, 0],
        [0, 0, -1],
      ],
      [
        [half, 0, 0, half],
        [0, -1, 0],
      ],
      [
        [0, -half, 0, half],
        [-1, 0, 0],
      ],
    ]) {
      const model = await viewOf((json) => (json.nodes[0].rotation = rotation)).load(LOOK);
      assert.ok(thumbnailDirection(model).dot(new Vector3(...facing)) > 0.3);
    }
  });
});
