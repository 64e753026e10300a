import { Type } from '@sinclair/typebox';
import { InputError } from '../../../base/errors';
import { FULL_WEIGHT, maskChannel, readSamples } from '../../../model/heightfield/channel';
import { readSlopes } from '../../../scene/terrain/constraint';
import { columnOf, rowOf, type Region } from '../../../model/heightfield/grid';
import { readHeights } from '../../../model/heightfield/heights';
import { masksByName } from '../../terrain/masks';
import { findPaintable } from '../../terrain/paintable';
import { interpolate } from '../../../model/heightfield/raster';
import { readWater } from '../../../scene/terrain/water';
import { didYouMean } from '../../../base/words';
import { BAND_ROWS, bandAt } from '../bands';
import { defineNode, DOMAIN, field, result, type Bound, type RowStep } from '../generatorNode';

const shared = { category: 'Level', inputs: [DOMAIN] };

type Samples = Float32Array | Float64Array;

/**
 * Fills outputs from what `read` gives for each: sample for sample, a band at a time, or else between
 * samples, through a domain that may lead anywhere.
 */
function sampling(
  node: Bound,
  names: readonly string[],
  read: (region: Region) => Samples[],
): RowStep {
  const { grid } = node;
  const { width, depth } = grid;
  const outs = names.map(node.output);
  if (node.isWired('domain')) {
    const { x, z } = node.domain();
    const rasters = read(grid).map((values) => ({ width, depth, values }));
    return () =>
      outs.forEach((out, at) => {
        for (let i = 0; i < width; i++)
          out[i] = interpolate(rasters[at], columnOf(grid, x[i]), rowOf(grid, z[i]));
      });
  }
  let held: { band: number; arrays: Samples[] } | undefined;
  return (row) => {
    const [band, start] = [Math.floor(row / BAND_ROWS), (row % BAND_ROWS) * width];
    if (held?.band !== band) held = { band, arrays: read(bandAt(grid, band)) };
    held.arrays.forEach((values, at) => outs[at].set(values.subarray(start, start + width)));
  };
}

const levelHeight = defineNode({
  ...shared,
  type: 'levelHeight',
  title: 'Level Height',
  description: "The level's own heights in metres, without its roads and rivers.",
  outputs: [result('height')],
  prepare: (node) => sampling(node, ['height'], (region) => [readHeights(node.level, region)]),
});

const levelSlope = defineNode({
  ...shared,
  type: 'levelSlope',
  title: 'Level Slope',
  description: "The steepness of the level's ground, in degrees.",
  outputs: [result('slope')],
  prepare: (node) => sampling(node, ['slope'], (region) => [readSlopes(node.level, region)]),
});

const levelWater = defineNode({
  ...shared,
  type: 'levelWater',
  title: 'Level Water',
  description: "The depth of the level's water, and the height of its surface or of dry land.",
  outputs: [result('depth'), result('surface')],
  prepare: (node) =>
    sampling(node, ['depth', 'surface'], (region) => {
      const heights = readHeights(node.level, region);
      const surface = readWater(node.level, region).map((top, i) =>
        Number.isNaN(top) ? heights[i] : top,
      );
      return [surface.map((top, i) => Math.max(top - heights[i], 0)), surface];
    }),
});

const levelMask = defineNode({
  ...shared,
  type: 'levelMask',
  title: 'Level Mask',
  description: "The strength of one of the level's masks, from 0 to 1.",
  settings: Type.Object({ mask: Type.String({ description: 'Its name or id.', default: '' }) }),
  prepare(node) {
    const { level } = node;
    const name = node.setting<string>('mask');
    const id = findPaintable(level, 'masks', name.trim());
    if (id === undefined) {
      const names = masksByName(level).map((mask) => mask.name);
      throw new InputError(`The level has no mask "${name}".${didYouMean(name, names)}`);
    }
    return sampling(node, ['value'], (region) => [
      new Float32Array(readSamples(level, maskChannel(id), region)).map(
        (weight) => weight / FULL_WEIGHT,
      ),
    ]);
  },
});

const levelSize = defineNode({
  type: 'levelSize',
  title: 'Level Size',
  category: 'Level',
  description: "A share of the terrain's shorter side, in metres, so that a shape suits any level.",
  inputs: [field('share', 1)],
  outputs: [result('metres')],
  prepare(node) {
    const { width, depth, spacing } = node.grid;
    const side = (Math.min(width, depth) - 1) * spacing;
    const [out, share] = [node.output('metres'), node.input('share')];
    return () => {
      for (let i = 0; i < out.length; i++) out[i] = share[i] * side;
    };
  },
});

const centreHeight = defineNode({
  type: 'centreHeight',
  title: 'Centre Height',
  category: 'Level',
  description: "The level's height at the terrain's centre, as one number.",
  outputs: [result('height')],
  prepare({ level, grid, output }) {
    const centre = { column: grid.width >> 1, row: grid.depth >> 1, width: 1, depth: 1 };
    output('height').fill(readHeights(level, centre)[0]);
  },
});

export const levelNodes = [levelHeight, levelSlope, levelWater, levelMask, levelSize, centreHeight];
