import assert from 'node:assert/strict';
import fc from 'fast-check';
import { diffDocs } from '../../../../src/core/records/change';
import { withDefaults } from '../../../../src/core/records/schema';
import { terrainBrushes } from '../../../../src/core/edit/brushes/registry';
import { strokeWith } from '../../../../src/core/edit/brushes/stroke';
import {
  layerChannel,
  maskChannel,
  readSamples,
} from '../../../../src/core/model/heightfield/channel';
import { readHeights } from '../../../../src/core/model/heightfield/heights';
import { waterHeight } from '../../../../src/core/scene/terrain/water';
import { assertSameDoc, flatLevel, HeadlessEditor } from '../../../support/headlessEditor';
import { at, changedSamples, dressed, hills, shaped, SIZE, twoBasins } from './support';

/** Strokes through `[x, z, seconds]` points, and returns the editor. */
function stroke(level, id, path, { params, brush, keys, ...options } = {}) {
  const kind = terrainBrushes.find((kind) => kind.id === id);
  const editor = new HeadlessEditor(level);
  const [first, ...rest] = path.map(([x, z, time = 0]) => ({ point: [x, 0, z], time, ...keys }));
  const gesture = editor.begin(
    strokeWith(kind),
    {
      brush: { radius: 6, power: 0.5, hardness: 0.3, ...brush },
      params: withDefaults(kind.params, params),
      constraint: {},
      target: kind.paints === 'layers' ? 'sand' : 'other',
      ...options,
    },
    first,
  );
  for (const input of rest) gesture.update(input);
  gesture.end();
  return editor;
}

const heightsAfter = (...args) => readHeights(stroke(...args).level);
const near = (actual, expected, within = 0.011) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
const ACROSS = [
  [10, 32],
  [54, 32],
];

describe('a stroke', () => {
  it('is the same however many inputs it arrives in, moving or resting', () => {
    const path = (steps) => [
      ...Array.from({ length: steps + 1 }, (_, i) => [10 + (40 * i) / steps, 30, i / steps]),
      ...Array.from({ length: steps }, (_, i) => [50, 30, 1 + (i + 1) / steps]),
    ];
    const [coarse, fine] = [1, 60].map((steps) =>
      heightsAfter(flatLevel(), 'raise', path(steps), { airbrush: true }),
    );
    coarse.forEach((height, i) => near(height, fine[i]));
    assert.ok(coarse[at(50, 30)] > 1.5 * coarse[at(30, 30)], 'resting adds up');
  });

  it('leaves an even ridge across the seam between chunks', () => {
    const heights = heightsAfter(flatLevel(), 'raise', ACROSS);
    assert.ok(heights[at(32, 32)] > 1);
    for (let x = 20; x < 44; x++) {
      near(heights[at(x, 32)], heights[at(32, 32)], 0.03);
      assert.equal(heights[at(x, 31)], heights[at(x, 33)]);
    }
  });

  it('touches the same chunks whatever the size of the terrain', () => {
    const [small, large] = [129, 513].map((size) => {
      const level = flatLevel(size);
      return diffDocs('', level, stroke(level, 'raise', [[64, 64]]).level).edits.map(
        ({ id }) => id,
      );
    });
    assert.deepEqual(large, ['1_1', '1_2', '2_1', '2_2']);
    assert.deepEqual(small, large);
  });

  for (const [id, table, weights] of [
    ['paint', 'layers', layerChannel],
    ['mask', 'masks', maskChannel],
  ]) {
    it(`with ${id} adds the first of the ${table} in its own undo step`, () => {
      const editor = stroke(flatLevel(), id, ACROSS, { target: undefined });
      const [[added], ...others] = editor.level[table];
      assert.deepEqual(others, []);
      assert.ok(readSamples(editor.level, weights(added))[at(32, 32)] > 0);
      editor.undo();
      assertSameDoc(editor.level, flatLevel());
    });
  }

  it('erases a mask that protects, and extends one that confines', () => {
    const weightAfter = (constraint, ctrl, column) => {
      const options = { target: 'keep', constraint, keys: { ctrl }, brush: { power: 1 } };
      const { level } = stroke(dressed(flatLevel()), 'mask', ACROSS, options);
      return readSamples(level, maskChannel('keep'))[at(column, 32)];
    };
    assert.equal(weightAfter({ protect: ['keep'] }, true, 20), 0);
    assert.equal(weightAfter({ confine: ['keep'] }, false, 45), 255);
  });

  for (const { id } of terrainBrushes) {
    it(`with ${id} is one undo step, and never changes a protected sample`, () => {
      const level = dressed(
        id === 'flood' ? shaped((x, z) => Math.min(9, Math.hypot(x - 32, z - 32) / 3)) : hills(),
      );
      const place = (low, high) => fc.double({ min: low, max: high, noNaN: true });
      const path = fc.tuple(
        fc.tuple(place(24, 30), place(20, 44)),
        fc.tuple(place(36, 44), place(20, 44)),
      );
      fc.assert(
        fc.property(path, fc.boolean(), (points, shift) => {
          const editor = stroke(level, id, points, {
            constraint: { protect: ['keep'] },
            keys: { shift },
          });
          const changed = changedSamples(level, editor.level);
          assert.ok(changed.length > 0);
          assert.deepEqual(
            changed.filter((i) => i % SIZE <= 30),
            [],
          );
          editor.undo();
          assertSameDoc(editor.level, level);
        }),
        { seed: 4, numRuns: 5 },
      );
    });
  }
});

describe('the brushes', () => {
  const hard = { power: 1, hardness: 0.9 };

  it('raise stops at its maximum, and lowers with Ctrl', () => {
    const heights = heightsAfter(flatLevel(), 'raise', ACROSS, {
      params: { maximum: 0.5 },
      keys: { ctrl: true },
    });
    assert.deepEqual([Math.min(...heights), Math.max(...heights)], [-0.5, 0]);
  });

  it('flatten levels to where it began, or only upwards to a given height', () => {
    const slope = shaped((x) => x / 2);
    assert.equal(heightsAfter(slope, 'flatten', ACROSS, { brush: hard })[at(40, 32)], 5);
    const filled = heightsAfter(slope, 'flatten', ACROSS, {
      brush: hard,
      params: { height: 15, direction: 'raise' },
    });
    assert.deepEqual([filled[at(20, 32)], filled[at(40, 32)]], [15, 20]);
  });

  it('smooth, or Shift with any brush, lowers a spike and keeps a plane', () => {
    const level = shaped((x, z) => x / 4 + (x === 32 && z === 32 ? 10 : 0));
    const heights = heightsAfter(level, 'raise', ACROSS, { keys: { shift: true } });
    assert.ok(heights[at(32, 32)] < 9);
    near(heights[at(16, 32)], 4);
  });

  it('ramp joins its ends evenly, whichever way the pointer went', () => {
    const cliff = shaped((x) => (x > 32 ? 22 : 0));
    const heights = heightsAfter(cliff, 'ramp', [ACROSS[0], [30, 5], ACROSS[1]], { brush: hard });
    for (let x = 10; x <= 54; x++) near(heights[at(x, 32)], (x - 10) / 2);
    assert.equal(heights[at(30, 8)], 0);
  });

  it('terrace leaves only whole steps', () => {
    const heights = heightsAfter(hills(), 'terrace', ACROSS, {
      brush: hard,
      params: { step: 2, sharpness: 1 },
    });
    for (let x = 12; x < 52; x++) near(heights[at(x, 32)] % 2, 0);
  });

  it('noise moves the ground both ways, within its maximum', () => {
    const heights = heightsAfter(flatLevel(), 'noise', ACROSS, { params: { maximum: 1 } });
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    assert.ok(low >= -1 && low < -0.1 && high > 0.1 && high <= 1);
  });

  it('stamp presses an image in once, where the drag ends, and turns it', () => {
    const image = { width: 2, depth: 2, values: [0, 1, 0, 1] };
    const stamped = (rotation) =>
      heightsAfter(flatLevel(), 'stamp', ACROSS, {
        image,
        brush: hard,
        params: { maximum: 12, rotation },
      });
    assert.deepEqual(
      [10, 51, 57].map((x) => stamped(0)[at(x, 32)]),
      [0, 3, 9],
    );
    assert.deepEqual(
      [29, 35].map((z) => stamped(90)[at(54, z)]),
      [9, 3],
    );
  });

  it('paint shows its layer through those above, up to its maximum', () => {
    const weights = (options) => {
      const { level } = stroke(dressed(flatLevel()), 'paint', ACROSS, options);
      return ['sand', 'rock'].map((id) => readSamples(level, layerChannel(id))[at(32, 32)]);
    };
    assert.deepEqual(weights({}), [255, 0]);
    assert.deepEqual(weights({ params: { maximum: 0.8 } }), [204, 51]);
    assert.deepEqual(weights({ keys: { ctrl: true } }), [0, 153]);
  });

  it('water digs a bed under a level surface, and Ctrl dries it', () => {
    const { level } = stroke(
      shaped(() => 3),
      'water',
      ACROSS,
    );
    assert.equal(waterHeight(level, 32, 32), 3);
    near(readHeights(level)[at(32, 32)], 1.5, 0.05);
    assert.equal(
      waterHeight(stroke(level, 'water', ACROSS, { keys: { ctrl: true } }).level, 32, 32),
      undefined,
    );
  });

  it('flood fills one basin, to its brim or the click, and drains it', () => {
    const lakes = ({ level }) => [16, 48].map((x) => waterHeight(level, x, 32));
    const west = stroke(twoBasins(), 'flood', [[20, 30]]);
    assert.deepEqual(lakes(west), [5, undefined]);
    const both = stroke(west.level, 'flood', [[53, 32]], { params: { upTo: 'click' } });
    assert.deepEqual(lakes(both), [5, 4]);
    assert.deepEqual(lakes(stroke(both.level, 'flood', [[16, 32]], { keys: { ctrl: true } })), [
      undefined,
      4,
    ]);
    assert.throws(
      () =>
        stroke(
          shaped((x) => x),
          'flood',
          [[30, 30]],
        ),
      /would not stay/,
    );
  });
});
