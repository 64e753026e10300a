import assert from 'node:assert/strict';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { filters } from '../../../../src/core/registry/filters';
import { worldTransform } from '../../../../src/core/scene/entities/placement';
import { emptyLevel, levelFormat } from '../../../../src/core/model/level/level';
import { writeDocument } from '../../../../src/core/records/writeDocument';
import { withPlayerStart } from '../../../../src/core/edit/templates/template';
import { neighboursOf, spillLevels } from '../../../../src/core/edit/terrain/basins';
import {
  HEIGHTS,
  layerChannel,
  maskChannel,
  readSamples,
} from '../../../../src/core/model/heightfield/channel';
import { readSlopes } from '../../../../src/core/scene/terrain/constraint';
import { gridOf } from '../../../../src/core/model/heightfield/grid';
import { groundHeight } from '../../../../src/core/scene/terrain/ground';
import { readHeights } from '../../../../src/core/model/heightfield/heights';
import { blurred } from '../../../../src/core/model/heightfield/raster';
import { waterHeight } from '../../../../src/core/scene/terrain/water';
import { assertSameDoc, flatLevel, HeadlessEditor } from '../../../support/headlessEditor';
import { builtInRegistry } from '../../../../src/core/base/registry';
import { at, changedSamples, dressed, filtered, hills, shaped, SIZE, twoBasins } from './support';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const textOf = (level) => writeDocument(levelFormat, level);
const files = {
  'ramp.png': encode({ width: 2, height: 2, channels: 1, data: Uint8Array.of(0, 255, 0, 255) }),
};

/** Lowers water until nothing more runs off: slow, and plainly right. */
function drained({ values, width, depth }) {
  const water = values.map((height, i) =>
    neighboursOf({ width, depth }, i).length < 4 ? height : 2 ** 30,
  );
  for (let changed = true; changed;) {
    changed = false;
    water.forEach((level, i) => {
      const lowest = Math.min(...neighboursOf({ width, depth }, i).map((next) => water[next]));
      water[i] = Math.min(level, Math.max(values[i], lowest));
      changed ||= water[i] !== level;
    });
  }
  return water;
}

describe('every terrain filter', () => {
  const cases = [
    ['noise'],
    ['smooth'],
    ['terrace'],
    ['erode'],
    ['thermal-erode', { angle: 10 }],
    ['fill-basins'],
    ['fill-basins', { with: 'water' }],
    ['fill-water'],
    ['cliffs', { layer: 'sand', mask: 'other' }],
    ['cavity', { mask: 'keep' }],
    ['paint', { layer: 'sand', feather: 2 }],
    ['image', { image: 'ramp.png', layer: 'rock' }],
  ];
  for (const [id, params] of cases) {
    it(`${id} ${JSON.stringify(params ?? {})} spares protected samples, repeats itself and undoes`, async () => {
      const level = dressed(hills());
      const run = () => filtered(level, id, params, { protect: ['keep'] }, files);
      const result = await run();
      const changed = changedSamples(level, result);
      assert.ok(changed.length > 0);
      assert.deepEqual(
        changed.filter((i) => i % SIZE <= 30),
        [],
      );
      assert.equal(textOf(await run()), textOf(result));

      const editor = new HeadlessEditor(level);
      editor.edit(() => result);
      editor.undo();
      assertSameDoc(editor.level, level);
    });

    it(`${id} copes with the smallest terrain, and names the lack of one`, async () => {
      const result = await filtered(dressed(hills(1, 2)), id, params, {}, files);
      assert.ok(readHeights(result).every((height) => Math.abs(height) < 40));
      await assert.rejects(filtered(emptyLevel, id, params), /needs a terrain/);
    });
  }

  it('obeys ranges of height and slope, and water', async () => {
    const level = await filtered(dressed(hills()), 'fill-water', { level: 0 });
    const [heights, slopes] = [readHeights(level), readSlopes(level)];
    const constraint = { maxHeight: 4, minSlope: 10, maxSlope: 30, water: 'out' };
    const painted = await filtered(level, 'paint', { layer: 'sand' }, constraint);
    const allowed = (i) => heights[i] >= 0 && heights[i] <= 4 && slopes[i] >= 10 && slopes[i] <= 30;
    assert.deepEqual(changedSamples(level, painted), [...heights.keys()].filter(allowed));
  });

  it('refuses a mistyped mask, which would protect nothing', () =>
    assert.rejects(
      filtered(dressed(hills()), 'smooth', {}, { protect: ['kepe'] }),
      /Did you mean "Keep"/,
    ));
});

describe('the filters', () => {
  it('finds the same spill levels as draining does, over any range of heights', () => {
    const terrain = fc
      .tuple(
        fc.integer({ min: 2, max: 9 }),
        fc.integer({ min: 2, max: 9 }),
        fc.constantFrom(5, 2 ** 28),
      )
      .chain(([width, depth, max]) =>
        fc
          .int32Array({ min: -max, max, minLength: width * depth, maxLength: width * depth })
          .map((values) => ({ width, depth, values })),
      );
    fc.assert(
      fc.property(terrain, (raster) => assert.deepEqual(spillLevels(raster), drained(raster))),
      { seed: 1, numRuns: 200 },
    );
  });

  it('fill-basins leaves no pit, and skips shallow ones if asked', async () => {
    const values = readSamples(await filtered(hills(3, 33), 'fill-basins'), HEIGHTS);
    assert.deepEqual(drained({ values, width: 33, depth: 33 }), values);
    const lakes = await filtered(twoBasins(), 'fill-basins', { with: 'water', minDepth: 3 });
    assert.deepEqual(
      [16, 48].map((x) => waterHeight(lakes, x, 32)),
      [5, undefined],
    );
    assert.equal(lakes.heights.diff(twoBasins().heights).length, 0);
  });

  it('fill-water keeps a higher lake unless told to replace it', async () => {
    const lakes = await filtered(twoBasins(), 'fill-basins', { with: 'water', minDepth: 3 });
    const surfaces = async (params) => {
      const level = await filtered(lakes, 'fill-water', params);
      return [16, 32, 48].map((x) => waterHeight(level, x, 32));
    };
    assert.deepEqual(await surfaces({ level: 4 }), [5, undefined, 4]);
    assert.deepEqual(await surfaces({ level: 4, replace: true }), [4, undefined, 4]);
  });

  it('erode stays within the old heights and carves channels that run downhill', async () => {
    const slope = shaped((_, z) => z / 2, 129);
    const heights = readHeights(await filtered(slope, 'erode', { amount: 3 }));
    assert.ok(heights.every((height) => height > -1 && height < 65));
    const cut = heights.map((height, i) => height - Math.floor(i / 129) / 2);
    const inner = [...cut.keys()].filter((i) => [i % 129, i / 129].every((n) => n > 20 && n < 108));
    const [across, along] = [3, 3 * 129].map((step) =>
      sum(inner.map((i) => Math.abs(cut[i] - cut[i + step]))),
    );
    assert.ok(across / inner.length > 0.1, 'the slope is furrowed');
    assert.ok(across > 1.5 * along, 'the furrows run down it');
    assert.notEqual(
      textOf(await filtered(hills(), 'erode', { seed: 2 })),
      textOf(await filtered(hills(), 'erode')),
    );
  });

  it('thermal-erode brings a cliff to its angle and keeps the volume', async () => {
    const cliff = shaped((x) => (x > 32 ? 6 : 0));
    const crumbled = await filtered(cliff, 'thermal-erode', { angle: 30, passes: 300 });
    assert.ok(Math.max(...readSlopes(crumbled)) < 31);
    assert.ok(Math.abs(sum(readHeights(crumbled)) - sum(readHeights(cliff))) < 2);
  });

  it('noise stays within its height, smooth evens it out, and terrace makes steps', async () => {
    const noisy = await filtered(flatLevel(), 'noise', { height: 3, size: 4 });
    const spread = (level) => Math.max(...readHeights(level).map(Math.abs));
    assert.ok(spread(noisy) > 1 && spread(noisy) <= 3);
    assert.ok(spread(await filtered(noisy, 'smooth', { radius: 12 })) < spread(noisy) / 2);
    const steps = readHeights(await filtered(hills(), 'terrace', { step: 3, sharpness: 1 }));
    assert.ok(steps.every((height) => Math.abs(height % 3) < 1e-9));
  });

  it('blurs without moving or losing anything', () => {
    const values = new Float64Array(21 * 21).with(220, 100);
    const soft = blurred({ values, width: 21, depth: 21 }, 3).values;
    assert.ok(Math.abs(sum(soft) - 100) < 1e-9 && Math.abs(soft[218] - soft[262]) < 1e-9);
  });

  it('cliffs and cavity mark steep ground and hollows, in a layer or mask of their own', async () => {
    const trench = shaped((x) => Math.min(8, 2 * Math.abs(x - 32)));
    const row = (level, channel) => [10, 30, 32].map((x) => readSamples(level, channel)[at(x, 9)]);
    assert.deepEqual(row(await filtered(trench, 'cliffs'), layerChannel('rock')), [0, 255, 0]);
    assert.deepEqual(row(await filtered(trench, 'cavity'), maskChannel('cavity')), [0, 255, 255]);
  });

  it('image stretches a grey picture into a mask, and names a missing one', async () => {
    const level = await filtered(
      flatLevel(),
      'image',
      { image: 'ramp.png', mask: 'east' },
      {},
      files,
    );
    assert.deepEqual(
      [0, 32, 64].map((x) => readSamples(level, maskChannel('east'))[at(x, 9)]),
      [0, 128, 255],
    );
    await assert.rejects(
      filtered(level, 'image', { image: 'lost.png' }),
      /lost\.png: There is no such file/,
    );
  });
});

describe('resize', () => {
  for (const [params, layout] of [
    [{ width: 129 }, [129, 129, 0.5, 0, 0]],
    [{ width: 33 }, [33, 33, 2, 0, 0]],
    [{ mode: 'crop', width: 41, depth: 50, anchor: 'southEast' }, [41, 50, 1, 24, 15]],
    [{ mode: 'extend', width: 129 }, [129, 129, 1, -32, -32]],
  ]) {
    it(`keeps everything in place for ${JSON.stringify(params)}`, async () => {
      const level = withPlayerStart(
        await filtered(dressed(hills()), 'fill-water', { level: 20 }),
        40,
        30,
      );
      const editor = new HeadlessEditor(level);
      const result = await filtered(level, 'resize', params);
      editor.edit(() => result);
      const { width, depth, spacing, origin } = gridOf(editor.level);
      assert.deepEqual([width, depth, spacing, ...origin], layout);
      assert.deepEqual(worldTransform(editor.level, 'start'), worldTransform(level, 'start'));
      assert.equal(groundHeight(editor.level, 26, 60), groundHeight(level, 26, 60));
      assert.equal(waterHeight(editor.level, 40, 30), 20);
      const mask = readSamples(editor.level, maskChannel('keep'));
      assert.equal(mask[at((32 - origin[0]) / spacing, (30 - origin[1]) / spacing, width)], 153);
      assert.equal(editor.level.heights.size, Math.ceil(width / 32) * Math.ceil(depth / 32));
      editor.undo();
      assertSameDoc(editor.level, level);
    });
  }

  it('does not crop outwards or extend inwards', async () => {
    await assert.rejects(
      filtered(hills(), 'resize', { mode: 'crop', width: 99 }),
      /Extend instead/,
    );
    await assert.rejects(filtered(hills(), 'resize', { mode: 'extend', width: 9 }), /Crop instead/);
  });

  it('offers a size that really fits', async () => {
    const wanted = { mode: 'resample', width: 4097, anchor: 'centre' };
    const { params } = filters(builtInRegistry).get('resize').oversize(hills(), wanted, 200_000);
    assert.equal(params.width, 257);
    assert.ok(textOf(await filtered(hills(), 'resize', params)).length < 200_000);
  });
});
