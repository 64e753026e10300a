import assert from 'node:assert/strict';
import { decode } from 'fast-png';
import { sketchTerrain } from '../../../src/core/io/exporting/terrainSketch';
import { writePaintedWater } from '../../../src/core/model/heightfield/heights';
import { flatLevel } from '../../support/headlessEditor';

const COLORS = { '207,226,238': 'sky', '63,127,166': 'water', '111,148,69': 'grass' };
/** Flat ground, flooded in its north-western quarter. */
const LEVEL = writePaintedWater(
  flatLevel(65),
  Array.from({ length: 65 * 65 }, (_, i) => (i % 65 < 32 && i / 65 < 32 ? 1 : NaN)),
);

/** What lies at some shares of the picture's width and height. */
function seenAt(pose, places) {
  const { width, height, data } = decode(sketchTerrain(LEVEL, pose));
  return places.map(([x, y]) => {
    const at = 3 * (Math.floor(y * height) * width + Math.floor(x * width));
    return COLORS[data.subarray(at, at + 3).join()];
  });
}

describe('the sketch of a terrain', () => {
  const above = { focus: [32, 0, 32], distance: 70, yaw: 0, pitch: -90 };
  const quarters = [0.25, 0.75].flatMap((y) => [0.4, 0.6].map((x) => [x, y]));

  it("is seen as the editor's camera sees it", () => {
    for (const orthographic of [false, true]) {
      const pose = { ...above, orthographic };
      assert.deepEqual(seenAt(pose, quarters), ['water', 'grass', 'grass', 'grass']);
      assert.deepEqual(seenAt({ ...pose, yaw: 90 }, quarters), [
        'grass',
        'water',
        'grass',
        'grass',
      ]);
    }
  });

  it('frames the terrain of a level that was never open', () => {
    const places = [0.02, 0.7].map((y) => [0.5, y]);
    assert.deepEqual(seenAt(undefined, places), ['sky', 'grass']);
  });
});
