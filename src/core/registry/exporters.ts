import { round4 } from '../base/math/scalar';
import { registryList } from '../base/registry';
import { bakedJson } from '../io/baked/bakedJson';
import { levelSections } from '../io/baked/levelSections';
import type { Exporter } from '../io/exporting/exporter';
import { exportGlb } from '../io/gltf/exportGlb';
import {
  encodeHeightPng,
  encodeHeightR16,
  exportedHeightRange,
} from '../io/heightmaps/exportHeightmap';
import type { Level } from '../model/level/level';

const glb: Exporter = {
  extension: '.glb',
  hasAxes: true,
  run: async ({ sources, ...options }) => ({ content: await exportGlb(await sources(), options) }),
};

const json: Exporter = {
  extension: '.json',
  hasAxes: true,
  run: async ({ sources, axes }) => ({
    content: bakedJson({ axes, sections: levelSections(await sources(), axes) }),
  }),
};

const heightmap = (extension: string, encode: (level: Level) => Uint8Array): Exporter => ({
  extension,
  async run(request) {
    const level = await request.level();
    return {
      content: encode(level),
      note: `for heights of ${exportedHeightRange(level).map(round4).join(' to ')} m`,
    };
  },
});

export const exporters = registryList('exporters', ({ extension }) => extension, [
  glb,
  json,
  heightmap('.png', encodeHeightPng),
  heightmap('.r16', encodeHeightR16),
]);
