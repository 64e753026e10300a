import { InputError, placedIn } from '../../base/errors';
import { readBytes, type Files } from '../../base/files';
import type { Raster } from '../../model/heightfield/raster';
import { guessHeightmap } from './heightmap';
import type { Packing } from './reading';
import { resampled } from './resample';

/** Any file that could be a heightmap, as values from 0 for black to 1 for white. */
export async function readGreyImage(
  files: Files,
  path: string,
  packing?: Packing,
): Promise<Raster> {
  const source = { name: path, bytes: await readBytes(files, path) };
  try {
    const { likeliest, doubt } = await guessHeightmap(source, { packing, heightUnit: 'relative' });
    if (doubt)
      throw new InputError(
        likeliest.hints.packing
          ? 'This is a colour image. Save it as grey, choose a channel in Import image (--channel), or import it as a splat map.'
          : 'This RAW file is not square. Save it as a PNG.',
      );
    const [black, white] = likeliest.range!;
    const raster = resampled(likeliest);
    return { ...raster, values: raster.values.map((value) => (value - black) / (white - black)) };
  } catch (error) {
    throw placedIn(path, error);
  }
}
