import { Document, NodeIO } from '@gltf-transform/core';

const [STRAIGHT, SIDEWAYS, FORWARD] = [
  [0, 0, 0, 1],
  [0, 0, 0.3827, 0.9239],
  [-0.3827, 0, 0, 0.9239],
];

/**
 * A `.glb` of a post, 2 m high, that is skinned to a joint at its foot and one halfway up. Its last
 * four vertices are its top, which the clip Idle swings towards -X, and Bow towards -Z.
 */
export function skinnedPost() {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, values, Kind = Float32Array) =>
    document.createAccessor().setType(type).setArray(new Kind(values.flat())).setBuffer(buffer);
  const ring = (y) => [0, 1, 2, 3].map((at) => [at % 3 ? 0.2 : -0.2, y, at < 2 ? 0.2 : -0.2]);
  const corners = [0, 1, 2].flatMap(ring);
  const sides = corners.slice(0, 8).map((_, at) => {
    const next = at - (at % 4) + ((at + 1) % 4);
    return [at, next, next + 4, at, next + 4, at + 4];
  });
  const joints = corners.map(([, y]) => [Number(y > 1), 0, 0, 0]);
  const weights = corners.map(() => [1, 0, 0, 0]);
  const primitive = document
    .createPrimitive()
    .setIndices(accessor('SCALAR', [...sides, [8, 9, 10, 8, 10, 11]], Uint16Array))
    .setAttribute('POSITION', accessor('VEC3', corners))
    .setAttribute('JOINTS_0', accessor('VEC4', joints, Uint8Array))
    .setAttribute('WEIGHTS_0', accessor('VEC4', weights));

  const waist = document.createNode('waist').setTranslation([0, 1, 0]);
  const foot = document.createNode('foot').addChild(waist);
  const binds = [0, -1].map((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1]);
  const skin = document.createSkin().addJoint(foot).addJoint(waist);
  const post = document
    .createNode('post')
    .setMesh(document.createMesh().addPrimitive(primitive))
    .setSkin(skin.setInverseBindMatrices(accessor('MAT4', binds)));
  document.createScene().addChild(foot).addChild(post);

  for (const [name, bent] of Object.entries({ Idle: SIDEWAYS, Bow: FORWARD })) {
    const sampler = document
      .createAnimationSampler()
      .setInput(accessor('SCALAR', [0, 1, 2]))
      .setOutput(accessor('VEC4', [STRAIGHT, bent, STRAIGHT]));
    const channel = document.createAnimationChannel().setTargetNode(waist).setSampler(sampler);
    document
      .createAnimation(name)
      .addSampler(sampler)
      .addChannel(channel.setTargetPath('rotation'));
  }
  return new NodeIO().writeBinary(document);
}
