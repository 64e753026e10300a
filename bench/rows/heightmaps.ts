import { fromArrayBuffer } from 'geotiff';
import { fractalNoise } from '../../src/core/edit/terrain/noise';
import { encodeHeightTiff } from '../../src/core/io/heightmaps/exportHeightmap';
import { heightmapImporter } from '../../src/core/io/heightmaps/heightmapImporter';
import { MAX_TERRAIN_SIDE } from '../../src/core/base/limits';
import { withTerrain } from '../../src/core/edit/terrain/addTerrain';
import { writeHeights } from '../../src/core/model/heightfield/heights';
import { rasterOf, stretched } from '../../src/core/model/heightfield/raster';
import { emptyLevel } from '../../src/core/model/level/level';
import { race, type Row } from '../measure';
import { textOf } from '../reference';

export const rows: Row[] = [
  {
    job: 'Import a 4,097² GeoTIFF',
    beside: 'decoding it with `geotiff`, and storing the heights',
    target: { atMost: 3 },
    async measure() {
      const size = { width: MAX_TERRAIN_SIDE, depth: MAX_TERRAIN_SIDE };
      const flat = withTerrain(emptyLevel, size);
      const noise = fractalNoise(1, { octaves: 6 });
      const land = rasterOf({ width: 513, depth: 513 }, (x, z) => 300 * noise(x / 80, z / 80));
      const bytes = await encodeHeightTiff(writeHeights(flat, stretched(land, size).values));
      const source = { name: 'land.tif', bytes };
      return race(
        async () => textOf((await heightmapImporter.run(source, {}, {} as never)).level),
        async () => {
          const image = await (await fromArrayBuffer(bytes.buffer as ArrayBuffer)).getImage();
          const [heights] = await image.readRasters();
          return textOf(writeHeights(flat, heights));
        },
        3,
      );
    },
  },
];
