import assert from 'node:assert/strict';
import {
  BoxGeometry,
  Frustum,
  Group,
  Layers,
  Matrix4,
  MeshLambertMaterial,
  OrthographicCamera,
  PerspectiveCamera,
  Vector3,
} from 'three';
import { layersInOrder } from '../../src/core/scene/terrain/layers';
import { detailOf } from '../../src/core/scene/terrain/layerDetail';
import { emptyLevel } from '../../src/core/model/level/level';
import { GROUND_DETAILS } from '../../src/core/model/terrain/sections';
import { loadLevel } from '../../src/node/runtime';
import { buildScene } from '../../src/three';
import { InstanceField } from '../../src/three/instances/instanceField';
import { shareOutShadows } from '../../src/three/lighting/shadowBudget';
import { modelOf } from '../../src/three/models/model';
import { drawPattern, PATTERN_SIDE } from '../../src/three/terrain/detailPatterns';
import { hillfort, sampleWith } from '../support/files';

function passOf(camera) {
  camera.updateMatrixWorld();
  const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  return { camera, frustum: new Frustum().setFromProjectionMatrix(view), layers: new Layers() };
}

describe("a frame's budget", () => {
  const picture = passOf(new PerspectiveCamera(50, 1, 0.1, 2000));
  const [near, far] = [95, 2000].map((reach) =>
    passOf(new OrthographicCamera(-9, 9, 9, -9, 0, reach)),
  );
  const box = (material = new MeshLambertMaterial()) =>
    modelOf([{ geometry: new BoxGeometry(), material }], Infinity);

  /** A hundred boxes of 12 triangles, 10 m apart, and how many each pass draws of each mesh. */
  function drawn(modelAt, budget) {
    const field = new InstanceField(Infinity);
    for (let at = 100; at > 0; at--) {
      const matrices = new Float32Array(new Matrix4().makeTranslation(0, 0, -10 * at).elements);
      field.set(`${at}`, [{ model: modelAt(at), matrices }]);
    }
    field.prepare({ ...picture, focus: new Vector3(), distance: 10, version: 1 });
    shareOutShadows(new Group().add(field.object), picture, [near, far], budget);
    return [near, far, picture].map((pass) => {
      const cost = { calls: 0, boxes: 0 };
      for (const mesh of field.object.children) {
        if (pass !== picture) mesh.onBeforeShadow(null, mesh, picture.camera, pass.camera);
        const { index, drawRange } = mesh.geometry;
        cost.calls += Math.sign(mesh.count);
        cost.boxes += (mesh.count * (index ?? drawRange).count) / 36;
        if (pass !== picture) mesh.onAfterShadow();
      }
      return cost;
    });
  }
  const sum = (costs, key) => costs.reduce((total, cost) => total + cost[key], 0);

  it('draws into a cascade only as far as it reaches', () => {
    const model = box();
    const costs = drawn(() => model, { calls: 400, triangles: 1e6 });
    assert.deepEqual(
      costs.map(({ boxes }) => boxes),
      [9, 100, 100],
    );
  });

  it('drops the farthest shadows when triangles or calls run short, and nothing of the picture', () => {
    const model = box();
    for (const [key, costs] of [
      ['boxes', drawn(() => model, { calls: 400, triangles: 150 * 12 })],
      ['calls', drawn(() => box(), { calls: 150, triangles: 1e6 })],
    ]) {
      assert.ok(sum(costs, key) <= 150 && sum(costs, key) > 140, `${sum(costs, key)} ${key}`);
      assert.deepEqual([costs[0].boxes, costs[2].boxes], [9, 100]);
    }
    assert.deepEqual(
      drawn(() => model, { calls: 0, triangles: 0 }).map(({ boxes }) => boxes),
      [0, 0, 100],
    );
  });

  it('draws the one-off models of a material in one call', () => {
    const material = new MeshLambertMaterial();
    const costs = drawn(() => ({ ...box(material), isOneOff: true }), {
      calls: 400,
      triangles: 1e6,
    });
    assert.deepEqual(
      costs,
      [9, 100, 100].map((boxes) => ({ calls: 1, boxes })),
    );
  });
});

describe("a layer's fine detail", () => {
  const detail = (layer) =>
    detailOf(layersInOrder({ ...emptyLevel, layers: emptyLevel.layers.set('a', layer) })[0]);

  it('goes by its own choice, then its name, then its colour', () => {
    const cases = [
      [{ name: 'Grass', detail: 'gravel' }, 'gravel'],
      [{ name: 'Grass', detail: 'none' }, undefined],
      [{ name: 'Forest road', color: '#00ff00' }, 'dirt'],
      [{ name: 'Sandstone' }, 'rock'],
      [{ name: 'Wiese', color: '#7da74b' }, 'grass'],
      [{ name: 'Strand', color: '#e3d0a0' }, 'sand'],
      [{ name: 'Fels', color: '#8a857e' }, 'rock'],
      [{ name: 'Grass', image: 'grass.png' }, undefined],
      [{ name: 'Grass', image: 'aerial.png', tiling: 500 }, 'grass'],
    ];
    for (const [layer, expected] of cases) assert.equal(detail(layer), expected, layer.name);
  });

  it('keeps the colour and the slope from afar, and repeats without a seam', () => {
    for (const name of GROUND_DETAILS) {
      const pixels = drawPattern(name);
      for (const channel of [0, 1, 2]) {
        let sum = 0;
        for (let at = channel; at < pixels.length; at += 4) sum += pixels[at];
        assert.ok(Math.abs(sum / PATTERN_SIDE ** 2 - 128) < 3, `${name} ${channel}`);
      }
      const stepAfter = (row) =>
        pixels.subarray(0, 4 * PATTERN_SIDE).reduce((sum, _, at) => {
          const [a, b] = [row, row + 1].map(
            (y) => pixels[(y % PATTERN_SIDE) * 4 * PATTERN_SIDE + at],
          );
          return sum + Math.abs(a - b);
        }, 0);
      const within = Math.max(...[50, 150, 255, 350, 450].map(stepAfter));
      assert.ok(within > 0 && stepAfter(PATTERN_SIDE - 1) < 1.5 * within, name);
    }
  });
});

describe('a baked level in hillfort/three', () => {
  it("has its layers' normal maps, and wind that moves trees and no stones", async () => {
    const project = sampleWith({
      'Levels/windy.level.json': JSON.stringify({
        format: 1,
        environment: { windStrength: 2 },
        terrain: { width: 9, depth: 9 },
        layers: { path: { detail: 'gravel', normalMap: 'Doodads/oak/thumbnail.png' } },
      }),
    });
    const { status, stderr } = hillfort(
      project,
      'bake',
      'Levels/windy.level.json',
      '--assets',
      '-o',
      'windy.level.bin',
    );
    assert.equal(status, 0, stderr);
    const level = await loadLevel(`${project}/windy.level.bin`);
    const [{ detail, normalMap }] = level.terrain.layers;
    assert.deepEqual([detail, level.environment.windStrength], ['gravel', 2]);
    const { models } = (await buildScene(level, { quality: 'low' })).drawing.levelScene;
    assert.ok(await models.projectFiles.read(normalMap));

    const sways = async (quality, name) => {
      const bare = sampleWith({
        'Levels/bare.level.json': JSON.stringify({
          format: 1,
          doodads: { '0_0': [[name, 1, 0, 1]] },
        }),
      });
      const built = await buildScene(await loadLevel('bare', { root: bare }), {
        quality,
        onProblem: assert.fail,
      });
      const { parts } = built.drawing.levelScene.models.get({ source: 'doodad', name });
      return parts[0].material.customProgramCacheKey().startsWith('swaying');
    };
    assert.deepEqual(
      [await sways('high', 'oak'), await sways('high', 'rock'), await sways('low', 'oak')],
      [true, false, false],
    );
  });
});
