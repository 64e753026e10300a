import assert from 'node:assert/strict';
import { crc32 as nativeCrc32 } from 'node:zlib';
import fc from 'fast-check';
import { shortest } from '../../../src/core/io/baked/rows';
import { section, texts } from '../../../src/core/io/baked/section';
import { writeBaked } from '../../../src/core/io/baked/writeBaked';
import { presets } from '../../../src/core/io/exporting/axes';
import {
  componentTransform,
  resolveComponents,
} from '../../../src/core/model/catalog/resolveComponents';
import { doodadTransform } from '../../../src/core/scene/doodads/doodads';
import { bakedJson } from '../../../src/core/io/baked/bakedJson';
import { crc32 } from '../../../src/core/io/baked/crc32';
import { readBaked } from '../../../src/core/io/baked/readBaked';
import { clearedAt } from '../../../src/core/scene/graphs/courses';
import { nodeTransform } from '../../../src/core/scene/links/nodePlace';
import { wallSegments } from '../../../src/core/scene/links/walls';
import { withEntities } from '../../../src/core/model/level/entities';
import { worldTransform } from '../../../src/core/scene/entities/placement';
import { emptyLevel } from '../../../src/core/model/level/level';
import { rotated, transformPoint } from '../../../src/core/base/math/transform';
import { readGround } from '../../../src/core/scene/terrain/ground';
import { readHeights } from '../../../src/core/model/heightfield/heights';
import { readLayerWeights } from '../../../src/core/scene/terrain/layers';
import { readWater } from '../../../src/core/scene/terrain/water';
import { LoadedLevel } from '../../../src/runtime/loadedLevel';
import {
  accepts,
  assertClose,
  assertSameTurn,
  bakedOf,
  mutations,
  randomLevel,
  resealed,
  sourcesOf,
} from './support';

const loaded = (bytes) => new LoadedLevel(readBaked(bytes), 'baked');

describe('the baked file', () => {
  it('holds the final ground, water, layers, walls, doodads, entities and graphs of random levels', async () => {
    let hidden = 0;
    for (let seed = 1; seed <= 12; seed++) {
      const level = randomLevel(seed);
      const { catalog } = await sourcesOf(level);
      const { terrain, doodads, entities, graphs, walls } = loaded(await bakedOf(level));
      assert.deepEqual(terrain.heights, new Float32Array(readGround(level)));
      assert.notDeepEqual(terrain.heights, new Float32Array(readHeights(level)), 'the road shows');
      assert.deepEqual([...terrain.water], [...new Float32Array(readWater(level))]);
      assert.deepEqual(
        terrain.layers.map(({ id }) => id),
        ['soil', 'sand'],
      );
      for (const { id, weights } of terrain.layers)
        assert.deepEqual(weights, readLayerWeights(level, id));
      assertClose(
        walls.flatMap(({ from, to }) => [...from, ...to]),
        wallSegments(level).flatMap(({ from, to }) => [...from, ...to]),
      );

      const all = level.doodads.sorted().flatMap(([, cell]) => [...cell]);
      const shown = all.filter(({ x, z }) => !clearedAt(level, x, z));
      hidden += all.length - shown.length;
      for (const kind of ['pine', 'rock']) {
        const expected = shown
          .filter((doodad) => doodad.kind === kind)
          .map((doodad) => doodadTransform(level, doodad));
        assertClose(
          doodads.get(kind)?.positions ?? [],
          expected.flatMap(({ position }) => position),
        );
        assertClose(
          doodads.get(kind)?.quaternions ?? [],
          expected.flatMap(({ quaternion }) => quaternion),
          1e-6,
        );
      }

      assert.equal(entities.length, level.entities.size);
      for (const { id, parent, position, quaternion, components } of entities) {
        const resolved = resolveComponents(catalog, level.entities.get(id));
        assert.equal(parent, level.entities.get(id).parent);
        assertClose(position, worldTransform(level, id).position);
        assertSameTurn(quaternion, worldTransform(level, id).quaternion);
        assert.deepEqual(Object.keys(components).sort(), Object.keys(resolved).sort());
        assertClose(components.lamp.position, componentTransform(resolved, 'lamp').position);
        assert.deepEqual(
          [components.odd.weight, components.odd.list],
          [resolved.odd.weight, [1, 'two']],
        );
      }
      const { nodes } = graphs.find(({ kind }) => kind === 'patrol');
      assert.deepEqual(
        nodes.map(({ next, wait, mode }) => [next, wait, mode]),
        [
          [['patrol1'], 1.5, 'loop'],
          [['patrol2'], 1.5, 'loop'],
          [[], 1.5, 'loop'],
        ],
      );
      assertClose(nodes[2].position, nodeTransform(level, 'patrol2').position);
    }
    assert.ok(hidden > 0);
  });

  it('resolves components from engine.xml, with overrides and defaults', async () => {
    const components = { lock: { shut: true, entityRow: 'mine' }, mesh: null };
    const [gate] = loaded(
      await bakedOf(withEntities(emptyLevel, [['gate', { object: 'gate', components }]])),
    ).entities;
    assert.deepEqual(Object.keys(gate.components).sort(), ['body', 'lock']);
    assert.deepEqual(
      [gate.components.lock.key, gate.components.lock.shut, gate.components.lock.entityRow],
      ['brass', true, 'mine'],
    );
    assert.deepEqual(
      [gate.components.body.size, gate.components.body.position],
      [
        [2, 3, 0.5],
        [0, 1.5, 0],
      ],
    );
  });

  const engines = {
    unreal: {
      point: ([x, y, z]) => [100 * x, 100 * z, 100 * y],
      forward: [1, 0, 0],
      size: [200, 50, 300],
    },
    unity: { point: ([x, y, z]) => [x, y, -z], forward: [0, 0, 1], size: [2, 3, 0.5] },
    unitygltf: { point: ([x, y, z]) => [-x, y, z], forward: [0, 0, 1], size: [2, 3, 0.5] },
  };
  for (const [preset, { point, forward, size }] of Object.entries(engines)) {
    it(`puts the corner of an asymmetric model in the same place for ${preset}`, async () => {
      const level = randomLevel(3);
      const [ours, theirs] = [loaded(await bakedOf(level)), loaded(await bakedOf(level, preset))];
      const corner = [1, 2, 5];
      ours.entities.forEach((entity, index) => {
        const converted = theirs.entities[index];
        assertClose(
          transformPoint(converted, point(corner)),
          point(transformPoint(entity, corner)),
          0.01,
        );
        const shine = (of, axis) =>
          rotated(rotated(axis, of.components.lamp.quaternion), of.quaternion);
        assertClose(
          shine(converted, forward),
          point(shine(entity, [0, 0, -1])).map((part) => part / theirs.axes.unitsPerMetre),
        );
        assert.equal(converted.components.lamp.range, 15 * theirs.axes.unitsPerMetre);
      });
      assert.deepEqual(theirs.entities.find(({ object }) => object).components.body.size, size);
      const first = ({ positions, quaternions }) => ({
        position: positions.slice(0, 3),
        quaternion: quaternions.slice(0, 4),
        scale: [1, 1, 1],
      });
      assertClose(
        transformPoint(first(theirs.doodads.get('pine')), point(corner)),
        point(transformPoint(first(ours.doodads.get('pine')), corner)),
        0.01,
      );
      const { origin, columnStep, rowStep, heights } = theirs.terrain;
      assert.deepEqual(
        [origin, columnStep, rowStep].flat(),
        [
          [-4, 0, 3],
          [2, 0, 0],
          [0, 0, 2],
        ]
          .flatMap(point)
          .map((part) => part + 0),
      );
      assertClose([heights[5]], [ours.terrain.heights[5] * theirs.axes.unitsPerMetre]);
    });
  }

  it('is the same data as the plain JSON', async () => {
    const baked = readBaked(await bakedOf(randomLevel(4)));
    const { sections } = JSON.parse(bakedJson(baked));
    assert.equal(sections.length, baked.sections.length - 2);
    for (const { kind, name, rows, columns } of sections) {
      const section = baked.sections.find(
        (section) => section.kind === kind && section.name === name,
      );
      assert.equal(rows, section.rows);
      for (const [name, { type, values }] of section.columns) {
        const restore = {
          f32: (value) => Math.fround(value ?? NaN),
          json: (value) => JSON.stringify(value),
        }[type];
        assert.deepEqual(
          restore ? columns[name].map(restore) : columns[name],
          [...values].map((value) => (value === 0 ? 0 : value)),
        );
      }
    }
  });

  it('has the checksum of zlib, and can be read from unaligned memory', async () => {
    const bytes = await bakedOf(randomLevel(1));
    for (let length = 0; length < 40; length++)
      assert.equal(crc32(bytes.subarray(3, length)), nativeCrc32(bytes.subarray(3, length)));
    assert.deepEqual(loaded(Uint8Array.of(0, ...bytes).subarray(1)), loaded(bytes));
  });

  it('keeps each text of a column, however alike they are and whatever they hold', () => {
    const text = fc.string({
      unit: fc.constantFrom('a', 'b', '\0', 'é', '𝄞', '\ufeff'),
      maxLength: 3,
    });
    const hash = new Uint8Array(32);
    const property = fc.property(
      fc.array(text),
      fc.constantFrom('plain', 'größe'),
      (values, name) => {
        const sections = [section('test', name, { [name]: texts(values) })];
        const bytes = writeBaked({
          axes: presets.gltf,
          levelHash: hash,
          dependencyHash: hash,
          sections,
        });
        assert.deepEqual(readBaked(bytes).sections[0].columns.get(name).values, values);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('gives the shortest decimal of a 32-bit number', () => {
    const decimal = fc.tuple(fc.integer({ min: -999_999, max: 999_999 }), fc.nat(9));
    const property = fc.property(decimal, ([digits, places]) => {
      const value = Number(`${digits}e-${places}`);
      assert.equal(shortest(Math.fround(value)), value);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('refuses any damage', async () => {
    const bytes = await bakedOf(randomLevel(2));
    for (const damaged of mutations(bytes, 400))
      assert.equal(await accepts(() => loaded(damaged)), Buffer.compare(damaged, bytes) === 0);
  });

  it('gives a level or a named error where damage comes with right checksums', async () => {
    const bytes = await bakedOf(randomLevel(2));
    const readAll = (bytes) => {
      const { entities, graphs, walls, scripts, definitions, settings } = loaded(bytes);
      return [entities, graphs, walls, scripts, definitions, settings];
    };
    const outcomes = new Set();
    for (const reach of [new DataView(bytes.buffer).getUint32(20, true), bytes.length])
      for (const damaged of mutations(bytes, 300, 2, reach))
        outcomes.add(await accepts(() => readAll(resealed(damaged))));
    assert.equal(outcomes.size, 2);
  });
});
