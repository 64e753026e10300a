import assert from 'node:assert/strict';
import { encode } from 'fast-png';
import { transformPoint } from '../../../src/core/base/math/transform';
import { bake } from '../../../src/core/io/baked/bake';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { rowsOf } from '../../../src/core/io/baked/rows';
import { mipmapsOf } from '../../../src/core/io/bakedAssets/bitmaps';
import { compressed } from '../../../src/core/io/bakedAssets/blockCompression';
import { BakedAssets } from '../../../src/core/io/bakedAssets/readAssets';
import { withAssets } from '../../../src/core/io/bakedAssets/withAssets';
import { pointIn, presets } from '../../../src/core/io/exporting/axes';
import { readSources } from '../../../src/core/io/exporting/sources';
import { LookSurfaces } from '../../../src/core/io/models/lookSurfaces';
import { emptyLevel } from '../../../src/core/model/level/level';
import { withNodes } from '../../../src/core/scene/graphs/graphs';
import {
  quarters,
  signModel,
  TEXTURED_LEVEL,
  texturedProject,
} from '../../support/texturedProject';
import { flatLevel } from '../../support/headlessEditor';
import { ruledLevel } from '../../support/scatterLevels';
import { assertClose, LEVEL, LIBRARY, randomLevel, servedFiles, textOf } from './support';

async function bakedWithAssets(project, { level = TEXTURED_LEVEL, preset = 'gltf' } = {}) {
  const [files, warnings] = [servedFiles(project), []];
  const sources = await readSources(files, '', level, files.held.get(level));
  const context = { warn: (message) => warnings.push(message) };
  const bytes = await bake(await withAssets(sources, presets[preset], context), preset);
  const baked = readBaked(bytes);
  const rows = (kind) => rowsOf(baked.sections.find((section) => section.kind === kind));
  return { sources, bytes, baked, rows, warnings };
}

const isle = (level, preset) =>
  bakedWithAssets({ ...LIBRARY, [LEVEL]: textOf(level) }, { level: LEVEL, preset });

/** One block of BC1's colours, as the format's specification decodes it. */
function decodedColors(block) {
  const view = new DataView(block.buffer, block.byteOffset);
  const [a, b] = [0, 2]
    .map((at) => view.getUint16(at, true))
    .map((bits) => [(bits >> 11) / 31, ((bits >> 5) & 63) / 63, (bits & 31) / 31]);
  return Array.from({ length: 16 }, (_, pixel) => {
    const share = [0, 1, 1 / 3, 2 / 3][(view.getUint32(4, true) >>> (2 * pixel)) & 3];
    return a.map((value, channel) => 255 * (value + (b[channel] - value) * share));
  }).flat();
}

describe('a bake with assets', () => {
  let project, yard;
  before(async () => (yard = await bakedWithAssets((project = await texturedProject()))));

  it('leaves the released sections as they are, and gives the same bytes again', async () => {
    const plain = readBaked(await bake(yard.sources, 'gltf')).sections.slice(1);
    assert.deepEqual(yard.baked.sections.slice(1, 1 + plain.length), plain);
    assert.deepEqual((await bakedWithAssets(project)).bytes, yard.bytes);
    assert.deepEqual(yard.warnings, []);
    assert.ok(yard.rows('navTiles').length > 0);
  });

  it('depends on every file that it holds', () => {
    const paths = yard.rows('sources').map(({ path }) => path);
    for (const path of Object.keys(project).filter((path) => path.startsWith('Art/')))
      assert.ok(paths.includes(path), path);
  });

  it('holds each image and shape once, in the smallest form that suits it', () => {
    assert.deepEqual(
      yard
        .rows('images')
        .map(({ width, format, levels, sourceType }) => [width, format, levels, sourceType])
        .sort(),
      [
        [16, 'rgba8', 5, 'image/png'],
        [160, 'bc1', 8, 'image/jpeg'],
        [200, 'bc3', 8, 'image/png'],
        [256, 'bc1', 9, 'image/png'],
      ],
    );
    const file = Buffer.from(yard.bytes);
    assert.equal(
      file.indexOf(project['Art/large.png']),
      file.lastIndexOf(project['Art/large.png']),
    );
    const [small, waving] = ['small', 'waving'].map((name) => {
      const { firstSurface } = yard
        .rows('meshes')
        .find(({ look }) => look === `file:Art/${name}.glb`);
      return yard.rows('surfaces')[firstSurface];
    });
    assert.equal(small.firstVertex, waving.firstVertex);
    assert.notEqual(small.material, waving.material);
  });

  it('keeps the files of animated models and sounds, and not of still models', async () => {
    const { files } = new BakedAssets(yard.baked);
    assert.deepEqual(await files.read('art/Waving.glb'), project['Art/waving.glb']);
    assert.equal(String.fromCharCode(...(await files.read('Art/bell.wav'))), 'RIFF');
    assert.equal(await files.read('Art/small.glb'), undefined);
  });

  it("applies a texture's transform, and keeps a second layout apart", async () => {
    const model = await signModel(encode(quarters(4)), { uvOffset: [0.25, 0.5] });
    const { baked } = await bakedWithAssets({ ...project, 'Art/small.glb': model });
    const [{ uvs, material }] = new BakedAssets(baked).surfacesOf({
      source: 'file',
      name: 'Art/small.glb',
    });
    assert.deepEqual([...uvs[0].subarray(0, 2), ...uvs[1].subarray(0, 2)], [0.25, 1.5, 0, 1]);
    assert.equal(material.getEmissiveTextureInfo().getTexCoord(), 1);
  });

  it('warns of what it cannot read, and bakes the rest', async () => {
    const { 'Art/bell.wav': _, ...rest } = project;
    const huge = Uint8Array.from(project['Art/leaf.png']);
    new DataView(huge.buffer).setUint32(16, 60_000);
    const { warnings, rows } = await bakedWithAssets({
      ...rest,
      'Art/small.glb': 'nonsense',
      'Art/leaf.png': huge,
      'Art/photo.jpg': project['Art/photo.jpg'].subarray(0, 300),
    });
    for (const expected of [
      /bell.wav is left out/,
      /small.glb.*stand-in/,
      /60000×200/,
      /photo.jpg.*damaged/,
    ])
      assert.match(warnings.join('\n'), expected);
    assert.equal(rows('images').length, 1);
  });

  for (const preset of ['gltf', 'unreal']) {
    it(`has the looks, scenery and shapes of a level in the axes of ${preset}`, async () => {
      const { sources, baked, rows } = await isle(randomLevel(2), preset);
      const looks = new LookSurfaces({ files: sources.files }, sources.catalog, '');
      for (const look of [
        { source: 'doodad', name: 'rock' },
        { source: 'object', name: 'gate' },
      ]) {
        const [[expected], [actual]] = [
          await looks.of(look),
          new BakedAssets(baked).surfacesOf(look),
        ];
        for (const name of ['positions', 'normals']) assertClose(actual[name], expected[name]);
        assertClose(actual.material.getBaseColorFactor(), expected.material.getBaseColorFactor());
      }
      assert.deepEqual(
        [...new Set(rows('meshInstances').map(({ role }) => role))],
        ['look', 'wall', 'water'],
      );
      const gate = rows('shapes').find(({ role }) => role === 'collider');
      const { world } = sources.scene.entities.get(rows('entities')[gate.entityRow].id);
      assertClose(
        gate.position,
        pointIn(presets[preset], transformPoint(world, [0, 1.5, 0])),
        0.01,
      );
      assertClose(gate.halfExtents, pointIn(presets[preset], [1, 1.5 * world.scale[1], 0.25]));
      assert.equal(
        rows('shapes').filter(({ role }) => role === 'wall').length,
        rows('walls').length,
      );
    });
  }

  it('has the meshes of what rules grow, ground cover too', async () => {
    const rules = {
      woods: { group: 'forest', density: 0.1 },
      lawn: { group: 'meadow', density: 5, groundCover: true },
    };
    const { rows } = await isle(ruledLevel(rules, flatLevel(17)));
    const looks = rows('meshes').map(({ look }) => look);
    for (const kind of ['pine', 'birch', 'grass', 'flowers'])
      assert.ok(looks.includes(`doodad:${kind}`), kind);
  });

  it("refers a solid's shape to its triangles", () => {
    const [{ type, solid, position }] = yard.rows('shapes');
    assert.deepEqual([type, solid, position], ['convex', 0, [0, 0, -5]]);
  });

  it('has a swamp and a road that lie on a floor, and takes an empty level', async () => {
    const ring = [
      [0, 0],
      [20, 0],
      [10, 20],
    ].map(([x, z], at) => [
      `s${at}`,
      { kind: 'swamp', position: [x, 0, z], next: [`s${(at + 1) % 3}`] },
    ]);
    const road = [
      ['a', { kind: 'road', position: [0, 0, -9], next: ['b'] }],
      ['b', { kind: 'road', position: [20, 0, -9] }],
    ];
    const { rows } = await isle(withNodes(emptyLevel, [...ring, ...road]));
    assert.deepEqual(
      rows('meshInstances')
        .map(({ role }) => role)
        .sort(),
      ['reeds', 'road', 'swamp'],
    );
    const empty = await isle(emptyLevel);
    assert.deepEqual([empty.rows('meshes'), empty.warnings], [[], []]);
  });
});

describe('block compression', () => {
  const ramp = Array.from({ length: 16 }, (_, at) => [200 - 4 * at, 40 + 4 * at, 90, 17 * at]);
  const bitmap = { width: 4, height: 4, data: Uint8Array.from(ramp.flat()) };

  it('keeps a gradient of colour and of alpha', () => {
    const block = compressed(bitmap, 'bc3');
    assertClose(
      decodedColors(block.subarray(8)),
      ramp.flatMap((pixel) => pixel.slice(0, 3)),
      13,
    );
    assert.deepEqual(compressed(bitmap, 'bc1'), block.subarray(8));
    const codes = new DataView(block.buffer).getBigUint64(0, true) >> 16n;
    const alphas = ramp.map((_, at) => {
      const share = [0, 7, 1, 2, 3, 4, 5, 6][Number((codes >> BigInt(3 * at)) & 7n)] / 7;
      return block[0] + (block[1] - block[0]) * share;
    });
    assertClose(
      alphas,
      ramp.map((pixel) => pixel[3]),
      19,
    );
  });

  it('halves an image of any shape, without the colour of clear pixels', () => {
    const data = Uint8Array.from([255, 0, 0, 255, 0, 255, 0, 0, ...new Array(12).fill(9)]);
    const levels = mipmapsOf({ width: 5, height: 1, data });
    assert.deepEqual(
      levels.map(({ width, height }) => [width, height]),
      [
        [5, 1],
        [2, 1],
        [1, 1],
      ],
    );
    assertClose(levels[1].data.subarray(0, 4), [255, 0, 0, 128], 1);
  });
});
