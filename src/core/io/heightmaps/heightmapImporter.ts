import { Type, type Static } from '@sinclair/typebox';
import { InputError } from '../../base/errors';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import { stemOf } from '../../base/paths';
import { Vector2 } from '../../model/config/fields';
import { withRootRecord } from '../../model/level/level';
import { Choice } from '../../records/schema';
import type { Importer } from '../importing/importer';
import { isHeightmap } from './formats';
import { readHeightmap } from './heightmap';
import { importReport, levelFromHeightmap } from './importHeightmap';
import { checkSourceSize, checkTerrainSize, PACKINGS } from './reading';

export const HeightmapParams = Type.Partial(
  Type.Object({
    heightRange: Vector2({
      description: 'The heights of black and white. Heights in metres are stretched to it.',
      unit: 'm',
      widget: 'range',
    }),
    spacing: Type.Number({
      description: "The distance between the file's samples. Without it: the file's own, or 1.",
      minimum: 0.01,
      maximum: 1000,
      unit: 'm',
    }),
    samples: Type.Integer({
      description: 'Resamples a heightmap to this many along its longer side.',
      minimum: 2,
      maximum: MAX_TERRAIN_SIDE,
    }),
    depth: Type.Integer({ description: 'The number of rows in a RAW file.', minimum: 2 }),
    width: Type.Integer({ description: 'The width of a RAW file that is not square.', minimum: 2 }),
    bits: Type.Unsafe<8 | 16 | 32>({
      type: 'integer',
      enum: [8, 16, 32],
      description: 'The bits per sample of a RAW file.',
    }),
    sampleType: Choice(['unsigned', 'signed', 'float'], {
      description: 'The kind of number in a RAW file.',
    }),
    byteOrder: Choice(['little', 'big'], { description: 'The byte order of a RAW file.' }),
    packing: Choice(PACKINGS, { description: 'How the colours of an image hold the height.' }),
    heightUnit: Choice(['metres', 'feet', 'relative'], {
      description: "What a heightmap's values are. Relative ones span the height range.",
    }),
    voidValue: Type.Number({
      description: 'A value that marks a void, to be filled from around it.',
    }),
  }),
);
export type HeightmapParams = Static<typeof HeightmapParams>;

export const heightmapImporter: Importer<typeof HeightmapParams> = {
  id: 'heightmap',
  expects: 'a heightmap (PNG, TIFF, EXR, ASC, HGT, RAW, R16 or R32)',
  params: HeightmapParams,
  accepts: isHeightmap,
  async run(source, params, { into }) {
    if (into)
      throw new InputError(
        'A heightmap makes a new level, and the target file exists. Choose another name.',
      );
    const checkSize = params.samples ? checkSourceSize : checkTerrainSize;
    const heightmap = await readHeightmap(source, params, checkSize);
    const settings = { name: stemOf(source.name) };
    return {
      level: withRootRecord(levelFromHeightmap(heightmap, params), 'settings', settings),
      report: importReport(heightmap, params),
    };
  },
};
