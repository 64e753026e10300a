import { registryList } from '../base/registry';
import { bakedJson } from '../io/baked/bakedJson';
import { levelSections } from '../io/baked/levelSections';
import { withCollision } from '../io/baked/withCollision';
import type { Exporter } from '../io/exporting/exporter';
import { exportGlb, instancingNote } from '../io/gltf/exportGlb';
import { terrainExporters } from '../io/heightmaps/terrainExporters';

const glb: Exporter = {
  extension: '.glb',
  hasAxes: true,
  async run({ sources, ...options }) {
    const read = await sources();
    return { content: await exportGlb(read, options), note: instancingNote(read.scene, options) };
  },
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
