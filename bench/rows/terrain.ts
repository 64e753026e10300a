import assert from 'node:assert/strict';
import { levelFormat, type Level } from '../../src/core/model/level/level';
import { emptyCatalog } from '../../src/core/model/catalog/catalog';
import { readRecordText } from '../../src/core/records/validate';
import { stressLevel } from '../../src/core/edit/templates/stress';
import { spillLevels } from '../../src/core/edit/terrain/basins';
import { raise } from '../../src/core/edit/brushes/raise';
import { strokeWith } from '../../src/core/edit/brushes/stroke';
import { HEIGHTS, readSamples } from '../../src/core/model/heightfield/channel';
import { chunksIn, gridOf } from '../../src/core/model/heightfield/grid';
import { changedGround } from '../../src/core/scene/terrain/ground';
import type { Raster } from '../../src/core/model/heightfield/raster';
import type { ToolContext } from '../../src/core/edit/tools/tool';
import { GroundMaps } from '../../src/three/terrain/groundMaps';
import { PaintMaps } from '../../src/three/terrain/paintMaps';
import { race, type Row } from '../measure';
import { referenceLevel, referenceText, textOf } from '../reference';

/** One click of the brush: the dab, the data that the mesh is drawn from, and the edit of the text. */
function dabbing(text: string): () => void {
  const records = readRecordText(levelFormat, text);
  let shown = records.doc;
  const grid = gridOf(shown)!;
  const [ground, paint] = [new GroundMaps(grid), new PaintMaps(grid)];
  ground.update(shown, chunksIn(grid));
  paint.update(shown, []);
  const show = (level: Level = records.doc): void => {
    ground.update(level, changedGround(shown, level));
    paint.update(level, []);
    shown = level;
  };
  const options = {
    brush: { radius: 64, power: 0.4, hardness: 0.2 },
    params: { maximum: 100 },
    constraint: {},
  };
  return () => {
    const context: ToolContext = {
      level: records.doc,
      catalog: emptyCatalog,
      preview: show,
      commit: (change) => records.apply(change),
    };
    strokeWith(raise)
      .begin(context, options, { point: [140, 0, 140], time: 0 })
      .end();
  };
}

/** The priority flood of the textbooks, on a binary heap in typed arrays. */
function heapFlood({ values, width, depth }: Raster<Int32Array>): Int32Array {
  const filled = values.slice();
  const reached = new Uint8Array(filled.length);
  const [keys, places] = [new Int32Array(filled.length), new Int32Array(filled.length)];
  let size = 0;
  const push = (at: number, spill: number): void => {
    reached[at] = 1;
    const key = (filled[at] = Math.max(filled[at], spill));
    let slot = size++;
    for (let parent; slot > 0 && keys[(parent = (slot - 1) >> 1)] > key; slot = parent) {
      keys[slot] = keys[parent];
      places[slot] = places[parent];
    }
    keys[slot] = key;
    places[slot] = at;
  };
  const pop = (): number => {
    const top = places[0];
    const key = keys[--size];
    let slot = 0;
    for (let child; (child = 2 * slot + 1) < size; slot = child) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[slot] = keys[child];
      places[slot] = places[child];
    }
    keys[slot] = key;
    places[slot] = places[size];
    return top;
  };
  for (let row = 0; row < depth; row++) {
    const stride = row === 0 || row === depth - 1 ? 1 : width - 1;
    for (let column = 0; column < width; column += stride) push(row * width + column, -Infinity);
  }
  while (size > 0) {
    const at = pop();
    const spill = filled[at];
    if (at > 0 && reached[at - 1] === 0) push(at - 1, spill);
    if (at + 1 < filled.length && reached[at + 1] === 0) push(at + 1, spill);
    if (at >= width && reached[at - width] === 0) push(at - width, spill);
    if (at + width < filled.length && reached[at + width] === 0) push(at + width, spill);
  }
  return filled;
}

export const rows: Row[] = [
  {
    job: 'A radius-64 dab with re-encoding and mesh update',
    beside: 'the same on 257² terrain',
    target: { atMost: 1.5 },
    measure: () =>
      race(
        dabbing(referenceText()),
        dabbing(textOf(stressLevel({ size: 257, seed: 1 }, 6250, 313))),
        31,
      ),
  },
  {
    job: 'Fill basins',
    beside: 'a binary-heap priority flood',
    target: { faster: 3 },
    measure() {
      const level = referenceLevel();
      const terrain = { ...gridOf(level)!, values: readSamples(level, HEIGHTS) };
      assert.deepEqual(spillLevels(terrain), heapFlood(terrain));
      return race(
        () => spillLevels(terrain),
        () => heapFlood(terrain),
      );
    },
  },
];
