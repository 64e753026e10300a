import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeHeightTiff } from '../../../../src/core/io/heightmaps/exportHeightmap';
import { folderWith } from '../../../support/files';
import { assertClose, programFor } from '../support';
import { asciiGrid, hill, imported } from './support';

const [WIDTH, DEPTH] = [70, 45];
const UTM = '-a_srs EPSG:32632';

describe('GeoTIFFs that GDAL writes', function () {
  this.timeout(60_000);
  const source = hill(-12.25, 1840.5, WIDTH, DEPTH);
  let folder, gdal;

  before(function () {
    const header = 'xllcorner 500000\nyllcorner 5100000\ncellsize 30\nNODATA_value -500';
    folder = folderWith({
      'whole.asc': asciiGrid(source, WIDTH, header),
      'holed.asc': asciiGrid(source.slice().fill(-500, 1500, 1507), WIDTH, header),
    });
    const programs = ['gdal_translate', 'gdalinfo'].map((name) =>
      programFor(this, 'gdal-bin', name),
    );
    const [translate, info] = programs.map(
      (program) => (args) =>
        execFileSync(program, args.split(' '), { cwd: folder, encoding: 'utf8', stdio: 'pipe' }),
    );
    gdal = { translate, info: () => JSON.parse(info('-json -mm out.tif')) };
  });

  function translated(options, input = 'whole.asc') {
    gdal.translate(`-q ${options} ${input} out.tif`);
    return readFileSync(join(folder, 'out.tif'));
  }

  for (const [variety, options, input] of [
    ['signed 16-bit strips', '-ot Int16'],
    ['unsigned, PackBits', '-ot UInt16 -a_nodata none -co COMPRESS=PACKBITS'],
    [
      'big-endian LZW with a predictor',
      '-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG',
    ],
    [
      'float tiles, deflate with a predictor',
      '-ot Float32 -co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=16 -co COMPRESS=DEFLATE -co PREDICTOR=3',
    ],
    ['a BigTIFF of doubles, Zstandard', '-ot Float64 -co BIGTIFF=YES -co COMPRESS=ZSTD'],
    ['cloud-optimised with overviews', '-of COG -ot Float32 -co OVERVIEW_COUNT=1'],
    [
      '32-bit integers with a scale and offset',
      '-ot Int32 -a_scale 0.25 -a_offset 100 -co COMPRESS=LERC',
    ],
    ['floats with voids', '-ot Float32 -co COMPRESS=LZW', 'holed.asc'],
  ]) {
    it(`imports ${variety} within a height step of gdalinfo`, async () => {
      const { grid, extent, top, report } = await imported(
        'a.tif',
        translated(`${UTM} ${options}`, input),
      );
      const { size, geoTransform, bands } = gdal.info();
      const [{ computedMin, computedMax, scale = 1, offset = 0 }] = bands;
      assert.deepEqual([grid.width, grid.depth, grid.spacing], [...size, geoTransform[1]]);
      assertClose(
        extent,
        [computedMin, computedMax].map((value) => value * scale + offset),
        grid.heightStep,
      );
      assert.deepEqual(top, [20, 10]);
      assert.equal(report.includes('Filled 7 voids'), input === 'holed.asc');
    });
  }

  it('measures cells that are in degrees, feet or Web Mercator', async () => {
    for (const [options, across, along] of [
      // At 60°, a degree is 55.80 km east and 111.41 km north.
      ['-a_srs EPSG:4326 -a_ullr 10 60.0225 10.07 59.9775', 69 * 55.8, 44 * 111.41],
      ['-a_srs EPSG:2263', 69 * 9.144, 44 * 9.144],
      ['-a_srs EPSG:3857 -a_ullr 0 8400413 2100 8399063', 69 * 15, 44 * 15],
    ]) {
      const { grid } = await imported('a.tif', translated(options));
      const ground = [grid.width, grid.depth].map((side) => (side - 1) * grid.spacing);
      assertClose(ground, [across, along], grid.spacing / 2);
    }
  });

  it('converts heights in feet, and turns a map whose rows run north', async () => {
    const feet = await imported('a.tif', translated('-a_srs EPSG:32632+8228'));
    assertClose([feet.extent[1]], [1840.5 * 0.3048], 0.005);
    const turned = await imported('a.tif', translated(`${UTM} -a_ullr 0 0 2100 1350`));
    assert.deepEqual(turned.top, [20, DEPTH - 1 - 10]);
  });

  it('names a compression that it cannot read, and a file that is cut short', async () => {
    await assert.rejects(
      imported('a.tif', translated('-co COMPRESS=LZMA')),
      /compression 34925.*DEFLATE/,
    );
    await assert.rejects(
      imported('a.tif', translated('-co COMPRESS=LZW').subarray(0, -99)),
      /cut short/,
    );
  });

  it('exports a TIFF that GDAL reads with the same heights and spacing', async () => {
    const { level, extent } = await imported('a.tif', translated(UTM));
    writeFileSync(join(folder, 'out.tif'), await encodeHeightTiff(level));
    const { size, geoTransform, bands } = gdal.info();
    assert.deepEqual([...size, geoTransform[1], geoTransform[5]], [WIDTH, DEPTH, 30, -30]);
    assertClose([bands[0].computedMin, bands[0].computedMax], extent, 0.001);
  });
});
