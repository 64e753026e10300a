import assert from 'node:assert/strict';
import { Document, NodeIO } from '@gltf-transform/core';
import {
  InstancedBufferAttribute,
  InstancedMesh,
  DoubleSide,
  MeshBasicMaterial,
  Raycaster,
  Vector3,
} from 'three';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import { doodadTransform, withDoodadsAdded } from '../../../../src/core/scene/doodads/doodads';
import { findDoodad } from '../../../../src/core/edit/things/doodadThings';
import { idOf } from '../../../../src/core/edit/things/things';
import { matrixOf } from '../../../../src/core/base/math/transform';
import { openProject } from '../../../../src/core/io/project/project';
import { seededRandom } from '../../../../src/core/base/random';
import { resolveScene } from '../../../../src/core/scene/level/scene';
import { disk } from '../../../../src/node/disk';
import { DoodadView } from '../../../../src/three/doodadView';
import { pickInstances } from '../../../../src/three/instances/pick';
import { Models } from '../../../../src/three/models/models';
import { folderWith, writeFiles } from '../../../support/files';
import { levelWithHeights, withChain } from '../../../support/graphLevels';
import { doodadAt } from '../../../support/libraryLevels';

async function modelsIn(folder) {
  const { files, catalog } = await openProject(disk, folder);
  const reports = [];
  return { models: new Models(files, catalog, (message) => reports.push(message)), reports };
}

const boundsOf = ({ box }) =>
  [...box.min, ...box.max].map((value) => Math.round(value * 1e3) / 1e3 + 0);

/** A triangle whose top corner is bound to a joint that stands 2 m above where it was bound. */
function skinnedGlb() {
  const document = new Document();
  const buffer = document.createBuffer();
  const data = (type, array) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', data('VEC3', new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0])))
    .setAttribute('JOINTS_0', data('VEC4', new Uint8Array([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0])))
    .setAttribute(
      'WEIGHTS_0',
      data('VEC4', new Float32Array([1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0])),
    );
  const tip = document.createNode().setTranslation([0, 2, 0]);
  const root = document.createNode().addChild(tip);
  const body = document
    .createNode()
    .setMesh(document.createMesh().addPrimitive(primitive))
    .setSkin(document.createSkin().addJoint(root).addJoint(tip));
  document.createScene().addChild(root).addChild(body);
  return new NodeIO().writeBinary(document);
}

describe('models', () => {
  it('show a skin in its rest pose, and an OBJ in each of its materials', async () => {
    const obj =
      'mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 2\nusemtl red\nf 1 2 3\nusemtl blue\nf 1 3 4\n';
    const mtl = 'newmtl red\r\nKd 1 0 0\r\nnewmtl blue\r\nKd 0 0 1\r\n';
    const { models, reports } = await modelsIn(
      folderWith({ 'a.glb': await skinnedGlb(), 'a.obj': obj, 'a.mtl': mtl }),
    );
    assert.deepEqual(
      boundsOf(await models.load({ source: 'file', name: 'a.glb' })),
      [0, 0, 0, 1, 3, 0],
    );
    const model = await models.load({ source: 'file', name: 'a.obj' });
    assert.deepEqual([boundsOf(model), model.triangles], [[0, 0, 0, 1, 1, 2], 2]);
    assert.deepEqual(
      model.parts.map(({ material }) => material.color.getHexString()),
      ['ff0000', '0000ff'],
    );
    assert.deepEqual(reports, []);
  });

  it('get a stand-in and a report that names the file and the cause', async () => {
    const files = {
      'a.glb': 'version https://git-lfs.github.com/spec/v1',
      'b.gltf': '{"asset',
      'c.fbx': 'x',
      'd.obj': '',
    };
    const { models, reports } = await modelsIn(folderWith(files));
    for (const name of [...Object.keys(files), 'e.mdl'])
      assert.deepEqual(
        boundsOf(await models.load({ source: 'file', name })),
        [-0.5, 0, -0.5, 0.5, 1, 0.5],
      );
    const causes = [
      /^a.glb: .*LFS pointer/,
      /^b.gltf: .*cut short/,
      /^c.fbx: .*glb, gltf/,
      /^d.obj: .*no triangles/,
      /^e.mdl: .*no such file/,
    ];
    causes.forEach((cause, index) => assert.match(reports[index], cause));
  });

  it('are loaded again only when what they are made from changes', async () => {
    const folder = folderWith({
      'Doodads/a/editor.xml': '<editor><model src="a.obj"/></editor>',
      'Doodads/a/a.obj': 'mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3',
      'Doodads/b/editor.xml': '<editor><box/></editor>',
    });
    const { models } = await modelsIn(folder);
    const both = () =>
      Promise.all(['a', 'b'].map((name) => models.load({ source: 'doodad', name })));
    async function reloadedBy(files) {
      const before = await both();
      models.refresh(
        (await openProject(disk, writeFiles(folder, files))).catalog,
        Object.keys(files),
      );
      return (await both()).map((model, index) => model !== before[index]);
    }
    assert.deepEqual(await reloadedBy({ 'Doodads/a/a.mtl': '' }), [true, false]);
    assert.deepEqual(await reloadedBy({ 'Doodads/b/editor.xml': '<editor><cone/></editor>' }), [
      false,
      true,
    ]);
    assert.deepEqual(
      await reloadedBy({ 'Doodads/b/editor.xml': '<editor tags="x"><cone/></editor>' }),
      [false, false],
    );
  });
});

describe('the doodads in a scene', () => {
  let view, model;
  let scene;
  const show = (level) => view.show((scene = resolveScene(level, emptyCatalog, scene)));
  const drawn = () =>
    [...view.field.clusters.values()].flatMap(({ batches }) =>
      batches.flatMap(({ matrices, thingAt }) =>
        Array.from({ length: matrices.length / 16 }, (_, at) => ({
          thing: thingAt(at),
          matrix: [...matrices.subarray(at * 16, at * 16 + 16)],
        })),
      ),
    );

  beforeEach(async () => {
    const { models } = await modelsIn(
      folderWith({
        'Doodads/a/editor.xml': '<editor><cone height="4" radius="1" position="0 2 0"/></editor>',
      }),
    );
    model = await models.load({ source: 'doodad', name: 'a' });
    view = new DoodadView(models, Infinity);
  });

  it('follow the ground, and make way for a road', () => {
    const doodads = [
      { ...doodadAt('a', 30, 30), yaw: 40, pitch: 10, roll: -20, scale: 2 },
      doodadAt('a', 30, 55),
    ];
    show(
      withDoodadsAdded(
        levelWithHeights(65, () => 0),
        doodads,
      ),
    );
    const hills = withDoodadsAdded(levelWithHeights(65), doodads);
    show(hills);
    for (const { thing, matrix } of drawn()) {
      const wanted = matrixOf(doodadTransform(hills, findDoodad(hills, idOf(thing))));
      assert.ok(matrix.every((value, at) => Math.abs(value - wanted[at]) < 1e-4));
    }
    show(
      withChain(
        hills,
        'r',
        [
          [5, 30],
          [60, 30],
        ],
        { kind: 'road' },
      ),
    );
    assert.deepEqual(
      drawn().map(({ thing }) => thing),
      ['doodads/0_1/30/55/a'],
    );
    show(hills);
    assert.equal(drawn().length, 2);
  });

  it('are drawn more simply in the distance, so that a whole forest fits the triangle budget', () => {
    const forest = Array.from({ length: 2000 }, (_, at) => doodadAt('a', 100 + (at % 20), at / 5));
    const budget = 2000 * 13;
    assert.ok(model.triangles > 13);
    view = new DoodadView(view.models, budget);
    show(withDoodadsAdded(levelWithHeights(65), forest));
    const camera = { position: new Vector3(110, 10, 0) };
    view.field.prepare({ camera, frustum: { intersectsSphere: () => true }, version: 1 });
    const meshes = view.field.object.children;
    const triangles = meshes.map(({ geometry }) => geometry.getAttribute('position').count / 3);
    assert.deepEqual(triangles, [model.triangles, 10]);
    assert.equal(meshes[0].count + meshes[1].count, 2000);
    assert.ok(meshes[0].count * triangles[0] + meshes[1].count * 10 <= budget);
  });

  it("are picked just as three.js's own raycast picks them", () => {
    const random = seededRandom(1);
    const doodads = Array.from({ length: 400 }, () => ({
      ...doodadAt('a', random() * 64, random() * 64),
      pitch: random() * 40,
      scale: 0.5 + random(),
    }));
    show(withDoodadsAdded(levelWithHeights(65), doodads));
    const all = drawn();
    const mesh = new InstancedMesh(
      model.parts[0].geometry,
      new MeshBasicMaterial({ side: DoubleSide }),
      all.length,
    );
    mesh.instanceMatrix = new InstancedBufferAttribute(
      new Float32Array(all.flatMap(({ matrix }) => matrix)),
      16,
    );
    let hits = 0;
    for (let round = 0; round < 200; round++) {
      const origin = new Vector3(random() * 64, 20, random() * 64);
      const direction =
        round % 5 === 0
          ? new Vector3(0, -1, 0)
          : new Vector3(random() - 0.5, -0.3, random() - 0.5).normalize();
      const theirs = new Set(
        new Raycaster(origin, direction)
          .intersectObject(mesh)
          .map(({ instanceId }) => all[instanceId].thing),
      );
      const ours = pickInstances(view.field.clusters.values(), {
        origin: origin.toArray(),
        direction: direction.toArray(),
      });
      assert.deepEqual(
        ours
          .sort((a, b) => a.distance - b.distance)
          .map(({ thing }) => thing)
          .sort(),
        [...theirs].sort(),
      );
      hits += ours.length;
    }
    assert.ok(hits > 30);
  });
});
