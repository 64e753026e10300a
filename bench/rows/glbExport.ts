import { statSync } from 'node:fs';
import { join } from 'node:path';
import { smoothstep } from '../../src/core/base/math/scalar';
import { withCoats } from '../../src/core/edit/templates/painted';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { fractalNoise } from '../../src/core/edit/terrain/noise';
import { writeHeights, writePaintedWater } from '../../src/core/model/heightfield/heights';
import { rasterOf } from '../../src/core/model/heightfield/raster';
import { emptyLevel, type Level } from '../../src/core/model/level/level';
import { folderWith } from '../../test/support/files';
import { peakMegabytes, type Row } from '../measure';
import { buildProduct, textOf } from '../reference';

function hillsWithLakes(side: number): Level {
  const area = { width: side, depth: side };
  const noise = fractalNoise(1, { octaves: 4 });
  const { values } = rasterOf(area, (column, row) => 32 + 55 * noise(column / 220, row / 220));
  const land = writeHeights(withTerrain(emptyLevel, area), values);
  return withCoats(writePaintedWater(land, new Float64Array(values.length).fill(14)), 'layers', [
    { id: 'sand', weight: (_, __, i) => smoothstep(17, 15, values[i]) },
    { id: 'snow', weight: (_, __, i) => smoothstep(56, 62, values[i]) },
  ]);
}

export const rows: Row[] = [
  {
    job: 'Peak memory of `hillfort export` of 3,073² hills with lakes and two layers, as `.glb`',
    beside: 'the size of the file',
    target: { atMost: 3 },
    unit: 'MB',
    async measure() {
      buildProduct();
      const root = folderWith({ 'hills.level.json': textOf(hillsWithLakes(3073)) });
      const [level, glb] = ['hills.level.json', 'hills.glb'].map((name) => join(root, name));
      return [peakMegabytes(['dist/cli.js', 'export', level, '-o', glb]), statSync(glb).size / 1e6];
    },
  },
];
