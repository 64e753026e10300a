// A small project that has each kind of asset: images of every format, an animated model and a sound.
import { Document, WebIO } from '@gltf-transform/core';
import { KHRTextureTransform } from '@gltf-transform/extensions';
import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { layerChannel, writeSamples } from '../../src/core/model/heightfield/channel';
import { withEntities } from '../../src/core/model/level/entities';
import { emptyLevel, levelFormat } from '../../src/core/model/level/level';
import { Table } from '../../src/core/records/table';
import { writeDocument } from '../../src/core/records/writeDocument';

export const TEXTURED_LEVEL = 'Levels/yard.level.json';

export const [RED, GREEN, BLUE, YELLOW] = [
  [230, 20, 20],
  [20, 200, 20],
  [20, 20, 230],
  [230, 230, 20],
];

/** One pixel of the colour #102030. */
export const WEBP = Buffer.from('UklGRh4AAABXRUJQVlA4TBEAAAAvAAAAAAdQkEIUpv+BiOh/AAA=', 'base64');

/** Red and green above blue and yellow. */
export function quarters(side, alphaAt = () => 255) {
  const data = new Uint8Array(4 * side * side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [right, low] = [pixel % side >= side / 2, pixel >= (side * side) / 2];
    data.set([...[RED, GREEN, BLUE, YELLOW][right + 2 * low], alphaAt(right, low)], 4 * pixel);
  }
  return { width: side, height: side, data };
}

/** An upright square of 2 m that faces +Z, without normals. */
export async function signModel(image, { animated = false, uvOffset = undefined } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, values) =>
    document.createAccessor('', buffer).setType(type).setArray(values);
  const texture = document.createTexture().setImage(image).setMimeType('image/png');
  const material = document.createMaterial('Paint').setBaseColorTexture(texture);
  if (uvOffset) {
    const transform = document.createExtension(KHRTextureTransform).createTransform();
    material
      .getBaseColorTextureInfo()
      .setExtension('KHR_texture_transform', transform.setOffset(uvOffset));
    material.setEmissiveTexture(texture);
  }
  const primitive = document
    .createPrimitive()
    .setAttribute(
      'POSITION',
      accessor('VEC3', new Float32Array([-1, 0, 0, 1, 0, 0, 1, 2, 0, -1, 2, 0])),
    )
    .setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array([0, 1, 1, 1, 1, 0, 0, 0])))
    .setIndices(accessor('SCALAR', new Uint16Array([0, 1, 2, 0, 2, 3])))
    .setMaterial(material);
  const node = document.createNode('Sign').setMesh(document.createMesh().addPrimitive(primitive));
  document.createScene().addChild(node);
  if (animated) {
    const sampler = document
      .createAnimationSampler()
      .setInput(accessor('SCALAR', new Float32Array([0, 1])))
      .setOutput(accessor('VEC3', new Float32Array([0, 0, 0, 0, 1, 0])));
    const channel = document.createAnimationChannel().setSampler(sampler).setTargetNode(node);
    document
      .createAnimation('Rise')
      .addSampler(sampler)
      .addChannel(channel.setTargetPath('translation'));
  }
  return new WebIO().registerExtensions([KHRTextureTransform]).writeBinary(document);
}

const sign = (model, x) => ({
  position: [x, 0, 0],
  components: { mesh: { type: 'mesh', model: `Art/${model}` } },
});

/** Signs stand at x = -3, 0 and 3: with an exact image, a compressed one, and a cut-out. */
export async function texturedProject(entities = {}) {
  const large = encodePng(quarters(256));
  let level = withTerrain(emptyLevel, { width: 17, depth: 17, origin: [-8, -8] });
  level = { ...level, layers: Table.of([['tiles', { image: 'Art/photo.jpg' }]]) };
  level = writeSamples(level, layerChannel('tiles'), new Array(17 * 17).fill(255));
  const all = {
    exact: sign('small.glb', -3),
    packed: sign('waving.glb', 0),
    cutOut: { ...sign('leaf.png', 3), scale: [2, 2, 2] },
    bell: { components: { sound: { type: 'sound', file: 'Art/bell.wav' } } },
    block: {
      position: [0, 0, -5],
      components: { solid: { type: 'solid', shape: 'ramp', texture: 'Art/large.png' } },
    },
    ...entities,
  };
  return {
    'hillfort.json': '{}',
    [TEXTURED_LEVEL]: writeDocument(levelFormat, withEntities(level, Object.entries(all))),
    'Art/small.glb': await signModel(encodePng(quarters(16))),
    'Art/waving.glb': await signModel(large, { animated: true }),
    'Art/large.png': large,
    'Art/leaf.png': encodePng(quarters(200, (right, low) => (right && low ? 0 : 255))),
    'Art/photo.jpg': new Uint8Array(encodeJpeg(quarters(160), 90).data),
    'Art/bell.wav': 'RIFF',
  };
}
