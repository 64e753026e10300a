import { inFile, readBytes } from '../core/base';
import { unpack } from '../core/io/archive';
import { disk } from './disk';

/** The files of a packed level on disk, checked for writing on this system. */
export async function readPackedLevel(
  zip: string,
  limit?: number,
): Promise<Map<string, Uint8Array>> {
  return unpack(await readBytes(disk, zip), limit, process.platform).catch((error: unknown) =>
    inFile(zip, () => {
      throw error;
    }),
  );
}
