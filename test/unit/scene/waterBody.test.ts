import assert from 'node:assert/strict';
import { vec3 } from 'gl-matrix';
import { withTerrain } from '../../../src/core/edit/terrain/addTerrain';
import { chunksIn, gridOf } from '../../../src/core/model/heightfield/grid';
import { writePaintedWater } from '../../../src/core/model/heightfield/heights';
import { readWaterSheet } from '../../../src/core/scene/terrain/waterSheet';
import { bodyQuads } from '../../../src/three/water/waterBody';
import { levelOf } from '../../support/headlessEditor';

describe('the body of drawn water', () => {
  for (const [width, depth] of [
    [41, 33],
    [300, 70],
  ]) {
    it(`closes a flood of ${width} × ${depth} samples from below and all round, facing outwards`, () => {
      const level = writePaintedWater(
        withTerrain(levelOf({}), { width, depth }),
        new Float64Array(width * depth).fill(2),
      );
      const grid = gridOf(level);
      const sheet = readWaterSheet(level, grid);
      const corners = chunksIn(grid).flatMap((place) => bodyQuads(grid, sheet, place));
      // Each quad adds a pyramid with its tip on the surface. Only a closed body gives the whole volume.
      const tip = [7, 2, 9];
      let volume = 0;
      for (let at = 0; at < corners.length; at += 12) {
        const [a, b, c] = [0, 3, 6].map((offset) => corners.slice(at + offset, at + offset + 3));
        const normal = vec3.cross([], vec3.sub([], c, a), vec3.sub([], b, a));
        volume += vec3.dot(normal, vec3.sub([], a, tip)) / 3;
      }
      assert.equal(Math.round(volume), 2 * (width - 1) * (depth - 1));
    });
  }
});
