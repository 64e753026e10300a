import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { emptyLevel, levelFormat } from '../../../../src/core/model/level/level';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { loadLevel } from '../../../../src/node/runtime';
import { loadedScene } from '../../../../src/three/game/loadedScene';
import { folderWith } from '../../../support/files';
import { paint } from '../../../../src/core/edit/brushes/paint';
import { strokeWith } from '../../../../src/core/edit/brushes/stroke';
import { withCoats } from '../../../../src/core/edit/templates/painted';
import { withTerrain } from '../../../../src/core/edit/terrain/addTerrain';
import { withPaintable } from '../../../../src/core/edit/terrain/paintable';
import { levelSections } from '../../../../src/core/io/baked/levelSections';
import { presets } from '../../../../src/core/io/exporting/axes';
import { emptyCatalog } from '../../../../src/core/model/catalog/catalog';
import {
  readPaintedWater,
  writePaintedWater,
} from '../../../../src/core/model/heightfield/heights';
import { groundCoverOf } from '../../../../src/core/scene/cover/groundCover';
import { withDoodadsAdded } from '../../../../src/core/scene/doodads/doodads';
import { levelInfo } from '../../../../src/core/scene/level/info';
import { readLayerWeights } from '../../../../src/core/scene/terrain/layers';
import { closestPair, doodadAt, withMaskWhere } from '../../../support/libraryLevels';
import { flatLevel, HeadlessEditor, levelOf } from '../../../support/headlessEditor';
import {
  grown,
  linesOf,
  ruledLevel,
  sceneOf,
  withCone,
  withinCircle,
} from '../../../support/scatterLevels';

const woods = (fields, land?) =>
  grown(ruledLevel({ woods: { group: 'forest', ...fields } }, land), 'woods');
const least = (doodads, distanceOf) => Math.min(...doodads.map(distanceOf));
const assertBetween = (value, low, high) =>
  assert.ok(value >= low && value <= high, `${value} is not between ${low} and ${high}`);
const withPond = (level) =>
  withinCircle(level, readPaintedWater, writePaintedWater, [64, 64, 15], () => 1);
const fromMiddle = ({ x, z }) => Math.hypot(x - 64, z - 64);
const withRecords = (json) => {
  const { entities, graphNodes } = levelOf(json);
  return { ...flatLevel(129), entities, graphNodes };
};
const line = (kind) => ({
  graphNodes: {
    a: { kind, position: [0, 0, 60], next: ['b'] },
    b: { kind, position: [128, 0, 60] },
  },
});

describe('a scatter rule', () => {
  it('reaches its density and its shares, with or without a spacing', () => {
    for (const spacing of [0, 2]) {
      const trees = woods({ density: 0.1, spacing });
      assertBetween(trees.length / (0.1 * 128 ** 2), 0.97, 1.03);
      assertBetween(trees.filter(({ kind }) => kind === 'pine').length / trees.length, 0.71, 0.79);
    }
  });

  it('keeps its spacing across chunks and tiles, however dense', () => {
    const trees = woods({ density: 5, spacing: 1.5 }, flatLevel(113));
    assertBetween(closestPair(trees), 1.5, 1.6);
    assertBetween(trees.length / 112 ** 2, 0.23, 0.25);
  });

  it('grows the same forest on every machine and in every version', () => {
    const digest = (fields) =>
      createHash('sha256')
        .update(linesOf(woods(fields)).join())
        .digest('hex')
        .slice(0, 12);
    assert.deepEqual(
      [digest({}), digest({ spacing: 3, clumping: 1, tilt: 5 })],
      ['ed62d613686a', '35a8af048322'],
    );
  });

  it('moves nothing when the terrain is sampled another way', () => {
    const shifted = withTerrain(emptyLevel, { width: 70, depth: 70, spacing: 2, origin: [-5, -3] });
    const shared = woods({}, shifted).filter(
      ({ x, z }) => Math.min(x, z) >= 0 && Math.max(x, z) < 128,
    );
    assert.deepEqual(linesOf(shared), linesOf(woods({})));
  });

  it('obeys masks, slopes and water', () => {
    const masked = withMaskWhere(flatLevel(129), 'north', (_, row) => row <= 50);
    assertBetween(Math.max(...woods({ confine: ['north'] }, masked).map(({ z }) => z)), 48, 50);
    assertBetween(
      least(woods({ protect: ['north'] }, masked), ({ z }) => z),
      51,
      53,
    );
    const hilly = withCone(flatLevel(129), [64, 64, 20], 20);
    assertBetween(least(woods({ density: 1, maxSlope: 30 }, hilly), fromMiddle), 19, 22);
    assertBetween(
      least(woods({ density: 1, waterDistance: 6 }, withPond(flatLevel(129))), fromMiddle),
      21,
      23,
    );
  });

  it('follows a texture layer as far as it shows', () => {
    const painted = withCoats(flatLevel(129), 'layers', [
      { id: 'moss', weight: (column) => Number(column <= 80) },
      { id: 'sand', weight: (column) => Number(column <= 30) },
    ]);
    const onMoss = woods({ density: 0.3, layer: 'moss' }, painted).map(({ x }) => x);
    assert.deepEqual([Math.min(...onMoss), Math.max(...onMoss)].map(Math.round), [31, 80]);
    assertBetween(
      least(woods({ density: 0.3, avoidLayer: 'sand' }, painted), ({ x }) => x),
      31,
      32,
    );
  });

  it('keeps clear of roads, rows, walls, solids and colliders', () => {
    const fromLine = ({ z }) => Math.abs(z - 60);
    const box = { position: [64, 0, 60], rotation: [0, 90, 0] };
    const size = [10, 3, 400];
    for (const [json, key, halfWidth] of [
      [line('road'), 'roadDistance', 2],
      [line('row'), 'rowDistance', 0],
      [line('wall'), 'buildingDistance', 0.3],
      [
        { entities: { a: { ...box, components: { c: { type: 'solid', size } } } } },
        'buildingDistance',
        5,
      ],
      [
        { entities: { a: { ...box, components: { c: { type: 'collider', size } } } } },
        'buildingDistance',
        5,
      ],
    ]) {
      const nearest = least(woods({ density: 0.3, [key]: 7 }, withRecords(json)), fromLine);
      assertBetween(nearest - halfWidth, 6.999, 7.3);
    }
  });

  it('clumps, and thins out and shrinks towards its edges', () => {
    const even = woods({ density: 0.2 });
    const clumped = woods({ density: 0.2, clumping: 1, clumpSize: 16 });
    const squaresOf = (trees) => new Set(trees.map(({ x, z }) => `${x >> 3} ${z >> 3}`)).size;
    assert.equal(squaresOf(even), 256);
    assertBetween(squaresOf(clumped), 100, 220);

    const masked = withMaskWhere(flatLevel(129), 'north', (_, row) => row <= 80);
    const trees = woods({ density: 1, confine: ['north'], edgeWidth: 20, edgeScale: 0.2 }, masked);
    const [inner, outer] = [50, 74].map((from) =>
      trees.filter(({ z }) => z >= from && z < from + 4),
    );
    assertBetween(outer.length / inner.length, 0.15, 0.35);
    assert.ok(inner.every(({ scale }) => scale === 1) && outer.every(({ scale }) => scale < 0.5));
  });

  it('gives way to stored doodads and earlier rules, and never to later ones', () => {
    const trees = { group: 'forest', spacing: 4 };
    const bushes = { group: 'shrubs', density: 0.1, spacing: 2, order: 1 };
    const land = withDoodadsAdded(flatLevel(65), [doodadAt('rock', 32, 32)]);
    const level = ruledLevel({ woods: trees, bushes }, land);
    const all = [...grown(level, 'woods'), ...grown(level, 'bushes'), { x: 32, z: 32 }];
    assertBetween(closestPair(all), 2, 2.2);
    assert.deepEqual(grown(level, 'woods'), woods(trees, land));
  });

  it('is counted by info, and refused by name before anything is built', () => {
    const level = ruledLevel({ woods: { group: 'forest' } });
    assert.equal(levelInfo(level, emptyCatalog).doodads.total, grown(level, 'woods').length);

    const rule = { name: 'Jungle', group: 'forest', density: 20 };
    const large = withMaskWhere(flatLevel(513), 'corner', (column, row) => column + row < 9);
    assert.throws(
      () => levelInfo(ruledLevel({ rule }, large), emptyCatalog),
      /"Jungle" asks for 5,242,880 doodads/,
    );
    assert.deepEqual(grown(ruledLevel({ rule }, large), 'rule'), []);
    assert.ok(
      grown(ruledLevel({ rule: { ...rule, confine: ['corner'] } }, large), 'rule').length > 400,
    );
  });
});

describe("a layer's rule", () => {
  const withRules = (land, rules) =>
    Object.entries(rules).reduce(
      (level, [id, rule]) => withPaintable(level, 'layers', id, { rule }),
      land,
    );
  const weightAt = (level, id, column, row) => readLayerWeights(level, id)[row * 129 + column];
  const dab = (level, target, ctrl = false) => {
    const editor = new HeadlessEditor(level);
    const options = {
      brush: { radius: 4, power: 1, hardness: 1 },
      params: { maximum: 1 },
      constraint: {},
      target,
    };
    editor.begin(strokeWith(paint), options, { point: [20, 0, 30], time: 0, ctrl }).end();
    return editor.level;
  };
  const land = withPond(withCone(flatLevel(129), [30, 30, 20], 25));
  const level = withRules(land, {
    dirt: undefined,
    rock: { minSlope: 35 },
    sand: { nearWater: 6 },
  });

  it('puts rock on the steep and sand by the water', () => {
    assert.deepEqual(
      [20, 100].map((column) => weightAt(level, 'rock', column, 30)),
      [255, 0],
    );
    assert.deepEqual(
      [80, 86].map((column) => weightAt(level, 'sand', column, 64)),
      [255, 0],
    );
  });

  it('lies under what is painted or erased by hand', () => {
    assert.equal(weightAt(dab(level, 'dirt'), 'rock', 20, 30), 0);
    const erased = dab(level, 'rock', true);
    assert.equal(weightAt(erased, 'rock', 20, 30), 0);
    assert.equal(weightAt(dab(dab(erased, 'dirt'), 'dirt', true), 'rock', 20, 30), 0);
    assert.equal(weightAt(dab(erased, 'rock'), 'rock', 20, 30), 255);
  });
});

describe('ground cover', () => {
  const rule = { group: 'meadow', density: 40, groundCover: true, water: 'out' };
  const level = ruledLevel({ grass: rule }, withPond(flatLevel(353)));
  const area = { minX: 24, minZ: 56, maxX: 56, maxZ: 64 };

  it('is no part of the doodads, nor of their limit', () => {
    assert.equal(levelInfo(level, emptyCatalog).doodads.total, 0);
  });

  it('is made where it is asked for, and a thinner one is part of it', () => {
    const [cover] = groundCoverOf(sceneOf(level));
    const [all, some] = [1, 0.25].map((share) => [...cover.doodadsIn(area, share)]);
    assertBetween(all.length / cover.amountIn(area), 0.9, 1.1);
    assertBetween(some.length / all.length, 0.22, 0.28);
    assertBetween(least(all, fromMiddle), 14, 16.5);
    const lines = new Set(linesOf(all));
    assert.ok(linesOf(some).every((each) => lines.has(each)));
  });

  it('is the same in a game, which has only its density map', async () => {
    const shaped = { ...rule, clumping: 0.7, protect: ['north'], edgeWidth: 6, edgeScale: 0.4 };
    const land = withMaskWhere(withPond(flatLevel(97)), 'north', (_, row) => row < 58);
    const small = ruledLevel({ grass: shaped, woods: { group: 'forest' } }, land);
    const folder = folderWith({
      'hillfort.json': '{}',
      'a.level.json': writeDocument(levelFormat, small),
    });
    const played = await loadedScene(await loadLevel(join(folder, 'a.level.json')));
    const [edited, loaded] = [sceneOf(small), played].map((scene) =>
      groundCoverOf(scene)[0].doodadsIn(area),
    );
    assert.ok(edited.size > 200 && edited.equals(loaded));
    const trees = [...played.doodads].reduce((sum, [, { doodads }]) => sum + doodads.size, 0);
    assert.equal(trees, grown(small, 'woods').length);
  });

  it('is baked as its rule and a density map', () => {
    const sections = levelSections({ scene: sceneOf(level), scripts: new Map() }, presets.gltf);
    const column = (kind, name) =>
      sections.find((each) => each.kind === kind).columns.get(name).values;
    assert.deepEqual([...column('groundCover', 'density')], [40]);
    assert.deepEqual(
      JSON.parse(column('groundCover', 'members')[0]).map(({ kind }) => kind),
      ['flowers', 'grass'],
    );
    const map = column('coverDensity', 'weight');
    assert.deepEqual([map.length, map[64 * 353 + 64], map.at(-1)], [353 ** 2, 0, 255]);
    assert.ok(!sections.some(({ kind }) => kind === 'doodads'));
  });
});
