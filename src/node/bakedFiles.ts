import * as fs from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { Checksum } from '../core/formats/baked/crc32';
import { MAX_BAKED_BYTES } from '../core/formats/baked/layout';
import type { Files } from '../core/project/files';
import { disk } from './disk';

export const nativeChecksum: Checksum = (bytes) => crc32(bytes);

/** In one call, where `readFile` makes one for every half megabyte. */
async function readAtOnce(path: string): Promise<Uint8Array | undefined> {
  const handle = await fs.open(path);
  try {
    const { size } = await handle.stat();
    if (size > MAX_BAKED_BYTES) return undefined;
    const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafeSlow(size), 0, size, 0);
    return bytesRead === size ? new Uint8Array(buffer.buffer) : undefined;
  } finally {
    await handle.close();
  }
}

/** The disk, with a faster way and a higher limit for baked files. */
export const bakedFiles: Files = {
  ...disk,
  async read(path) {
    const bytes = /\.bin$/i.test(path) ? await readAtOnce(path).catch(() => undefined) : undefined;
    // The usual way explains whatever went wrong.
    return bytes ?? disk.read(path);
  },
};
