import { Type, type Static } from '@sinclair/typebox';
import { InputError } from '../../base/errors';
import { Vector2 } from '../../model/config/fields';
import { withRootRecord } from '../../model/level/level';
import { MAX_TERRAIN_SIDE } from '../../base/limits';
import { extensionOf, stemOf } from '../../base/paths';
import { Choice } from '../../records/schema';
import { gridOf } from '../../model/heightfield/grid';
import type { Importer } from '../importing/importer';
import { HEIGHTMAP_EXTENSIONS, levelFromHeightmap, readHeightImage } from './importHeightmap';
import { isPng } from './png';

export const HeightmapParams = Type.Partial(
  Type.Object({
    heightRange: Vector2({
      description: "The heights of the image's darkest and brightest possible values.",
      unit: 'm',
      widget: 'range',
    }),
    spacing: Type.Number({
      description: 'The distance between samples.',
      minimum: 0.01,
      maximum: 1000,
      default: 1,
      unit: 'm',
    }),
    samples: Type.Integer({
      description: 'Resamples a heightmap to this many along its longer side.',
      minimum: 2,
      maximum: MAX_TERRAIN_SIDE,
    }),
    depth: Type.Integer({ description: 'The number of rows in a RAW file.', minimum: 2 }),
    width: Type.Integer({ description: 'The width of a RAW file that is not square.', minimum: 2 }),
    bits: Type.Unsafe<8 | 16>({
      type: 'integer',
      enum: [8, 16],
      description: 'The bits per sample of a RAW file.',
    }),
    byteOrder: Choice(['little', 'big'], { description: 'The byte order of a RAW file.' }),
    packing: Choice(['grey', 'redGreen'], {
      description: 'How the colours of a PNG hold the height.',
    }),
  }),
);
export type HeightmapParams = Static<typeof HeightmapParams>;

export const heightmapImporter: Importer<typeof HeightmapParams> = {
  id: 'heightmap',
  expects: 'a heightmap (PNG, RAW or R16)',
  params: HeightmapParams,
  accepts: ({ name, bytes }) =>
    isPng(bytes) || HEIGHTMAP_EXTENSIONS.includes(extensionOf(name).slice(1)),
  run({ name, bytes }, options, { into }) {
    if (into)
      throw new InputError(
        'A heightmap makes a new level, and the target file exists. Choose another name.',
      );
    const image = readHeightImage(name, bytes, options);
    const level = withRootRecord(levelFromHeightmap(image, options), 'settings', {
      name: stemOf(name),
    });
    const [low, high] = gridOf(level)!.imageRange!;
    return {
      level,
      report: [
        `${image.width}×${image.depth} ${image.description}, for heights of ${low} to ${high} m`,
      ],
    };
  },
};
