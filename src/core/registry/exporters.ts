import { registryList } from '../base/registry';
import { bakedJson } from '../io/baked/bakedJson';
import { levelSections } from '../io/baked/levelSections';
import { withCollision } from '../io/baked/withCollision';
import type { Exporter } from '../io/exporting/exporter';
import { exportGlb } from '../io/gltf/exportGlb';
import { terrainExporters } from '../io/heightmaps/terrainExporters';

const glb: Exporter = {
  extension: '.glb',
  hasAxes: true,
  run: async ({ sources, ...options }) => ({ content: await exportGlb(await sources(), options) }),
};

const json: Exporter = {
  extension: '.json',
  hasAxes: true,
  run: async ({ sources, axes, ...context }) => ({
    content: bakedJson({
      axes,
      sections: levelSections(await withCollision(await sources(), context), axes),
    }),
  }),
};

export const exporters = registryList('exporters', ({ extension }) => extension, [
  glb,
  json,
  ...terrainExporters,
]);
