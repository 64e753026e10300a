import assert from 'node:assert/strict';
import { Document, NodeIO } from '@gltf-transform/core';
import { confinedTo } from '../../../../src/core/base/files';
import {
  compose,
  IDENTITY,
  roundVec3,
  transformPoint,
} from '../../../../src/core/base/math/transform';
import { withHinge } from '../../../../src/core/edit/kits/hinge';
import { splitIntoParts } from '../../../../src/core/edit/kits/split';
import { kitFiles, pieceName } from '../../../../src/core/io/models/kitFiles';
import { LookSurfaces } from '../../../../src/core/io/models/lookSurfaces';
import { drawnNodes } from '../../../../src/core/io/models/namedNodes';
import { readCollision } from '../../../../src/core/io/models/readCollision';
import { readModel } from '../../../../src/core/io/models/readModel';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { noAppearance } from '../../../../src/core/model/catalog/definition';
import { modelPart } from '../../../../src/core/model/catalog/parts';
import { resolveScene } from '../../../../src/core/scene/level/scene';
import { disk } from '../../../../src/node/disk';
import { folderWith, hillfort } from '../../../support/files';
import { play } from '../../../support/game';
import { levelOf } from '../../../support/headlessEditor';

/** A scaled frame with a turned door, which has two knobs of one name, and a mat beside it. */
function doorway() {
  const document = new Document();
  const corners = document
    .createAccessor()
    .setBuffer(document.createBuffer())
    .setType('VEC3')
    .setArray(new Float32Array([0, 0, 0, 1, 0, 0, 0, 2, 0.5]));
  const mesh = document
    .createMesh()
    .addPrimitive(document.createPrimitive().setAttribute('POSITION', corners));
  const node = (name, at) => document.createNode(name).setMesh(mesh).setTranslation(at);
  const door = node('door', [-1, 0, 0]).setRotation([0, 0.6, 0, 0.8]);
  door.addChild(node('knob', [1, 1, 0])).addChild(node('knob', [1, 1, 0.25]));
  const frame = node('frame', [0, 0.5, 0]).setScale([2, 2, 2]).addChild(door);
  document
    .createScene()
    .addChild(frame)
    .addChild(node('mat', [0, 0, 3]));
  return new NodeIO().writeBinary(document);
}

describe('the parts of a model', () => {
  const model = 'doorway.glb';
  const definition = (name, part, mesh) => ({
    ...noAppearance,
    kind: 'object',
    name,
    folder: name,
    parts: [part],
    components: { mesh },
  });
  const catalog = {
    ...emptyCatalog,
    definitions: [
      definition('named', modelPart(model, IDENTITY), { type: 'mesh', model }),
      definition('standIn', modelPart(model, { ...IDENTITY, position: [1, 0, 2] }), {
        type: 'mesh',
      }),
    ],
  };
  let context, bytes;
  before(async () => {
    bytes = await doorway();
    context = { files: confinedTo(folderWith({ [model]: bytes }), disk), warn: assert.fail };
  });

  async function verticesOf(level, shownIn) {
    const [looks, vertices] = [new LookSurfaces(context, catalog, ''), []];
    for (const [, { archetype, world }] of resolveScene(level, catalog).entities)
      for (const visual of archetype.visuals(shownIn))
        for (const { positions } of await looks.of(visual))
          for (let at = 0; at < positions.length; at += 3)
            vertices.push(
              transformPoint(compose(world, visual.transform), [...positions.subarray(at, at + 3)]),
            );
    return vertices.map((vertex) => String(vertex.map((value) => Math.round(value * 97)))).sort();
  }

  for (const object of ['named', 'standIn'])
    it(`splits the Object "${object}" into entities at their pivots, and nothing moves`, async () => {
      const level = levelOf({
        entities: { a: { object, position: [5, 1, 0], rotation: [0, 90, 0] } },
      });
      const split = splitIntoParts(
        level,
        catalog,
        'a',
        drawnNodes(await readModel(context, model)),
      ).level;
      const byName = Object.fromEntries(
        [...split.entities].map(([id, entity]) => [entity.name, { id, ...entity }]),
      );
      assert.deepEqual(
        [byName.Door.parent, byName.Mat.parent, byName['Knob 2'].parent],
        ['a', 'a', byName.Door.id],
      );
      assert.deepEqual(
        roundVec3(byName.Door.position),
        object === 'named' ? [-2, 0.5, 0] : [-1, 0.5, 2],
      );
      for (const shownIn of ['editor', 'game'])
        assert.deepEqual(await verticesOf(split, shownIn), await verticesOf(level, shownIn));
    });

  it('collides with only the chosen nodes', async () => {
    const trianglesWith = async (nodes) =>
      (await readCollision(context, catalog, { source: 'file', name: model, nodes })).mesh.indices
        .length / 3;
    const choices = [
      undefined,
      { omit: ['door'] },
      { node: 'door', omit: ['knob 2'] },
      { node: 'mat' },
    ];
    assert.deepEqual(await Promise.all(choices.map(trianglesWith)), [5, 2, 2, 1]);
  });

  it('names the nodes that a model has when one is missing', async () => {
    await assert.rejects(
      readModel(context, model, [], { node: 'lid' }),
      /no node "lid".*door, knob, knob 2, frame/,
    );
    const entities = { a: { components: { mesh: { type: 'mesh', model, omit: ['lid'] } } } };
    const folder = folderWith({
      'hillfort.json': '{}',
      [model]: bytes,
      'a.level.json': JSON.stringify({ format: 1, entities }),
    });
    const { stdout, stderr } = hillfort(folder, 'check', '.');
    assert.match(stdout + stderr, /a\.level\.json.*no node "lid"/);
  });

  it('hinges a door that opens for the player, and a lid that lifts', async () => {
    const level = levelOf({
      entities: {
        door: { position: [6, 0, 1] },
        start: { components: { start: { type: 'playerStart' } } },
      },
    });
    const lid = withHinge(level, catalog, 'door', { min: [-1, 0, -0.1], max: [1, 0.8, 1.3] });
    assert.deepEqual(lid.entities.get('door').components.mover.turn, [-80, 0, 0]);
    const { game, run } = await play(
      withHinge(level, catalog, 'door', { min: [0, 0, -0.4], max: [2, 2.75, 0.4] }),
    );
    const angles = [
      [0, 1],
      [1, 1.5],
      [-1, 1.5],
    ].map(([x, seconds]) => {
      run(seconds, { x, z: 0 });
      return Math.round(game.world.poseOf('door').rotation[1]);
    });
    game.dispose();
    assert.deepEqual(angles, [0, 90, 0]);
  });
});

describe("a kit's folder", () => {
  const found = (...paths) =>
    kitFiles(confinedTo(folderWith(Object.fromEntries(paths.map((path) => [path, '']))), disk), '');

  it('gives each piece in one format, without its textures', async () => {
    const paths = await found(
      'fbx/wall.fbx',
      'gltf/wall.gltf.glb',
      'obj/wall.obj',
      'obj/well.obj',
      'atlas.png',
    );
    assert.deepEqual(paths, ['gltf/wall.gltf.glb', 'obj/well.obj']);
    assert.deepEqual(paths.map(pieceName), ['wall', 'well']);
  });

  it('gives its images if it has no models', async () =>
    assert.deepEqual(await found('fern.png', 'notes.txt'), ['fern.png']));
});
