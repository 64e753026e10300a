import { inFile } from '../../base/errors';
import { readBytes, type Files } from '../../base/files';
import type { Raster } from '../../model/heightfield/raster';
import { readHeightImage } from './importHeightmap';

/** Any file that could be a heightmap, as values from 0 for black to 1 for white. */
export async function readGreyImage(files: Files, path: string): Promise<Raster> {
  const bytes = await readBytes(files, path);
  const { width, depth, values, white } = inFile(path, () => readHeightImage(path, bytes));
  return { width, depth, values: Float32Array.from(values, (value) => value / white) };
}
